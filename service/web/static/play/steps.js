// What can be done in either game.

import { Complaint, complaintAbout, illegal } from "../ui/complaints.js";
import { askFirst } from "../ui/dialogs.js";
import { redraw } from "../ui/dom.js";
import { say } from "../words/words.js";
import { differ, entryOf, withoutPlayed, withUndone } from "./entries.js";
import { moved, newLog, sourceOf } from "./logs.js";
import { replay } from "./replay.js";

/** @import { Service } from "./api.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Log } from "./logs.js" */
/** @import { Manner, Outcome, Position, View, Keeper } from "./keeper.js" */
/** @import { Action, Game, GameEvent, Setup, State, Violation } from "../types.js" */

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
 * @param {(log: Log) => Partial<Log>} [more] What else changes in the log, as it is before the actions.
 * @returns {Outcome}
 */
export function outcomeOf(before, ruling, more) {
  const { violation, state, events = [], action, actions = action && [action] } = ruling;
  if (violation) throw illegal(violation);
  if (!state || !actions) throw new TypeError("A legal ruling has a state and its actions");
  /** @param {Log} log */
  const extended = (log) => ({
    actions: [...log.actions, ...actions],
    joined: [...(log.joined ?? []), ...actions.map((_, offset) => log.actions.length + offset).slice(1)],
    given: givenSoFar(log),
    undone: [],
    ...more?.(log),
  });
  const fresh = before.events.length;
  return { state, events: [...before.events, ...events], fresh, store: (shelf) => moved(shelf, extended) };
}

/** @param {Log} log */
const givenSoFar = ({ given = [], actions }) => given.filter(({ index }) => index < actions.length);

/** @type {WeakSet<Entry>} Two lines that are typed ahead both find the same dice in the field. Only one may use them. */
const spent = new WeakSet();

/** @type {(entry: Entry | undefined) => Entry | undefined} */
const unspent = (entry) => (entry && spent.has(entry) ? unspent(entry.later) : entry);

/**
 * Notes what the fields hold now, and gives a function that asks for a ruling on actions merged with it.
 * Every button and line goes through it, so none can leave an entry out.
 * @param {Keeper} keeper
 */
export function withEntries({ entering, shelf }) {
  const entered = shelf.log?.entered ?? {};
  /**
   * @param {Service<Game>} service
   * @param {View<unknown>} view
   * @param {Action[]} bare
   */
  return async (service, view, bare) => {
    const { state, look } = view;
    const keys = bare.map(entering.keyOf);
    const played = keys.flatMap((key) => (key ? { key, entry: unspent(entered[key]) } : []));
    const actions = bare.map((each, at) =>
      keys[at] ? entering.merged(each, unspent(entered[keys[at]]) ?? {}, look) : each,
    );
    const [action] = actions;
    const ruling = await (action && actions.length === 1
      ? service.post("adjudicate", { state, action })
      : service.post("replay", { state, actions }));
    return outcomeOf(view, ruling, (log) => {
      const given = actions.flatMap((each, offset) => {
        const [key, entry] = [keys[offset], entryOf(each)];
        return key && differ(entry, {}) ? { index: log.actions.length + offset, key, entry } : [];
      });
      for (const { entry } of played) if (entry) spent.add(entry);
      return { given: [...givenSoFar(log), ...given], entered: withoutPlayed(log, played) };
    });
  };
}

/**
 * @param {Keeper} keeper
 * @param {Action[]} actions
 * @param {Manner} [manner]
 */
export function play(keeper, actions, manner) {
  const ruled = withEntries(keeper);
  const id = JSON.stringify([actions, actions.map(keeper.entering.keyOf).map((key) => key && keeper.entry(key))]);
  return keeper.advance(id, (service, view) => ruled(service, view, actions), manner);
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
      return { state, events, fresh: 0, log: newLog({ state, setup, bots, realDice: keeper.hasRealDice }) };
    },
    manner,
  );
}

/**
 * @param {Keeper} keeper
 * @param {Pick<Log, "state" | "actions"> & { seed?: string }} log As it came from outside, unchecked.
 * @param {Manner} [manner]
 */
export async function load(keeper, log, manner) {
  // A file has no bots and nothing to redo, but the game that it was saved from may have.
  const source = sourceOf(keeper.shelf, log);
  if (source) return bringBack(keeper, source, manner);
  const isOpened = await keeper.replace(
    JSON.stringify(log),
    async (service) => {
      const { violation, actions, ...position } = await replay(service, log).catch((error) => {
        throw notLoaded(complaintAbout(error));
      });
      if (violation?.code === "outcome_required") throw new Complaint(say("logLacksDice", actions.length + 1));
      if (violation) throw illegal(violation, say("logStops", actions.length + 1));
      const { state } = await service.post("inspect", { state: log.state });
      return { ...position, log: newLog({ state, actions, realDice: keeper.hasRealDice }) };
    },
    manner,
  );
  const state = keeper.view?.state;
  if (isOpened && log.actions.length > 0 && state && "divers" in state && state.phase !== "over") {
    keeper.notice ??= new Complaint(say("noBotsInFile"), { isNews: true });
    redraw();
  }
  return isOpened;
}

/** @param {Complaint} complaint */
function notLoaded(complaint) {
  const { problems } = complaint;
  if (problems.length === 0) return complaint;
  if (problems[0]?.pointer === "/seed") return new Complaint(say("seedDamaged"), { problems });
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
      return {
        ...position,
        log: violation ? newLog({ state: log.state, setup: log.setup, realDice: log.realDice, actions }) : log,
      };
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
    const pressed = log.actions.findLastIndex((_, index) => !log.joined?.includes(index));
    const first = pressed < 0 ? log.actions.length - 1 : pressed;
    // If the seat is a bot's by now, it would move again at once.
    const paused = log.paused || log.actions.slice(first, first + 1).some(isByBot);
    const actions = log.actions.slice(0, first);
    const joined = log.joined?.filter((index) => index < first);
    const undone = [log.actions.slice(first), ...log.undone];
    const { state, events, violation } = await replay(service, { ...log, actions });
    if (violation) throw illegal(violation);
    /** @param {Log} now */
    const shortened = (now) => ({ actions, joined, undone, paused, entered: withUndone(now, first) });
    return { state, events, store: (shelf) => moved(shelf, shortened) };
  });
}

/** @param {Keeper} keeper */
export function redo(keeper) {
  presses += 1;
  return keeper.advance(`redo ${presses}`, async (service, view, { undone: [actions, ...rest] }) => {
    if (!actions) return undefined;
    return outcomeOf(view, await service.post("replay", { state: view.state, actions }), (log) => {
      const { given = [], actions: old } = log;
      const played = given.filter(({ index }) => index >= old.length && index < old.length + actions.length);
      return { undone: rest, given, entered: withoutPlayed(log, played) };
    });
  });
}
