// What can be done in either game.

import { Complaint, complaintAbout, illegal } from "../ui/complaints.js";
import { askFirst } from "../ui/dialogs.js";
import { say } from "../words/words.js";
import { moved, newLog, sourceOf } from "./logs.js";
import { replay } from "./replay.js";

/** @import { Log } from "./logs.js" */
/** @import { Manner, Outcome, Position, Keeper } from "./keeper.js" */
/** @import { Action, GameEvent, Setup, State, Violation } from "../types.js" */

/**
 * @typedef {object} Ruling A verdict on one action, or on several.
 * @property {State} [state]
 * @property {Action} [action]
 * @property {Action[]} [actions]
 * @property {GameEvent[]} [events]
 * @property {Violation} [violation]
 */

/**
 * Several actions are taken together or not at all, and one Undo takes them back.
 * @param {Position} before
 * @param {Ruling} ruling
 * @param {{ undone?: Action[][], isOnePress?: boolean }} [manner]
 * @returns {Outcome}
 */
export function outcomeOf(before, ruling, { undone = [], isOnePress = true } = {}) {
  const { violation, state, events = [], action, actions = action && [action] } = ruling;
  if (violation) throw illegal(violation);
  if (!state || !actions) throw new TypeError("A legal ruling has a state and its actions");
  /** @param {Log} log */
  const extended = ({ actions: old, joined = [] }) => ({
    actions: [...old, ...actions],
    joined: [...joined, ...(isOnePress ? actions.map((_, index) => old.length + index).slice(1) : [])],
    undone,
  });
  const fresh = before.events.length;
  return { state, events: [...before.events, ...events], fresh, store: (shelf) => moved(shelf, extended) };
}

/**
 * @param {Keeper} keeper
 * @param {Action[]} actions
 * @param {Manner} [manner]
 */
export function play(keeper, actions, manner) {
  const [action] = actions;
  return keeper.advance(
    JSON.stringify(actions),
    async (service, view) => {
      const { state } = view;
      const isSingle = action && actions.length === 1;
      return outcomeOf(
        view,
        await (isSingle ? service.post("adjudicate", { state, action }) : service.post("replay", { state, actions })),
      );
    },
    manner,
  );
}

/**
 * Asks first. The answer counts only for the game that the question was about.
 * @param {Keeper} keeper
 * @param {Action} action
 * @param {string} question
 * @param {string} label
 */
export function playIfSure(keeper, action, question, label) {
  const logId = keeper.view?.log.id;
  askFirst(question, label, () => play(keeper, [action], { logId }));
}

/**
 * @param {Keeper} keeper
 * @param {Setup} setup
 * @param {Manner & { bots?: string[] }} [manner]
 */
export function start(keeper, setup, { bots = [], ...manner } = {}) {
  return keeper.replace(
    JSON.stringify(setup),
    async (service) => {
      const { state, events } = await service.post("new", setup);
      return { state, events, fresh: 0, log: newLog({ state, setup, bots }) };
    },
    manner,
  );
}

/**
 * @param {Keeper} keeper
 * @param {Pick<Log, "state" | "actions">} log As it came from outside, unchecked.
 * @param {Manner} [manner]
 */
export function load(keeper, log, manner) {
  // A file has no bots and nothing to redo, but the game that it was saved from may have.
  const source = sourceOf(keeper.shelf, log);
  if (source) return bringBack(keeper, source, manner);
  return keeper.replace(
    JSON.stringify(log),
    async (service) => {
      const { violation, actions, ...position } = await replay(service, log).catch((error) => {
        throw notLoaded(complaintAbout(error));
      });
      if (violation) throw illegal(violation, say("logStops", actions.length + 1));
      const { state } = await service.post("inspect", { state: log.state });
      return { ...position, log: newLog({ state, actions }) };
    },
    manner,
  );
}

/** @param {Complaint} complaint */
function notLoaded(complaint) {
  const { problems } = complaint;
  if (problems.length === 0) return complaint;
  const index = problems[0]?.pointer.match(/^\/actions\/(\d+)/)?.[1];
  return new Complaint(index ? say("actionDamaged", Number(index) + 1) : say("stateDamaged"), { problems });
}

/**
 * @param {Keeper} keeper
 * @param {Log} log One of the stored games.
 * @param {Manner} [manner]
 */
export function bringBack(keeper, log, manner) {
  return keeper.replace(
    log.id,
    async (service) => {
      const { violation, actions, ...position } = await replay(service, log);
      return { ...position, log: violation ? newLog({ state: log.state, setup: log.setup, actions }) : log };
    },
    manner,
  );
}

// Each press of Undo or Redo gets an id of its own, so that several can wait in the queue.
let presses = 0;

/**
 * Takes back a person's last press in this game. The bots' replies go with it, or they would just be made again.
 * @param {Keeper} keeper
 * @param {(action: Action) => boolean} isByBot
 */
export function undo(keeper, isByBot) {
  presses += 1;
  return keeper.advance(`undo ${presses}`, async (service, _, log) => {
    if (log.actions.length === 0) return undefined;
    let first = log.actions.findLastIndex((action) => !isByBot(action));
    const paused = log.paused || first < 0;
    if (first < 0) first = log.actions.length - 1;
    while (log.joined?.includes(first)) first -= 1;
    const actions = log.actions.slice(0, first);
    const joined = log.joined?.filter((index) => index < first);
    const undone = [log.actions.slice(first), ...log.undone];
    const { state, events, violation } = await replay(service, { ...log, actions });
    if (violation) throw illegal(violation);
    return { state, events, store: (shelf) => moved(shelf, () => ({ actions, joined, undone, paused })) };
  });
}

/** @param {Keeper} keeper */
export function redo(keeper) {
  presses += 1;
  return keeper.advance(`redo ${presses}`, async (service, view, { undone: [actions, ...rest] }) => {
    return actions && outcomeOf(view, await service.post("replay", { state: view.state, actions }), { undone: rest });
  });
}
