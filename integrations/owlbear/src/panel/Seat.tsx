import type { ComponentChildren } from "preact";
import { pieceColour } from "../board/figures";
import { isFight, nameOf, type Piece } from "../service/types";
import { type Game, seatOf } from "../table/table";
import { words } from "../words";
import { WishButton } from "./controls";
import { usePanel } from "./hooks";

interface Props {
  game: Game;
  piece: Piece;
  index: number;
  children: ComponentChildren;
}

/** Shows a diver or hunter, who plays it, and the buttons that change that. */
export function Seat({ game, piece, index, children }: Props) {
  const { room, isGm } = usePanel();
  const seat = seatOf(game, piece.id);
  const isMine = seat?.user?.id === room.me.id;
  const mayGive = isGm || isMine;
  const hasLeft = "status" in piece && piece.status === "left";
  const player = seat && (isMine ? words().you : (seat.user?.name ?? words().bot));
  const button = (taker: "me" | "bot" | "nobody", label: string) =>
    !hasLeft && <WishButton class="quiet" wish={{ type: "seat", piece: piece.id, taker }} label={label} />;
  return (
    <li class={hasLeft ? "row gone" : "row"} aria-label={nameOf(piece)}>
      <span class="dot" style={{ background: pieceColour(index) }} />
      <span class="wide">
        <b>{nameOf(piece)}</b> {(hasLeft || player) && <span class="tag">{hasLeft ? words().left : player}</span>}
        <small>{children}</small>
      </span>
      {!seat?.user && button("me", words().claim)}
      {mayGive && !isFight(game.state) && (!seat || seat.user) && button("bot", words().bot)}
      {mayGive && seat && button("nobody", words().free)}
    </li>
  );
}
