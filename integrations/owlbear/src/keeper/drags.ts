// What a dragged token does to the game. Whatever it is, the next drawing puts the token where the state has it.

import { areaAt } from "../board/field";
import { waysTo } from "../service/menus";
import { type Hunter, isFight, sameArea } from "../service/types";
import type { Drag, Game } from "../table/table";
import { play } from "./plays";
import { questionFrom } from "./questions";
import { consult, denied, violationIn } from "./referee";
import { actorFor, type Case } from "./senders";

export async function judgeDrag(current: Case, game: Game, { piece: { kind, id }, position }: Drag): Promise<Game> {
  const { address, move, sender } = current;
  const { state } = game;
  if (!isFight(state)) throw denied("useButtons");
  const to = areaAt(state, position);
  if (!to) throw denied("offBoard");
  const isElsewhere = (piece: Pick<Hunter, "id" | "at">) => piece.id === id && !sameArea(piece.at, to);
  if (kind === "part") {
    if (!state.parts.some(isElsewhere)) return game;
    const subject = { dropped_part: id, to, actor: actorFor(sender, game) };
    const menus = await consult(address, (service) => service.menu(state, subject));
    const [put] = menus.en.choices;
    if (!put) throw violationIn(menus);
    return play(current, game, { type: "play", actions: put.actions });
  }
  if (!state.hunters.some(isElsewhere)) return game;

  const subject = { hunter: id, to, actor: actorFor(sender, game, id) };
  const ways = await consult(address, (service) => waysTo(service, state, subject));
  if (ways.en.violation) throw violationIn(ways);
  const [way, another] = ways.en.choices.filter(({ needs }) => !needs);
  // A player is shown an attack, and any cost but AP, before it happens. The GM always has a second way: to put it there.
  if (way?.only_ap && !another && !ways.en.more) {
    return play(current, game, { type: "play", actions: way.actions, piece: id });
  }
  return { ...game, offers: [...game.offers, { ...questionFrom(move), hunter: id, to }] };
}
