// Draws the page whenever the table changes.

import * as colossal from "./colossal.js";
import * as deepSea from "./deep-sea.js";
import { byId, keepingFocus, present, toggle } from "./dom.js";
import { drawPanels, wirePanels } from "./panels.js";
import { saved } from "./store.js";
import { GAMES, onChange, resume, run, view } from "./table.js";
import { say } from "./words.js";

const SCREENS = { "deep-sea-adventure": deepSea, "colossal-hunter": colossal };
const screen = () => SCREENS[saved.game];

function reopenWith(change) {
  run(() => {
    Object.assign(saved, change);
    return resume(screen().firstSetup());
  });
}

function drawBoard() {
  const picture = new DOMParser().parseFromString(view.picture, "image/svg+xml").documentElement;
  // A wide field scrolls sideways rather than shrinking past legibility.
  picture.style.minWidth = `${picture.getAttribute("width") / 2}px`;
  screen().decorate?.(picture);
  byId("board").replaceChildren(picture);
}

function draw() {
  document.documentElement.lang = saved.lang;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = say(element.dataset.word);
  const tabs = GAMES.map((game) => toggle(game, say(game), game === saved.game, () => reopenWith({ game })));
  byId("games").replaceChildren(...tabs);

  const isShown = view.game === saved.game;
  if (isShown) drawBoard();
  else byId("board").replaceChildren();
  byId("controls").replaceChildren(...present([isShown && screen().controls(), screen().newGame()]));
  drawPanels(isShown, screen());
}

onChange(() => {
  keepingFocus(draw);
  deepSea.letBotsPlay();
});
byId("language").addEventListener("click", () => reopenWith({ lang: saved.lang === "en" ? "ja" : "en" }));
wirePanels(screen);
reopenWith({});
