// The current fight, and what has been chosen in it so far.

import { Keeper } from "../play/keeper.js";
import { redraw } from "../ui/dom.js";
import { momentary } from "../ui/moment.js";
import { say } from "../words/words.js";
import { entering } from "./entries.js";
import { sample } from "./samples.js";

/** @import { Service } from "../play/api.js" */
/** @import { Area, Schemas } from "../types.js" */

/**
 * @typedef {object} Pick
 * @property {string} [option]
 * @property {string} [part]
 * @property {Area} [to] The area that was tapped, or that a piece was dropped on.
 * @property {string} [carried] The part that was dropped there.
 * @property {boolean} [isAiming] Taps on the field are for the colossal's attack.
 */

const GAME = "colossal-hunter";

/** @param {AbortSignal} signal */
export const service = (signal) => /** @type {Service<typeof GAME>} */ (keeper.service(signal));

/** @type {Keeper<Schemas["ColossalInspection"] & Schemas["ColossalChoices"]>} */
export const keeper = new Keeper(GAME, () => sample("basic"), entering);

export const look = () => keeper.look;

/** @type {string | undefined} */
let hunterId;
/** What is chosen on each hunter's tab, by the hunter's id. */
const picksIn = momentary(() => /** @type {Map<string, Pick>} */ (new Map()));
const picks = () => picksIn(keeper.view?.log.id);

/** The chosen hunter, with what `inspect` says of them. */
export function chosen() {
  const { state, hunters } = look();
  const index = Math.max(
    0,
    state.hunters.findIndex(({ id }) => id === hunterId),
  );
  const [hunter, outlook] = [state.hunters[index], hunters[index]];
  if (!hunter || !outlook) throw new TypeError("A fight has a hunter");
  return { hunter, outlook };
}

/** @param {string} id */
export function chooseHunter(id) {
  // The GM may look at any hunter while aiming.
  const { isAiming } = picked();
  if (isAiming) choose({});
  hunterId = id;
  if (isAiming) choose({ isAiming });
}

/** @param {Pick} next The start of another action. */
export function choose(next) {
  picks().set(chosen().hunter.id, next);
}

/** @param {Pick} change Another area or part for the same action. */
export const refine = (change) => choose({ ...picked(), ...change });

/**
 * Gives what is chosen, without any option or part that has since left the fight.
 * @returns {Pick}
 */
export function picked() {
  const pick = picks().get(chosen().hunter.id) ?? {};
  const { parts } = look().state;
  return {
    ...pick,
    option: chosen().hunter.options.find(({ id }) => id === pick.option)?.id,
    part: parts.find(({ id }) => id === pick.part)?.id,
    carried: parts.find(({ id }) => id === pick.carried)?.id,
  };
}

/**
 * Ends the choosing once its step is taken, unless something else has been chosen meanwhile.
 * @param {Promise<boolean>} step
 */
export async function finish(step) {
  const [all, { id }] = [picks(), chosen().hunter];
  const before = all.get(id);
  const isTaken = await step;
  if (isTaken && all.get(id) === before) all.delete(id);
  redraw();
  return isTaken;
}

/** @param {Area} area */
export const areaKey = ({ column, altitude }) => `${column}-${altitude}`;

/** @param {Area} area */
export const areaLabel = ({ column, altitude }) => say("area", column, altitude);
