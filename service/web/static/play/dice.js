// The table's own dice. If none are typed, the service rolls.

import { Complaint } from "../ui/complaints.js";
import { input, labelled } from "../ui/controls.js";
import { say } from "../words/words.js";

/** @import { Action } from "../types.js" */

export class OwnDice {
  #typed = "";

  field(readonly = false) {
    const control = input("dice", this.#typed, (text) => (this.#typed = text), {
      inputmode: "numeric",
      size: 7,
      readonly,
    });
    return labelled(say("ownDice"), control);
  }

  /**
   * Each digit is a die, since a phone's number pad has no space bar. The service checks how many there are, and which.
   * @template {Action} A
   * @param {A} action
   * @returns {A}
   */
  into(action) {
    const dice = [...this.#typed.normalize("NFKC").replace(/[\s,.、+]/g, "")].map(Number);
    return dice.length > 0 ? { ...action, dice } : action;
  }
}

/**
 * Rewords for a player what the service tells a programmer about `dice`.
 * @param {Complaint} complaint
 */
export function aboutDice(complaint) {
  const problem = complaint.problems.find(({ pointer }) => /^\/actions?(\/\d+)?\/dice/.test(pointer));
  if (!problem) return complaint;
  return new Complaint(problem.code === "out_of_bounds" ? say("badDice", problem.text) : say("diceAreDigits"));
}
