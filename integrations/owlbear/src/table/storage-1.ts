// Reads what the first release left in a scene. The keeper's next write stores the table in today's form.

import type { State } from "../service/types";
import type { Game, Move, Offer, Table, Turn, Wish } from "./table";

export interface Table1 {
  revision: number;
  game?: Pick<Game, "id" | "state" | "log" | "seats"> & {
    /** That release forgot the actions before this state, so the log can go back no further. */
    base: State;
    turns: Omit<Turn, "id">[];
    offers: Omit<Offer, "id" | "since">[];
  };
  /** This has the id of each user's last request that was dealt with. */
  handled: Record<string, string>;
}

export interface Request1 {
  id: string;
  user: string;
  wish: Exclude<Wish, { type: "dismiss" }> | { type: "dismiss"; hunter: string };
}

/** Refusals are left behind, since they are about an earlier evening's moves. */
export function tableOfVersion1({ revision, game, handled }: Table1): Table {
  const table = { revision, handled: Object.values(handled), refusals: [] };
  if (!game) return table;
  const { base, ...rest } = game;
  const turns = game.turns.map((turn, index) => ({ ...turn, id: `turn ${index}` }));
  const offers = game.offers.map((offer) => ({ ...offer, id: offer.hunter, since: Date.now() }));
  // That release stopped asking the bots after one failure, so they are asked again.
  return { ...table, game: { ...rest, start: base, turns, offers, asks: [], botsDue: true } };
}

export const moveOfVersion1 = ({ wish, ...request }: Request1): Move => ({
  ...request,
  label: "text" in wish ? wish.text : "…",
  after: [],
  wish: wish.type === "dismiss" ? { type: "dismiss", notice: wish.hunter } : wish,
});
