// What one waiting move does to the table.

import type { Room } from "../table/room";
import { movesIn } from "../table/storage";
import { type Game, type Move, questionsOf, seatOf, type Table, type Wish } from "../table/table";
import { inBoth } from "../words";
import { judgeDrag } from "./drags";
import { answer, play, type Result } from "./plays";
import { lapsed, without } from "./questions";
import { Denied, denied } from "./referee";
import { type Case, requireGm, type Sender, senderOf } from "./senders";
import { open, start, undo } from "./turns";

/** A token stays where it was dropped until the board is drawn again, so this many of the latest ids are kept. */
const RECENT_MOVES = 20;

function reseat(game: Game, sender: Sender, { piece, taker }: Extract<Wish, { type: "seat" }>): Game {
  const seat = seatOf(game, piece);
  const isMine = seat?.user?.id === sender.id;
  if (seat?.user && !isMine && !sender.isGm) throw denied("seatTaken");
  if (taker !== "me" && !isMine) requireGm(sender);
  const seats = game.seats.filter((other) => other !== seat);
  if (taker === "me") seats.push({ piece, user: { id: sender.id, name: sender.name } });
  if (taker === "bot") seats.push({ piece });
  return { ...game, seats, botsDue: true };
}

/** A move must not overtake an unplayed one: the GM who attacks Kai may have seen the token where it was dropped. */
function checkNothingIsOpen({ user, wish, after }: Move, game: Game, { refusals }: Table): void {
  const offers = game.offers.filter((offer) => offer.user === user);
  if (offers[0] && !offers.some(({ id }) => wish.type === "play" && wish.offer === id)) throw denied("chooseFirst");
  if ([...questionsOf(game), ...refusals].some((each) => after.includes(each.id))) throw denied("behindUnplayed");
}

/** Throws `Denied` if the wish comes to nothing. */
async function grant(current: Case, table: Table): Promise<Result> {
  const { game } = table;
  const { address, sender, move } = current;
  const { wish } = move;
  if (["start", "open", "script", "undo", "end"].includes(wish.type)) requireGm(sender);
  if (wish.type === "start" || wish.type === "open") {
    if (game) throw denied("gameUnderWay");
    return { game: await (wish.type === "open" ? open(address, wish.saved) : start(address, wish.setup, wish.bots)) };
  }
  if (!game) throw denied("noGame");
  switch (wish.type) {
    case "play":
    case "command":
    case "script":
    case "drag":
      checkNothingIsOpen(move, game, table);
      return { game: await (wish.type === "drag" ? judgeDrag(current, game, wish) : play(current, game, wish)) };
    case "dismiss":
      if (!questionsOf(game).some(({ id, user }) => id === wish.notice && user === sender.id)) throw denied("askGone");
      return { game: without(game, [wish.notice]) };
    case "answer":
      return answer(current, game, wish.ask, wish.yes);
    case "seat":
      return { game: reseat(game, sender, wish) };
    case "undo":
      return { game: await undo(address, game, wish.turn) };
    case "end":
      return { refusals: questionsOf(game).map((question) => lapsed(game, question, "gameEnded")) };
  }
}

/** The table holds both the move's effect and the note that it is handled, so one write plays it exactly once. */
export async function tableAfter(room: Room, move: Move): Promise<Table> {
  const { table, address, metadata } = room;
  const { id, user, label, read } = move;
  const { game, refusals = [] } = await grant({ address, move, sender: senderOf(room, move) }, table).catch((error) => {
    if (!(error instanceof Denied)) throw error;
    const text = inBoth((words, lang) => words.about(label, error.text[lang]));
    return { game: table.game, refusals: [{ id, user, text }] };
  });
  const written = movesIn(metadata).map((each) => each.id);
  const kept = table.handled.filter((each, at, all) => written.includes(each) || all.length - at < RECENT_MOVES);
  const unread = table.refusals.filter((refusal) => refusal.user !== user || !read?.includes(refusal.id));
  return { ...table, game, handled: [...kept, id], refusals: [...unread, ...refusals] };
}
