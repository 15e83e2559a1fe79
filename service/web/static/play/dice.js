// Real dice: the field that takes them, and the switch that keeps the service from drawing any.

import { Complaint } from "../ui/complaints.js";
import { checkbox, input, labelled } from "../ui/controls.js";
import { say } from "../words/words.js";

/** @import { Entry } from "./entries.js" */
/** @import { Keeper } from "./keeper.js" */

/**
 * @param {Keeper} keeper
 * @param {string} key The entry's.
 */
export function diceField(keeper, key, readonly = false) {
  const entry = keeper.entry(key);
  const type = (/** @type {string} */ dice) => keeper.enter(key, { ...entry, dice });
  const props = { inputmode: "numeric", size: 7, readonly };
  return labelled(say("ownDice"), input("dice", entry.dice ?? "", type, props));
}

/**
 * Each digit is a die, since a phone's number pad has no space bar. The service checks how many there are, and which.
 * @param {Entry} entry
 */
export function diceIn({ dice = "" }) {
  const digits = [...dice.normalize("NFKC").replace(/[\s,.、+]/g, "")].map(Number);
  return digits.length > 0 ? digits : undefined;
}

/** @param {Keeper} keeper */
export const realDiceSwitch = (keeper) =>
  checkbox("real-dice", say("realDice"), keeper.hasRealDice, (realDice) => keeper.amendLog(() => ({ realDice })));

/**
 * Rewords for a player what the service tells a programmer about what they typed.
 * @param {Complaint} complaint
 */
export function aboutTyping(complaint) {
  const problem = complaint.problems.find(({ pointer }) => /^\/text$|^\/actions?(\/\d+)?\/dice/.test(pointer));
  if (!problem) return complaint;
  if (problem.pointer === "/text") return new Complaint(problem.text);
  return new Complaint(problem.code === "out_of_bounds" ? say("badDice", problem.text) : say("diceAreDigits"));
}
