// The current fight, and what has been chosen in it so far.

import { Service } from "../play/api.js";
import { OwnDice } from "../play/dice.js";
import { Keeper } from "../play/keeper.js";
import { redraw } from "../ui/dom.js";
import { Form } from "../ui/forms.js";
import { momentary } from "../ui/moment.js";
import { say } from "../words/words.js";
import { sample } from "./samples.js";

/** @import { Area, Schemas } from "../types.js" */

/**
 * @typedef {object} Pick
 * @property {string} [option]
 * @property {string} [part]
 * @property {Area} [to] The area that was tapped, or that a piece was dropped on.
 * @property {string} [carried] The part that was dropped there.
 * @property {Area[]} [aim] The areas of the colossal's attack, while it is being aimed.
 */

/** @typedef {{ name?: string, shift?: "dive" | "surface", of?: string, loss?: number }} Strike The GM's attack form. */

const GAME = "colossal-hunter";

/** @param {AbortSignal} signal */
export const service = (signal) => new Service(GAME, signal);

/** @type {Keeper<Schemas["ColossalInspection"] & Schemas["ColossalChoices"]>} */
export const keeper = new Keeper(GAME, () => sample("basic"));

export const look = () => keeper.look;

/** @type {string | undefined} */
let hunterId;
/** @type {Pick & { logId?: string }} */
let pick = {};
let picksBegun = 0;

const entries = momentary(() => ({
  dice: new OwnDice(),
  modifier: new Form("modifier", {}),
  attack: /** @type {Form<Strike>} */ (new Form("attack", {})),
}));

/** What has been typed for the action that is being chosen. Another action, or any roll, starts with nothing. */
export const entered = () => entries(keeper.nextRoll, chosen().hunter.id, picked().option, picksBegun);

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
  if (id !== chosen().hunter.id) choose({});
  hunterId = id;
}

/** @param {Pick} next The start of another action. */
export function choose(next) {
  pick = { ...next, logId: keeper.view?.log.id };
  picksBegun += 1;
}

/** @param {Pick} change Another area or part for the same action. If nothing is left, the action is given up. */
export function refine(change) {
  pick = { ...picked(), ...change, logId: keeper.view?.log.id };
  if (!(pick.to || pick.option || pick.part || pick.aim)) choose({});
}

/**
 * Gives what is chosen, without any option or part that has since left the fight.
 * @returns {Pick}
 */
export function picked() {
  if (pick.logId !== keeper.view?.log.id) choose({});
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
  const before = pick;
  const isTaken = await step;
  if (isTaken && pick === before) choose({});
  redraw();
  return isTaken;
}

/** @param {Area} area */
export const areaKey = ({ column, altitude }) => `${column}-${altitude}`;

/** @param {Area} area */
export const areaLabel = ({ column, altitude }) => say("area", column, altitude);
