// Turning a log into the game that it leads to.

import { Refused } from "./api.js";

/** @import { Service } from "./api.js" */
/** @import { Log } from "./logs.js" */
/** @import { Action, Game, GameEvent, Violation } from "../types.js" */

// A long log goes in pieces, to stay within the service's limits.
const ACTIONS_AT_ONCE = 100;

/**
 * Stops at an illegal action, and gives its violation. Without a seed, a roll that lacks its dice is such an action:
 * drawing them would give another game each time.
 * @param {Service<Game>} service
 * @param {Pick<Log, "state" | "actions" | "setup"> & { seed?: string }} log
 */
export async function replay(service, log) {
  let { state } = log;
  const chance = { seed: log.seed, draw: log.seed !== undefined };
  /** @type {Action[]} */
  const actions = [];
  /** @type {GameEvent[]} */
  const events = log.setup ? (await service.post("new", log.setup)).events : [];
  /** @type {Violation | undefined} */
  let violation;
  do {
    const piece = log.actions.slice(actions.length, actions.length + ACTIONS_AT_ONCE);
    const reply = await service.post("replay", { state, actions: piece, ...chance }).catch((error) => {
      throw placedInLog(error, actions.length);
    });
    actions.push(...reply.actions);
    events.push(...reply.events);
    ({ state, violation } = reply);
  } while (!violation && actions.length < log.actions.length);
  return { state, actions, events, violation };
}

/**
 * Makes a problem's pointer count from the start of the log. The service saw only one piece of it.
 * @param {unknown} error
 * @param {number} offset
 */
function placedInLog(error, offset) {
  for (const problem of error instanceof Refused ? error.problems : []) {
    problem.pointer = problem.pointer.replace(/^\/actions\/(\d+)/, (_, index) => `/actions/${Number(index) + offset}`);
  }
  return error;
}
