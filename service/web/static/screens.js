// The two games, and which of them this tab shows.

import { colossal } from "./colossal/screen.js";
import { deepSea } from "./deep-sea/screen.js";
import { draft } from "./play/storage.js";
import { redraw } from "./ui/dom.js";

/** @import { Decoration } from "./play/board.js" */
/** @import { Content } from "./ui/dom.js" */
/** @import { Keeper } from "./play/keeper.js" */
/** @import { Action, Game, State } from "./types.js" */

/**
 * @typedef {object} Screen
 * @property {Keeper} keeper
 * @property {() => Decoration} decoration
 * @property {() => Content} controls
 * @property {() => Content} newGame The buttons that start one.
 * @property {(action: Action) => boolean} isByBot
 * @property {() => void} escape Gives up whatever is half chosen.
 * @property {() => Action} sampleAction
 * @property {(state: State) => string[]} names Who plays.
 * @property {(isShown: boolean) => void} [tend] Called after each redraw.
 */

/** @type {Record<Game, Screen>} */
export const SCREENS = { "deep-sea-adventure": deepSea, "colossal-hunter": colossal };

const game = draft("game", /** @type {Game} */ ("deep-sea-adventure"), { follows: false });

export const shownScreen = () => SCREENS[game.value];

/**
 * @param {unknown} name
 * @returns {name is Game}
 */
export const isGame = (name) => typeof name === "string" && Object.hasOwn(SCREENS, name);

/** @param {Game} name */
export function show(name) {
  if (name !== game.value) game.set(name);
  SCREENS[name].keeper.refresh();
  redraw();
}
