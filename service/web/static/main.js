// The page as a whole.

import { pictures, widthOf } from "./play/board.js";
import { developer } from "./play/developer.js";
import { games } from "./play/games.js";
import { busySign, dock, story } from "./play/story.js";
import { SCREENS, show, shownScreen } from "./screens.js";
import { button, toggle } from "./ui/controls.js";
import { dialog, question } from "./ui/dialogs.js";
import { afterRedraw, h, mount, redraw } from "./ui/dom.js";
import { isLookingUp } from "./ui/lookup.js";
import { ignoreRepeatedPresses } from "./ui/presses.js";
import { uncoverControls } from "./ui/sight.js";
import { lang, say } from "./words/words.js";

const screens = Object.values(SCREENS);

function switchLanguage() {
  lang.set(lang.value === "en" ? "ja" : "en");
  for (const { keeper } of screens) keeper.notice = undefined;
  shownScreen().keeper.refresh();
}

function header() {
  const tabs = screens.map(({ keeper }) =>
    toggle(keeper.game, say(keeper.game), keeper === shownScreen().keeper, () => show(keeper.game)),
  );
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "static/icon.svg", alt: "", width: 30, height: 30 }), h("span", {}, "Divemaster")),
    h("nav", {}, tabs),
    button("language", say("otherLanguage"), switchLanguage, { lang: lang.value === "en" ? "ja" : "en" }),
  );
}

let shownGame = "";
let shownDock = "";

function afterDrawing() {
  // On a phone, the controls that start or end a game are far below its first button and its result.
  const game = `${shownScreen().keeper.view?.log.id} ${Boolean(document.getElementById("result"))}`;
  if (game !== shownGame && !document.activeElement?.closest("#side > .fold")) afterRedraw(() => scrollTo(0, 0));
  shownGame = game;
  const dockNow = `${shownScreen().keeper.stamp} ${document.getElementById("dock")?.offsetHeight}`;
  if (dockNow !== shownDock) afterRedraw(uncoverControls);
  shownDock = dockNow;
  document.documentElement.lang = lang.value;
  for (const screen of screens) screen.tend?.(screen === shownScreen());
  document.body.ariaBusy = String(isLookingUp() || screens.some(({ keeper }) => keeper.isBusy));
}

function page() {
  const screen = shownScreen();
  const { keeper } = screen;
  const { view } = keeper;
  return [
    header(),
    h(
      "main",
      {
        class: keeper.isBehind && !keeper.isBusy && "behind",
        style: view && `--board-width: ${widthOf(view.picture)}px`,
        after: afterDrawing,
      },
      h("div", { id: "stage" }, view && pictures(view.picture, screen.decoration())),
      h("div", { id: "controls", key: keeper.game }, view && screen.controls()),
      h("div", { id: "side" }, dock(screen), story(keeper), games(screen), developer(screen)),
    ),
    h("footer", {}, say("credit"), " ", h("a", { href: "docs" }, say("apiDocs"))),
    !dialog.isOpen && busySign(keeper),
    dialog.describe(busySign(keeper)),
    question.describe(),
  ];
}

/** This writes to the page directly, because the bug may have broken redrawing too. */
function admitBug() {
  const notice = document.getElementById("bug");
  if (notice) notice.textContent = say("bug");
}

addEventListener("error", admitBug);
addEventListener("unhandledrejection", admitBug);
addEventListener("online", () => shownScreen().keeper.refresh());
addEventListener("pageshow", ({ persisted }) => persisted && shownScreen().keeper.refresh());
addEventListener("keydown", ({ key, isComposing }) => {
  if (key !== "Escape" || isComposing || document.querySelector("dialog[open]")) return;
  const screen = shownScreen();
  if (!screen.keeper.isBehind) screen.keeper.notice = undefined;
  screen.escape();
  redraw();
});
ignoreRepeatedPresses();
mount(document.getElementById("page") ?? document.body, page);
shownScreen().keeper.refresh();
