// The game on the table, and everything that can be done to it. Tasks run one at a time, in order.

import { post, Refused, replay, ruleText } from "./api.js";
import { choices, persist, saved } from "./store.js";
import { say } from "./words.js";

export const GAMES = ["deep-sea-adventure", "colossal-hunter"];

// What the service last said: `inspect`'s reply, the picture, the advice, the events, and any complaint.
export const view = { game: null, inspection: null, picture: null, advice: null, events: [], notice: null, problems: null };

let queue = Promise.resolve();
let waiting = 0;
let listener;

export const onChange = (callback) => (listener = callback);

export function run(task, complaintGoesTo = "notice") {
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue.then(async () => {
    view.notice = view.problems = null;
    try {
      await task();
    } catch (error) {
      const text = error instanceof Refused ? error.message : say("failed", error.message);
      view[complaintGoesTo] = { text, problems: error.problems };
    }
    waiting -= 1;
    persist();
    try {
      listener();
    } finally {
      document.body.ariaBusy = String(waiting > 0);
    }
  }).catch(reportError);
}

export const redraw = () => run(() => {});

const ask = (route, request, witness, game = saved.game) => post(game, route, { ...request, lang: saved.lang }, witness);
const witness = (exchange) => (choices().exchange = exchange);

async function show(state, events) {
  const [inspection, picture, advice] = await Promise.all([
    ask("inspect", { state }),
    ask("render", { state }),
    saved.game === "deep-sea-adventure" ? ask("advise", { state }) : null,
  ]);
  Object.assign(view, { game: saved.game, inspection, picture, advice, events });
}

async function complain(game, violation, lead) {
  view.notice = { lead, text: violation.text, violation, rule: await ruleText(game, violation.rule, saved.lang) };
}

// The replaced log is kept, so that Undo can take back a new game too.
function adopt(state, actions, setup) {
  const replaced = saved.logs[saved.game];
  saved.logs[saved.game] = { state, actions, setup, earlier: replaced && { ...replaced, earlier: undefined } };
  delete choices().pick;
  delete choices().stateText;
}

export async function resume(firstSetup) {
  const log = saved.logs[saved.game];
  if (!log) return start(firstSetup);
  const { state, events, violation } = await replay(saved.game, log, saved.lang);
  if (violation) return complain(saved.game, violation);
  const opening = log.setup ? (await ask("new", log.setup)).events : [];
  await show(state, [...opening, ...events]);
}

export async function start(setup) {
  const { state, events } = await ask("new", setup, witness);
  await show(state, events);
  adopt(state, [], setup);
}

export async function useState(candidate) {
  const game = GAMES.includes(candidate?.game) ? candidate.game : saved.game;
  const { state } = await ask("inspect", { state: candidate }, witness, game);
  delete choices().stateText;
  saved.game = game;
  await show(state, []);
  adopt(state, []);
}

export async function loadLog(log) {
  const game = log?.state?.game;
  if (!GAMES.includes(game) || !Array.isArray(log.actions)) throw new Refused({ text: say("notALog") });
  const { actions, state, events, violation } = await replay(game, log, saved.lang);
  if (violation) return complain(game, violation, say("logStops", actions.length + 1));
  saved.game = game;
  await show(state, events);
  adopt(log.state, actions);
}

// An action meant for a position that has since changed, as by a double click, is dropped.
export function act(action, seen = view.inspection) {
  run(async () => {
    if (seen !== view.inspection || view.game !== saved.game) return;
    const verdict = await ask("adjudicate", { state: seen.state, action }, witness);
    if (!verdict.legal) return complain(saved.game, verdict.violation);
    await show(verdict.state, [...view.events, ...verdict.events]);
    saved.logs[saved.game].actions.push(verdict.action);
    delete choices().pick;
  });
}

export function canUndo() {
  const log = saved.logs[saved.game];
  return Boolean(log?.actions.length || log?.earlier);
}

// Takes back the bots' replies too, or they would just be made again.
export async function undo(isAutomatic) {
  const log = saved.logs[saved.game];
  if (log.actions.length) {
    const own = log.actions.findLastIndex((action) => !isAutomatic(action));
    log.actions.length = own < 0 ? log.actions.length - 1 : own;
    if (own < 0) choices().paused = true;
  } else if (log.earlier) {
    saved.logs[saved.game] = log.earlier;
  }
  delete choices().pick;
  await resume();
}
