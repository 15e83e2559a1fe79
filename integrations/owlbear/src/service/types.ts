// Short names for the types that `npm run types` generates from openapi.yaml.

import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Dive = Schemas["DeepSeaState"];
export type Diver = Schemas["DeepSeaDiver"];
export type Fight = Schemas["ColossalState"];
export type Hunter = Schemas["ColossalHunter"];
export type Part = Schemas["ColossalPart"];
export type Area = Schemas["ColossalArea"];

export type State = Dive | Fight;
export type Action = Schemas["DeepSeaAction"] | Schemas["ColossalAction"];
export type Piece = Diver | Hunter | Part;

export type Setup =
  { game: Dive["game"]; body: Schemas["DeepSeaSetup"] } | { game: Fight["game"]; body: Schemas["ColossalSetup"] };

/** A game is saved in the same form as the playground's files and a `replay` request. */
export interface SavedGame {
  state: State;
  actions: Action[];
}

/** These say whose move it is, who consents to it, and whether dice may be drawn. The GM's moves have none. */
export interface Rights {
  actor?: string;
  agreed?: string[];
  draw?: boolean;
}

export interface Violation {
  text: string;
  details: { needs?: string[]; command?: string };
}

/** This is what `new`, `replay`, `command`, `script` and `autoplay` answer, as far as the extension reads it. */
export interface Ruling {
  state?: State;
  actions?: Action[];
  events?: { text: string }[];
  violation?: Violation;
  more?: boolean;
  /** A script was refused at this line. */
  line?: number;
}

export interface Choice extends Pick<Schemas["ColossalChoice"], "text" | "odds" | "detail" | "needs" | "only_ap"> {
  actions: Action[];
}

/** This is what `choices` answers, in either game. */
export interface Menu extends Pick<Schemas["ColossalChoices"], "more" | "examples" | "places"> {
  choices: Choice[];
  violation?: Violation;
}

export const GAMES = ["deep-sea-adventure", "colossal-hunter"] as const;

export const isFight = (state: State): state is Fight => state.game === "colossal-hunter";

export const playedPieces = (state: State): (Diver | Hunter)[] => (isFight(state) ? state.hunters : state.divers);

export const areaName = ({ column, altitude }: Area): string => `${column}-${altitude}`;

export const nameOf = (piece: Piece): string => piece.name ?? piece.id;

/** A piece that has gone is named by its id. */
export const namesOf = (state: State, ids: string[]): string[] =>
  ids.map((id) => playedPieces(state).find((piece) => piece.id === id)?.name ?? id);

export const sameArea = (one: Area, other: Area): boolean =>
  one.column === other.column && one.altitude === other.altitude;
