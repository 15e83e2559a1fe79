// How the dice and chips that were entered go into a roll and a settlement.

import { diceIn } from "../play/dice.js";

/** @import { Entering, Entry } from "../play/entries.js" */
/** @import { Schemas } from "../types.js" */

export const SETTLEMENT = "settlement";

/** @param {string} player */
export const rollBy = (player) => `roll ${player}`;

/**
 * The chips that the round's end is about, with what has been entered for them. A diver who has left has none.
 * @param {Schemas["DeepSeaChoices"]} menu
 * @param {Entry} entry
 */
export function settlementOf({ choices }, { reveals, sinks }) {
  const { to_reveal = [], to_sink = [] } = choices.find((choice) => choice.to_reveal || choice.to_sink) ?? {};
  const finds = to_reveal.map(({ player, chips }) => {
    const picked = reveals?.find((each) => each.player === player)?.values;
    return { player, chips, values: chips.map((_, index) => picked?.[index] ?? null) };
  });
  const losses = to_sink.map(({ player, stacks }) => {
    const picked = sinks?.find((each) => each.player === player && each.order.length === stacks.length);
    return { player, stacks, order: picked?.order };
  });
  return { finds, losses };
}

/**
 * One item for each player of either list. The first list wins.
 * @template {{ player: string }} T
 * @param {T[] | null | undefined} first
 * @param {T[]} second
 */
export function byPlayer(first, second) {
  const all = [...(first ?? []), ...second.filter(({ player }) => !first?.some((each) => each.player === player))];
  return all.length > 0 ? all : undefined;
}

/** @type {Entering} */
export const entering = {
  keyOf: (action) =>
    action.type === "roll" ? rollBy(action.player) : action.type === "end_round" ? SETTLEMENT : undefined,
  merged(action, entry, look) {
    if (action.type === "roll") return { ...action, dice: action.dice ?? diceIn(entry) };
    if (action.type !== "end_round") return action;
    const { finds, losses } = settlementOf(/** @type {Schemas["DeepSeaChoices"]} */ (look), entry);
    // If a diver has only some of their values, the service says how many it needs.
    const reveals = finds
      .map(({ player, values }) => ({ player, values: values.filter((value) => value !== null) }))
      .filter(({ values }) => values.length > 0);
    const sinks = losses.flatMap(({ player, order }) => (order ? { player, order } : []));
    return { ...action, reveals: byPlayer(action.reveals, reveals), sinks: byPlayer(action.sinks, sinks) };
  },
};
