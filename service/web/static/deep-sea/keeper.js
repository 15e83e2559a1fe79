// The current game of Deep Sea Adventure, and what the service says of its position.

import { Keeper } from "../play/keeper.js";
import { nameOf } from "../ui/controls.js";
import { Lookup } from "../ui/lookup.js";
import { say } from "../words/words.js";
import { entering } from "./entries.js";

/** @import { Service } from "../play/api.js" */
/** @import { Schemas } from "../types.js" */

const GAME = "deep-sea-adventure";

/** @param {AbortSignal} signal */
export const service = (signal) => /** @type {Service<typeof GAME>} */ (keeper.service(signal));

/** @param {string} text Names on lines of their own, or with commas between. */
export const playersIn = (text) =>
  text
    .split(/[\n,，、､]/)
    .map((name) => name.trim())
    .filter(Boolean)
    .map((name, seat) => ({ id: `p${seat + 1}`, name }));

/** @type {Keeper<Schemas["DeepSeaInspection"] & Schemas["DeepSeaChoices"]>} */
export const keeper = new Keeper(GAME, () => ({ players: playersIn(say("samplePlayers")) }), entering);

export const look = () => keeper.look;

/** @param {string} id */
export function diverName(id) {
  const diver = look().state.divers.find((each) => each.id === id);
  return diver ? nameOf(diver) : id;
}

/** @type {Lookup<Schemas["DeepSeaAdvice"]>} */
export const adviser = new Lookup();

export function advice() {
  const { state } = look();
  return adviser.answer(keeper.stamp, (signal) => service(signal).post("advise", { state }));
}
