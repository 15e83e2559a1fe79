// Who is asking. The extension knows who holds which seat, and the service knows what a seat may do.

import type { Room } from "../table/room";
import { type Game, type Move, piecesOf } from "../table/table";
import { denied } from "./referee";

export interface Sender {
  id: string;
  name: string;
  isGm: boolean;
}

/** A case is one move before the keeper, with who made it and the service that rules on it. */
export interface Case {
  address: string;
  move: Move;
  sender: Sender;
}

export function senderOf(room: Room, { user: id, sender = { name: "?", isGm: false } }: Move): Sender {
  const present = room.users.find((each) => each.id === id);
  return present ? { id, name: present.name, isGm: present.role === "GM" } : { id, ...sender };
}

/** A sender's `actor` is `piece` if they hold it, or else another of theirs. The GM has none. */
export function actorFor(sender: Sender, game: Game, piece?: string): string | undefined {
  if (sender.isGm) return undefined;
  const held = piecesOf(game, sender.id);
  if (held.length === 0) throw denied("claimFirst");
  return held.find((each) => each === piece) ?? held[0];
}

export function requireGm(sender: Sender): void {
  if (!sender.isGm) throw denied("gmOnly");
}
