// The one writer. Moves wait in the scene itself, so none depends on a tab staying open.
// A call of `keep` or `drawBoard` makes at most one write. That changes the scene, which leads to the next call.

import OBR from "@owlbear-rodeo/sdk";
import { figuresOf } from "../board/board";
import { draw } from "../board/draw";
import { holdUpIn } from "../table/pulse";
import { isKeeper, type Room, readRoom } from "../table/room";
import { KEEPER, updateFor } from "../table/storage";
import { areBotsDue, type Move, type Table } from "../table/table";
import { dragOf } from "../table/waiting";
import { patiently, reasonOf, store } from "../table/writes";
import { words } from "../words";
import { tableAfter } from "./moves";
import { swept } from "./questions";
import { Denied } from "./referee";
import { playBots } from "./turns";

/** Saves nothing if, while the service was thinking, the move was withdrawn or another tab took over. */
function commit(room: Room, table: Table, move?: Move): Promise<void> {
  return patiently(async () => {
    const now = await readRoom();
    const isSame = now.table.revision === room.table.revision && now.table.game?.id === room.table.game?.id;
    if (!isKeeper(now) || !isSame || (move && !now.moves.some(({ id }) => id === move.id))) return;
    await store(updateFor(now.metadata, { ...table, revision: table.revision + 1 }));
  });
}

/** The GM is told once of a failure that repeats. It is thrown on, so that the job is tried again. */
function reporting(job: (room: Room) => Promise<void>): typeof job {
  let reported: string | undefined;
  return async (room) => {
    try {
      await job(room);
      reported = undefined;
    } catch (error) {
      if (reasonOf(error) !== reported) await OBR.notification.show(words().hostFailed(reasonOf(error)), "ERROR");
      reported = reasonOf(error);
      throw error;
    }
  };
}

/** If the bots fail, people's moves go on, so that the GM can undo or take a bot's seat. */
export const keep = reporting(async (room) => {
  if (!isKeeper(room)) return;
  const { table, address, moves } = room;
  let next = swept(room);
  let trouble: Table["trouble"];
  try {
    if (!next && areBotsDue(table.game)) next = { ...table, game: await playBots(address, table.game) };
  } catch (error) {
    if (!(error instanceof Denied)) throw error;
    trouble = "botsFailed";
  }
  if (next || trouble !== table.trouble) return commit(room, { ...(next ?? table), trouble });
  const [move] = moves;
  // A dropped token is left to its user's tab for a few seconds, to be written down or sent home.
  if (!move || (move.isUnwritten && !holdUpIn(room))) return;
  await commit(room, await tableAfter(room, move), move);
});

/** A token whose drag is not yet judged stays where its user left it. */
export const drawBoard = reporting(async (seen) => {
  if (!isKeeper(seen)) return;
  await patiently(async () => {
    const { table, items, moves } = await readRoom();
    const held = moves.flatMap((move) => dragOf(move)?.item ?? []);
    await draw(figuresOf(table.game), items, held);
  });
});

export async function takeOverIfSilent(room: Room): Promise<void> {
  const canKeep = room.me.role === "GM" && room.hasScene && !isKeeper(room);
  if (canKeep && holdUpIn(room) === "gmSilent") await store({ [KEEPER]: room.me.connectionId });
}
