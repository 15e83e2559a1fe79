// A pressed choice or a typed line. It is played, or it waits for the consent that the service says it lacks.

import type { Service } from "../service/client";
import { isFight, type Rights, type State } from "../service/types";
import { type Ask, type Game, mayAnswer, type Play, piecesOf, type Refusal } from "../table/table";
import { inBoth, type Text } from "../words";
import { closed, questionFrom, without } from "./questions";
import { consult, Denied, denied, rule } from "./referee";
import { actorFor, type Case } from "./senders";
import { withTurn } from "./turns";

/** A move leaves this game, and may close questions. */
export interface Result {
  game?: Game;
  refusals?: Refusal[];
}

const ruling = (state: State, wish: Play, rights: Rights) => (service: Service) =>
  wish.type === "play" ? service.play(state, wish.actions, rights) : service[wish.type](state, wish.text, rights);

/** Those who are asked read a choice's label in their own language, and a line as it was typed. */
async function textOf({ address, move }: Case, state: State, wish: Play, actor: string): Promise<Text> {
  if (wish.type !== "play" || !isFight(state)) return inBoth(() => move.label);
  const menus = await consult(address, (service) => service.menu(state, { actor, to: wish.to }));
  const isPressed = ({ actions }: { actions: unknown }) => JSON.stringify(actions) === JSON.stringify(wish.actions);
  return inBoth((_, lang) => menus[lang].choices.find(isPressed)?.text ?? move.label);
}

/** The question for the GM, if nothing but their leave is missing. */
function forTheGm({ replies }: Denied): Pick<Ask, "play" | "text" | "needs"> | undefined {
  const command = replies?.en.violation?.details.command;
  if (!command) return undefined;
  const text = { en: command, ja: replies?.ja.violation?.details.command ?? command };
  return { play: { type: "command", text: command }, text, needs: [] };
}

export async function play(current: Case, before: Game, wish: Play): Promise<Game> {
  const { address, move, sender } = current;
  const actor = actorFor(sender, before, wish.piece);
  const game = wish.type === "play" ? without(before, [wish.offer]) : before;
  // Someone who plays two pieces need not be asked for the second.
  const agreed = actor ? piecesOf(game, sender.id) : [];
  try {
    return withTurn(game, move.id, await rule(address, ruling(game.state, wish, { actor, agreed })));
  } catch (error) {
    if (!actor || !(error instanceof Denied)) throw error;
    const needs = error.replies?.en.violation?.details.needs;
    const request = needs
      ? { play: wish, text: await textOf(current, game.state, wish, actor), needs }
      : forTheGm(error);
    if (!request) throw error;
    return { ...game, asks: [...game.asks, { ...questionFrom(move), ...request, piece: actor, agreed }] };
  }
}

/** The last consent plays the move, as the game then stands. If it comes to nothing, the asker is told why. */
export async function answer({ address, sender }: Case, before: Game, id: string, yes: boolean): Promise<Result> {
  const ask = before.asks.find((each) => each.id === id);
  if (!ask || !mayAnswer(before, ask, sender.id, sender.isGm)) throw denied("askGone");
  const game = without(before, [id]);
  const refused = (reason: Text): Result => ({ game, refusals: [closed(game, ask, reason)] });
  if (!yes) return refused(inBoth((words) => words.declined(sender.name)));

  const agreed = [
    ...ask.agreed,
    ...ask.needs.filter((piece) => sender.isGm || piecesOf(game, sender.id).includes(piece)),
  ];
  const needs = ask.needs.filter((piece) => !agreed.includes(piece));
  if (needs.length > 0) return { game: { ...game, asks: [...game.asks, { ...ask, needs, agreed }] } };
  // What only the GM may do is sent as the GM's own line. The service offers that only if the line gives no dice.
  const rights = ask.needs.length > 0 ? { actor: ask.piece, agreed } : {};
  try {
    return { game: withTurn(game, id, await rule(address, ruling(game.state, ask.play, rights))) };
  } catch (error) {
    // With the service away, it is the answer that is refused, and the question stays open.
    if (!(error instanceof Denied) || error.failure?.isOutage) throw error;
    // A line with a friend's bubble and a bonus needs the GM's leave next.
    const request = forTheGm(error);
    if (!request) return refused(error.text);
    return { game: { ...game, asks: [...game.asks, { ...ask, ...request, agreed }] } };
  }
}
