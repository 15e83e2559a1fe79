// The moves that are on their way to the keeper. A drag is one from the moment that its token is dropped.

import type { Item } from "@owlbear-rodeo/sdk";
import { areaAt } from "../board/field";
import { isAt, markOf } from "../board/marks";
import { areaName, isFight, nameOf, type State, sameArea } from "../service/types";
import type { Drag, Move, Table } from "./table";

/** The token stands where the keeper put it, or elsewhere in the same area. */
function isHome(item: Item, state: State): boolean {
  const home = markOf(item)?.home;
  if (!home || isAt(item, home)) return true;
  const [from, to] = isFight(state) ? [areaAt(state, home), areaAt(state, item.position)] : [];
  return from !== undefined && to !== undefined && sameArea(from, to);
}

function labelOf({ piece, position }: Drag, state: State): string {
  if (!isFight(state)) return piece.id;
  const found = (piece.kind === "part" ? state.parts : state.hunters).find(({ id }) => id === piece.id);
  const to = areaAt(state, position);
  return `${found ? nameOf(found) : piece.id} → ${to ? areaName(to) : "?"}`;
}

export const dragOf = ({ wish }: Move): Drag | undefined => (wish.type === "drag" ? wish : undefined);

/** Lists the dropped tokens that are not yet `written` down as moves. Every tab gives a drag the same id. */
function dropsAmong(items: Item[], state: State, written: Move[]): Move[] {
  return items.flatMap((item) => {
    const mark = markOf(item);
    // Any change to a token gives it a new time, so a written drag is known by its place.
    const isWritten = written.map(dragOf).some((drag) => drag?.item === item.id && isAt(item, drag.position));
    if (!mark?.piece || mark.item !== item.id || isHome(item, state) || isWritten) return [];
    const id = `${item.id} ${item.lastModified}`;
    const wish: Drag = { type: "drag", item: item.id, piece: mark.piece, position: item.position };
    const after = written.filter((move) => !move.after.includes(id)).map((move) => move.id);
    return { id, user: item.lastModifiedUserId, wish, label: labelOf(wish, state), after, isUnwritten: true };
  });
}

/** Players' clocks disagree, so moves are ordered by how many others they found waiting, and then by id. */
export function waitingMoves({ handled, game }: Table, stored: Move[], items: Item[]): Move[] {
  const isWaiting = ({ id }: Move) => !handled.includes(id);
  const written = stored.filter(isWaiting);
  const moves = [...written, ...(game ? dropsAmong(items, game.state, written).filter(isWaiting) : [])];
  const ahead = ({ after }: Move) => moves.filter(({ id }) => after.includes(id)).length;
  return moves.toSorted((one, other) => ahead(one) - ahead(other) || (one.id < other.id ? -1 : 1));
}
