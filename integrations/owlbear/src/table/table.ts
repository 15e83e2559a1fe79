// What the scene holds. Every tab can read all of it, hidden numbers too.

import { type Action, type Area, playedPieces, type SavedGame, type Setup, type State } from "../service/types";
import type { Text } from "../words";

/** Only the keeper writes the table. */
export interface Table {
  /** This grows with every write. */
  revision: number;
  game?: Game;
  /** These are the ids of the latest moves that were dealt with, so that none is played twice. */
  handled: string[];
  refusals: Refusal[];
  trouble?: "botsFailed";
}

export interface Game {
  id: string;
  state: State;
  /** The actions of all `turns` lead from this state to `state`. */
  start: State;
  turns: Turn[];
  log: Line[];
  seats: Seat[];
  offers: Offer[];
  asks: Ask[];
  /** The bots have not yet been asked about this state. */
  botsDue: boolean;
}

/** One undo takes back a turn: a person's resolved actions, and those of the bots that followed. */
export interface Turn {
  /** A person's turn has the id of their move. */
  id: string;
  actions: Action[];
  /** These are the events of the move. A turn has none if it came from a file or only from bots, and cannot be undone. */
  summary?: Text;
}

export interface Line extends Text {
  id: number;
}

/** A seat says who plays a diver or hunter. Without a `user`, a bot does. */
export interface Seat {
  piece: string;
  user?: { id: string; name: string };
}

/** A refusal tells its user why the move with this id came to nothing. It stays until they move again. */
export interface Refusal extends Pick<Move, "id" | "user"> {
  text: Text;
}

/** A question has the id and the user of the move that raised it. */
interface Raised extends Pick<Move, "id" | "user"> {
  /** This is the time by the keeper's clock, and only a keeper reads it. */
  since: number;
}

export type Question = Offer | Ask;

/** An offer is a drag that waits for its user to choose a way, or to accept the cost of the only one. */
export interface Offer extends Raised {
  hunter: string;
  to: Area;
}

/** An ask is a move that waits for the consent of other players, or of the GM. */
export interface Ask extends Raised {
  /** The move is for this piece of the asker's. */
  piece: string;
  play: Play;
  text: Text;
  /** The players of these pieces have yet to agree. With none, it is the GM who must allow the move. */
  needs: string[];
  agreed: string[];
}

export type Play =
  /** `to` is the area whose menu listed the actions, and `offer` the one that they answer. */
  | { type: "play"; actions: Action[]; piece?: string; to?: Area; offer?: string }
  | { type: "command" | "script"; text: string; piece?: string };

export interface Drag {
  type: "drag";
  item: string;
  piece: { kind: "diver" | "hunter" | "part"; id: string };
  position: { x: number; y: number };
}

/** A wish is what a user asks of the keeper. */
export type Wish =
  | Play
  | Drag
  | { type: "start"; setup: Setup; bots: string[] }
  | { type: "open"; saved: SavedGame }
  | { type: "seat"; piece: string; taker: "me" | "bot" | "nobody" }
  | { type: "answer"; ask: string; yes: boolean }
  | { type: "dismiss"; notice: string }
  /** `turn` is the one that the GM saw as the last. */
  | { type: "undo"; turn?: string }
  | { type: "end" };

/** A move is a wish that waits in the scene until the keeper has dealt with it. */
export interface Move {
  id: string;
  user: string;
  /** The user may have left by the time that the move is played, so it says who they were. */
  sender?: { name: string; isGm: boolean };
  wish: Wish;
  /** This names the move to its own user, in their language. */
  label: string;
  /** These moves were already waiting when this one was made. */
  after: string[];
  /** Its user had been shown these refusals. */
  read?: string[];
  /** This is a dropped token, which its user's tab has yet to write down or send home. */
  isUnwritten?: boolean;
}

export const seatOf = (game: Game, piece: string): Seat | undefined => game.seats.find((seat) => seat.piece === piece);

export const piecesOf = (game: Game, user: string): string[] =>
  playedPieces(game.state).flatMap(({ id }) => (seatOf(game, id)?.user?.id === user ? [id] : []));

export const questionsOf = (game: Game): Question[] => [...game.offers, ...game.asks];

export const botsOf = (game: Game): string[] => game.seats.filter((seat) => !seat.user).map((seat) => seat.piece);

export const areBotsDue = (game?: Game): game is Game => game?.botsDue === true && botsOf(game).length > 0;

export const actionsOf = (turns: Turn[]): Action[] => turns.flatMap((turn) => turn.actions);

/** The GM can answer any ask, because a piece may have no player, or one who has left. */
export const mayAnswer = (game: Game, ask: Ask, user: string, isGm: boolean): boolean =>
  isGm || piecesOf(game, user).some((piece) => ask.needs.includes(piece));
