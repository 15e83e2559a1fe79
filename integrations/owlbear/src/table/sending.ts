// What a user's own tab writes: their moves, and for a GM the service's address.

import OBR from "@owlbear-rodeo/sdk";
import { markOf } from "../board/marks";
import { words } from "../words";
import { holdUpIn } from "./pulse";
import { hasLoaded, myMoves, type Room, readRoom } from "./room";
import { ADDRESS, DRAGS, LARGEST_VALUE_BYTES, LOADED, REQUESTS } from "./storage";
import type { Move, Wish } from "./table";
import { dragOf } from "./waiting";
import { paced, patiently, reasonOf, store } from "./writes";

/** Writes a move down for the keeper, or answers why it cannot be made now. */
async function write(id: string, wish: Wish, label: string): Promise<string | undefined> {
  const room = await readRoom();
  const { me, moves, table } = room;
  // A dropped token is among the moves already.
  const place = moves.findIndex((move) => move.id === id);
  const ahead = place < 0 ? moves : moves.slice(0, place);
  const holdUp = holdUpIn({ ...room, moves: ahead });
  if (holdUp) return words()[holdUp];
  if (ahead.some(({ user }) => user === me.id)) return words().oneAtATime;
  const [after, read] = [ahead, table.refusals].map((list) => list.map((each) => each.id));
  const move = { id, user: me.id, sender: { name: me.name, isGm: me.role === "GM" }, wish, label, after, read };
  if (new Blob([JSON.stringify(move)]).size > LARGEST_VALUE_BYTES) return words().tooLarge;
  await store({ [(wish.type === "drag" ? DRAGS : REQUESTS) + me.id]: move });
  return undefined;
}

let isWriting = false;

/** Answers the move's id if it is on its way. If not, its user has been told why. */
export async function sendWish(wish: Wish, label: string, id: string = crypto.randomUUID()) {
  let reason: string | undefined = words().oneAtATime;
  if (!isWriting) {
    isWriting = true;
    reason = await patiently(() => write(id, wish, label)).catch((error) => words().hostFailed(reasonOf(error)));
    isWriting = false;
  }
  if (reason) await OBR.notification.show(words().notMade(label, reason), "WARNING");
  return reason ? undefined : id;
}

function sendHome(moves: Move[]): Promise<void> {
  const isDragged = ({ id }: { id: string }) => moves.some((move) => dragOf(move)?.item === id);
  return paced(
    OBR.scene.items.updateItems(isDragged, (drafts) => {
      for (const draft of drafts) draft.position = markOf(draft)?.home ?? draft.position;
    }),
  );
}

/** Tells the other tabs that this one's background page runs, and then makes a move of each token that it drops. */
export async function sendDrags(room: Room): Promise<void> {
  if (!hasLoaded(room.me)) await paced(OBR.player.setMetadata({ [LOADED + room.me.connectionId]: true }));
  const drag = myMoves(room).find((move) => move.isUnwritten);
  if (drag && !(await sendWish(drag.wish, drag.label, drag.id))) await patiently(() => sendHome([drag]));
}

/** Takes back this user's waiting move. A token goes home first, or it would count as dragged anew. */
export function withdraw(room: Room): Promise<void> {
  return patiently(async () => {
    await sendHome(myMoves(room));
    await store({ [REQUESTS + room.me.id]: null, [DRAGS + room.me.id]: null });
  });
}

/**
 * Answers whether the room took the address. A room whose metadata is full reports success and drops the write,
 * and then the scene keeps the address instead.
 */
export function saveAddress(address: string): Promise<boolean> {
  return patiently(async () => {
    await paced(OBR.room.setMetadata({ [ADDRESS]: address }));
    const isInRoom = (await OBR.room.getMetadata())[ADDRESS] === address;
    if (await OBR.scene.isReady()) await store({ [ADDRESS]: isInRoom ? null : address });
    return isInRoom;
  });
}
