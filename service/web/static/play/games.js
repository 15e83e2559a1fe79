// Whole games: starting one, saving and opening files, and bringing back an earlier one.

import { isGame, SCREENS, show, shownScreen } from "../screens.js";
import { Complaint, complaintAbout } from "../ui/complaints.js";
import { button, help, row, section } from "../ui/controls.js";
import { askFirst, dialog, foot } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { pretty } from "../ui/json.js";
import { awaited } from "../ui/lookup.js";
import { lang, say } from "../words/words.js";
import { bringBack, load, start } from "./steps.js";

/** @import { Log } from "./logs.js" */
/** @import { Screen } from "../screens.js" */
/** @import { Keeper } from "./keeper.js" */

const LARGEST_FILE = 16 * 2 ** 20;

/**
 * Opens a saved game, a state, a request or reply that holds one, or a set-up for `new`, of either game.
 * @param {unknown} json
 * @param {(complaint: Complaint) => void} complain
 */
export async function open(json, complain) {
  const given = Object(json);
  const state = Object(given.state ?? given);
  const isState = "game" in state || "version" in state;
  const setupOf = "players" in given ? "deep-sea-adventure" : "hunters" in given && "colossal-hunter";
  // A state that names no known game goes to the shown game's service, which says what is wrong with it.
  const game = isGame(state.game) ? state.game : isState ? shownScreen().keeper.game : setupOf;
  // A reply's state is the one after its actions.
  const actions = ("legal" in given ? undefined : given.actions) ?? [];
  if (!isGame(game) || !Array.isArray(actions)) throw new Complaint(say("notAGame"));
  const { keeper } = SCREENS[game];
  const isOpened = await (isState
    ? load(keeper, { state, actions, seed: given.seed ?? undefined }, { complain })
    : start(keeper, given, { complain }));
  if (isOpened) show(game);
  return isOpened;
}

/**
 * @param {Keeper} keeper
 * @param {HTMLInputElement} chooser
 */
async function openFile(keeper, chooser) {
  const file = chooser.files?.[0];
  chooser.value = "";
  /** @param {unknown} error */
  const complain = (error) => {
    keeper.notice = complaintAbout(error);
    redraw();
  };
  if (!file) return;
  keeper.notice = undefined;
  if (file.size > LARGEST_FILE) return complain(new Complaint(say("tooLarge")));
  const json = await awaited(new Response(file).json()).catch(() => undefined);
  await open(json, complain).catch(complain);
}

/** @param {Log} log */
function save({ state, actions }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${pretty({ state, actions })}\n`], { type: "application/json" }));
  link.download = `${state.game}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * @param {Screen} screen
 * @param {Log} log
 * @param {number} index
 */
function earlierGame({ keeper, names }, log, index) {
  const title = names(log.state).join(say("comma"));
  const when =
    log.playedAt && new Date(log.playedAt).toLocaleString(lang.value, { dateStyle: "medium", timeStyle: "short" });
  const reopen = () => {
    dialog.close();
    bringBack(keeper, log);
  };
  const forget = () =>
    keeper.amend((shelf) => ({ ...shelf, earlier: shelf.earlier.filter(({ id }) => id !== log.id) }));
  return h(
    "li",
    { key: log.id },
    h("div", {}, title, h("small", {}, say("actionCount", log.actions.length), when && ` · ${when}`)),
    button(`bring-back-${index}`, say("bringBack"), reopen),
    button(`save-${index}`, say("save"), () => save(log)),
    button(`forget-${index}`, say("forget"), () => askFirst(say("reallyForget", title), say("forget"), forget)),
  );
}

/** @param {Screen} screen */
export function games(screen) {
  const { keeper } = screen;
  const { log, earlier } = keeper.shelf;
  const shelf = () => [
    help(say("earlierHelp")),
    h(
      "ul",
      { class: "pieces" },
      keeper.shelf.earlier.map((each, index) => earlierGame(screen, each, index)),
    ),
    foot(),
  ];
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => openFile(keeper, target);
  return section(
    "games",
    say("games"),
    row(screen.newGame()),
    row(
      button("save", say("save"), () => log && save(log), { off: !log }),
      button("load", say("load"), () => document.getElementById("log-file")?.click()),
      button("earlier", say("earlierCount", earlier.length), () => dialog.open(say("earlier"), shelf), {
        off: earlier.length === 0,
      }),
    ),
    h("input", { id: "log-file", type: "file", accept: ".json,application/json", hidden: true, onchange }),
  );
}
