// Tells this tab's user what has changed. Owlbear has no chat, so it uses notifications.

import OBR from "@owlbear-rodeo/sdk";
import { showBoard } from "./board/board";
import { type HoldUp, holdUpIn } from "./table/pulse";
import { myMoves, myRefusals, type Room } from "./table/room";
import { mayAnswer, type Question, seatOf } from "./table/table";
import { myLang, words } from "./words";

const MOST_LINES = 5;

/** These offers and asks wait for this user. The GM is called only for an ask that no player present can answer. */
function myQuestions({ table: { game }, me, users, keeper }: Room): Question[] {
  if (!game || !keeper) return [];
  const isPlayed = (piece: string) => users.some(({ id }) => id === seatOf(game, piece)?.user?.id);
  const asks = game.asks.filter((ask) => {
    const isLeftToGm = ask.needs.length === 0 || !ask.needs.every(isPlayed);
    return mayAnswer(game, ask, me.id, me.role === "GM" && isLeftToGm);
  });
  return [...game.offers.filter((offer) => offer.user === me.id), ...asks];
}

const newAmong = <Each extends { id: string }>(listOf: (room: Room) => Each[], room: Room, before?: Room): Each[] =>
  listOf(room).filter((each) => !(before && listOf(before).some(({ id }) => id === each.id)));

async function announce(room: Room, before?: Room): Promise<void> {
  const { game } = room.table;
  if (newAmong(myQuestions, room, before).length > 0) await OBR.action.open();
  for (const { text } of newAmong(myRefusals, room, before)) await OBR.notification.show(text[myLang()], "WARNING");
  if (!game || !before?.hasScene) return;
  const known = game.id === before.table.game?.id ? before.table.game : undefined;
  if (!known) await showBoard(game);
  const news = game.log.filter((line) => line.id > (known?.log.at(-1)?.id ?? 0)).map((line) => line[myLang()]);
  if (news.length > 0 && !(await OBR.action.isOpen())) await OBR.notification.show(news.slice(-MOST_LINES).join(" "));
}

export function announcer(): (room: Room) => Promise<void> {
  let before: Room | undefined;
  let told: HoldUp;
  return async (room) => {
    const move = myMoves(room).find(({ isUnwritten }) => !isUnwritten);
    const holdUp = move && holdUpIn(room);
    if (holdUp && holdUp !== told) await OBR.notification.show(`${words().waiting(move.label)} ${words()[holdUp]}`);
    told = holdUp;
    await announce(room, before);
    before = room;
  };
}
