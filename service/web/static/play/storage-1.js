// Version 1.0 kept everything under one key. A value is read from there until it has a key of its own.

/** @import { Game } from "../types.js" */
/** @import { Log, Shelf } from "./logs.js" */

/** @typedef {Pick<Log, "state" | "actions" | "setup"> & { earlier?: OldLog }} OldLog */
/** @typedef {{ bots?: string[], paused?: boolean, names?: string, rules?: object, stateText?: string }} OldChoices */
/**
 * @typedef {object} Old
 * @property {string} [lang]
 * @property {Game} [game]
 * @property {Partial<Record<Game, OldLog>>} [logs]
 * @property {Partial<Record<Game, OldChoices>>} [choices]
 */

/**
 * @param {unknown} released
 * @param {string} name
 * @returns {unknown}
 */
export function releasedValue(released, name) {
  const old = /** @type {Old} */ (released ?? {});
  const { names, rules } = old.choices?.["deep-sea-adventure"] ?? {};
  const stateText = old.game && old.choices?.[old.game]?.stateText;
  switch (name) {
    case "lang":
    case "game":
      return old[name];
    case "deep-sea-adventure":
    case "colossal-hunter":
      return shelfOf(old.logs?.[name], old.choices?.[name] ?? {});
    case "divers":
      return { names, rules: rules ?? {}, bots: [] };
    case "editor":
      return stateText === undefined ? undefined : { aside: stateText };
    default:
      return undefined;
  }
}

/**
 * @param {OldLog | undefined} old
 * @param {OldChoices} choices
 * @returns {Shelf | undefined}
 */
function shelfOf(old, { bots = [], paused = false }) {
  if (!old) return undefined;
  /** @type {(log: OldLog, id: string) => Log} */
  const carried = ({ state, actions, setup }, id) => ({ id, stamp: id, state, actions, setup, bots: [], undone: [] });
  return {
    log: { ...carried(old, "1.0"), bots, paused },
    earlier: old.earlier ? [carried(old.earlier, "1.0 earlier")] : [],
  };
}
