// Offers and asks. One that is neither answered nor withdrawn ends only through `closed`, which tells its asker.

import { areaName, isFight, namesOf, playedPieces, sameArea } from "../service/types";
import type { Room, User } from "../table/room";
import { type Game, type Move, piecesOf, type Question, questionsOf, type Refusal, type Table } from "../table/table";
import { inBoth, type Phrase, type Text } from "../words";

/** No question lasts into the next evening. */
const LIFETIME_MS = 30 * 60_000;
/** A reload takes less than this, so it closes nothing. */
const ABSENCE_MS = 60_000;

export const questionFrom = ({ id, user }: Move) => ({ id, user, since: Date.now() });

export const without = (game: Game, ids: (string | undefined)[]): Game => ({
  ...game,
  offers: game.offers.filter(({ id }) => !ids.includes(id)),
  asks: game.asks.filter(({ id }) => !ids.includes(id)),
});

export function closed({ state }: Game, question: Question, reason: Text): Refusal {
  const label = (lang: keyof Text) =>
    "to" in question ? `${namesOf(state, [question.hunter])} → ${areaName(question.to)}` : question.text[lang];
  return {
    id: question.id,
    user: question.user,
    text: inBoth((words, lang) => words.about(label(lang), reason[lang])),
  };
}

export const lapsed = (game: Game, question: Question, reason: Phrase): Refusal =>
  closed(
    game,
    question,
    inBoth((words) => words.closedBecause(words[reason])),
  );

const missedSince = new Map<string, number>();

function reasonToClose(game: Game, question: Question, asker?: User): Phrase | undefined {
  const { state } = game;
  const [piece, ...others] = "to" in question ? [question.hunter] : [question.piece, ...question.needs];
  if (![piece, ...others].every((each) => playedPieces(state).some(({ id }) => id === each))) return "pieceGone";
  if (asker?.role === "PLAYER" && !piecesOf(game, asker.id).includes(piece)) return "seatLost";
  const hunter = isFight(state) ? state.hunters.find(({ id }) => id === piece) : undefined;
  if (hunter && "to" in question && sameArea(hunter.at, question.to)) return "alreadyThere";
  if (Date.now() - question.since >= LIFETIME_MS) return "unanswered";
  const since = missedSince.get(question.id) ?? Date.now();
  if (asker) missedSince.delete(question.id);
  else missedSince.set(question.id, since);
  return !asker && Date.now() - since >= ABSENCE_MS ? "askerLeft" : undefined;
}

/** Answers the table without the questions that have lapsed, or nothing if none has. */
export function swept({ table, users }: Room): Table | undefined {
  const { game } = table;
  if (!game) return undefined;
  const refusals = questionsOf(game).flatMap((question) => {
    const asker = users.find(({ id }) => id === question.user);
    const reason = reasonToClose(game, question, asker);
    return reason ? [lapsed(game, question, reason)] : [];
  });
  const ids = refusals.map(({ id }) => id);
  return ids[0] ? { ...table, game: without(game, ids), refusals: [...table.refusals, ...refusals] } : undefined;
}
