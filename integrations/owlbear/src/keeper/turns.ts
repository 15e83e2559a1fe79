// How a game starts, moves on and is taken back.

import { isFight, type SavedGame, type Setup, type State } from "../service/types";
import { actionsOf, botsOf, type Game } from "../table/table";
import { inBoth } from "../words";
import { Denied, denied, type Outcome, rule } from "./referee";

/** A long log is replayed a hundred actions at a time, to stay within the service's limits. */
const ACTIONS_AT_ONCE = 100;

function advanced(game: Game, { state, events }: Pick<Outcome, "state" | "events">): Game {
  const next = (game.log.at(-1)?.id ?? 0) + 1;
  const lines = events.map((text, index) => ({ ...text, id: next + index }));
  return { ...game, state, log: [...game.log, ...lines], botsDue: true };
}

/** Nothing is drawn, so a file whose rolls have no dice is refused, and never opens as a different game. */
async function replay(address: string, { state, actions }: SavedGame): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let done = 0; done === 0 || done < actions.length; done += ACTIONS_AT_ONCE) {
    const [from, some] = [outcomes.at(-1)?.state ?? state, actions.slice(done, done + ACTIONS_AT_ONCE)];
    const outcome = await rule(address, (service) => service.play(from, some, { draw: false })).catch((error) => {
      if (!(error instanceof Denied)) throw error;
      const index = error.replies?.en.actions?.length ?? error.failure?.pointer?.match(/^\/actions\/(\d+)/)?.[1];
      if (index === undefined) throw error;
      throw new Denied(inBoth((words, lang) => words.atAction(done + Number(index) + 1, error.text[lang])));
    });
    outcomes.push(outcome);
  }
  return outcomes;
}

function gameAt(start: State): Game {
  const lists = { turns: [], log: [], seats: [], offers: [], asks: [] };
  return { id: crypto.randomUUID(), start, state: start, ...lists, botsDue: true };
}

const withFixedTurn = (game: Game, outcome: Outcome): Game => ({
  ...advanced(game, outcome),
  turns: [...game.turns, { id: crypto.randomUUID(), actions: outcome.actions }],
});

export async function start(address: string, setup: Setup, bots: string[]): Promise<Game> {
  const outcome = await rule(address, (service) => service.start(setup));
  return advanced({ ...gameAt(outcome.state), seats: bots.map((piece) => ({ piece })) }, outcome);
}

export async function open(address: string, saved: SavedGame): Promise<Game> {
  return (await replay(address, saved)).reduce(withFixedTurn, gameAt(saved.state));
}

/** `id` is that of the move which had this outcome. */
export function withTurn(game: Game, id: string, outcome: Outcome): Game {
  const { actions, events } = outcome;
  const summary = inBoth((_, lang) => events.map((event) => event[lang]).join(" ") || "…");
  return { ...advanced(game, outcome), turns: [...game.turns, { id, actions, summary }] };
}

/** The bots' actions join the turn before them, because if they were undone alone they would be played again at once. */
export async function playBots(address: string, game: Game): Promise<Game> {
  const { state, turns } = game;
  if (isFight(state)) return { ...game, botsDue: false };
  const outcome = await rule(address, (service) => service.autoplay(state, botsOf(game)));
  const last = turns.at(-1);
  if (!last) return { ...withFixedTurn(game, outcome), botsDue: outcome.more };
  const joined = { ...last, actions: [...last.actions, ...outcome.actions] };
  return { ...advanced(game, outcome), turns: turns.with(-1, joined), botsDue: outcome.more };
}

/** `seen` is the turn that was the last when the GM pressed Undo. No other is ever taken back. */
export async function undo(address: string, game: Game, seen?: string): Promise<Game> {
  const { id, summary } = game.turns.at(-1) ?? {};
  if (!summary) throw denied("nothingToUndo");
  if (id !== seen) throw denied("undoOvertaken");
  const turns = game.turns.slice(0, -1);
  const state = (await replay(address, { state: game.start, actions: actionsOf(turns) })).at(-1)?.state ?? game.start;
  const events = [inBoth((words, lang) => words.undone(summary[lang]))];
  return { ...advanced(game, { state, events }), turns };
}
