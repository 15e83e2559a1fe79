// What people enter for an action that is still to come: dice, modifiers and chips. An entry is stored with its game,
// under a key that names the action. It leaves its fields only when that action is played, and Undo puts it back.

/** @import { Log } from "./logs.js" */
/** @import { Action, Schemas } from "../types.js" */

/**
 * The action's own fields, as the page's controls hold them.
 * @typedef {object} Entry
 * @property {string} [dice] As typed.
 * @property {unknown} [modifier] A form's draft.
 * @property {{ player: string, values: (number | null)[] }[] | null} [reveals] A value not yet picked is null.
 * @property {Schemas["DeepSeaSink"][] | null} [sinks]
 * @property {Entry} [later] What the fields held when an Undo refilled them. It comes back once this one is played.
 */

/**
 * How one game's entries go with its actions.
 * @typedef {object} Entering
 * @property {(action: Action) => string | undefined} keyOf Nothing is entered for an action without a key.
 * @property {(action: Action, entry: Entry, look: unknown) => Action} merged Where both say a thing, the action wins.
 */

/** @typedef {{ index: number, key: string, entry: Entry }} Given What people gave of the action at this index. */

/** @type {(one: unknown, other: unknown) => boolean} */
export const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/**
 * What an action gives before the service has drawn anything, whether it came from the fields or from a line.
 * @param {Action} action
 * @returns {Entry}
 */
export function entryOf(action) {
  const { dice, modifier, reveals, sinks } = /** @type {Omit<Entry, "dice"> & { dice?: number[] }} */ (action);
  return { dice: dice?.join(" "), modifier, reveals, sinks };
}

/**
 * Takes out the entries that were played. One that has been changed since the press is for the next action, and stays.
 * @param {Log} log
 * @param {{ key: string, entry?: Entry }[]} played
 */
export function withoutPlayed({ entered }, played) {
  const left = { ...entered };
  for (const { key, entry } of played) {
    const { later, ...now } = left[key] ?? {};
    if (!differ({ ...entry, later: undefined }, now)) left[key] = later;
  }
  return left;
}

/**
 * Puts back what was given for the actions from `first` on.
 * @param {Log} log
 * @param {number} first
 */
export function withUndone({ entered, actions, given = [] }, first) {
  const refilled = { ...entered };
  for (const { index, key, entry } of given.toReversed()) {
    if (index >= first && index < actions.length) refilled[key] = { ...entry, later: refilled[key] };
  }
  return refilled;
}
