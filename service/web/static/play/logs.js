// A game is kept as its first state and its resolved actions. These functions make new logs, and store nothing.

/** @import { Entry, Given } from "./entries.js" */
/** @import { Action, Setup, State } from "../types.js" */

/**
 * @typedef {object} Log
 * @property {string} id
 * @property {string} stamp Changes whenever the actions do.
 * @property {State} state
 * @property {Action[]} actions
 * @property {Setup} [setup] Kept to word the opening events in either language.
 * @property {string[]} bots The ids of the seats that bots play.
 * @property {boolean} [paused]
 * @property {Action[][]} undone What Redo would bring back, last first.
 * @property {number[]} [joined] The indexes of the actions that no press began: a press's further actions, and the bots'.
 * @property {boolean} [realDice] The service draws nothing for people.
 * @property {Record<string, Entry | undefined>} [entered] What the fields hold for actions still to come.
 * @property {Given[]} [given] What they held for the actions that were played, or that Redo would bring back.
 * @property {number} [playedAt]
 */

/** @typedef {{ log?: Log, earlier: Log[] }} Shelf The current game, and those that it replaced, latest first. */

const unique = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {Pick<Log, "state"> & Partial<Pick<Log, "actions" | "setup" | "bots" | "realDice">>} parts
 * @returns {Log}
 */
export const newLog = (parts) => ({
  id: unique(),
  stamp: unique(),
  playedAt: Date.now(),
  actions: [],
  bots: [],
  undone: [],
  ...parts,
});

/**
 * @param {Shelf} shelf
 * @param {(log: Log) => Partial<Log>} change
 * @returns {Shelf}
 */
export function moved({ log, earlier }, change) {
  return { log: log && { ...log, ...change(log), stamp: unique(), playedAt: Date.now() }, earlier };
}

/** @param {Log} log */
const contentOf = ({ state, actions, undone, bots, entered = {} }) =>
  JSON.stringify([state, actions, undone, bots, entered]);

/**
 * Makes a log the current one, and shelves the one that was. A log is dropped only if it is a copy of another.
 * @param {Shelf} shelf
 * @param {Log} log
 * @returns {Shelf}
 */
export function replaced({ log: old, earlier }, log) {
  const leaving = old && contentOf(old) !== contentOf(log) ? [old] : [];
  const staying = earlier.filter((each) => each.id !== log.id && !leaving.map(contentOf).includes(contentOf(each)));
  return { log, earlier: [...leaving, ...staying] };
}

/**
 * The stored log that a file was saved from, if it has not been played on since.
 * @param {Shelf} shelf
 * @param {Pick<Log, "state" | "actions">} file
 */
export const sourceOf = ({ log, earlier }, { state, actions }) =>
  [log, ...earlier].find((each) => JSON.stringify([each?.state, each?.actions]) === JSON.stringify([state, actions]));
