// How the dice and modifiers that were entered go into a hunter's next attack, whichever option makes it.

import { diceIn } from "../play/dice.js";
import { cleaned } from "../ui/forms.js";

/** @import { Entering, Entry } from "../play/entries.js" */
/** @import { Schemas } from "../types.js" */

export const MODIFIERS = /** @type {const} */ (["bonus", "dice_count", "damage"]);

/** @param {string} hunter */
export const attackBy = (hunter) => `attack ${hunter}`;

/** @param {Entry} entry */
export const modifierIn = ({ modifier }) => /** @type {Schemas["ColossalModifier"]} */ (cleaned(modifier ?? {}));

/** @type {Entering} */
export const entering = {
  keyOf: (action) => (action.type === "use_option" && action.part ? attackBy(action.hunter) : undefined),
  merged(action, entry) {
    if (action.type !== "use_option") return action;
    const modifier = { ...modifierIn(entry), ...action.modifier };
    const isModified = Object.keys(modifier).length > 0;
    return { ...action, dice: action.dice ?? diceIn(entry), modifier: isModified ? modifier : undefined };
  },
};
