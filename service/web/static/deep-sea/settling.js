// The end of a round at a table with the physical game: the values on its chips, and the order in which lost ones sink.

import { help, labelled, row, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { momentary } from "../ui/moment.js";
import { say } from "../words/words.js";
import { diverName, keeper, look } from "./keeper.js";

/** @import { Schemas } from "../types.js" */

/** @typedef {{ values: Map<string, string[]>, orders: Map<string, number[]> }} Entered Both are by the diver's id. */

const entries = momentary(() => /** @type {Entered} */ ({ values: new Map(), orders: new Map() }));

function settlement() {
  const { to_reveal = [], to_sink = [] } = look().choices.find((choice) => choice.to_reveal || choice.to_sink) ?? {};
  return { to_reveal, to_sink, ...entries(keeper.nextRoll, to_reveal, to_sink) };
}

/**
 * Adds what the table entered. If a diver has only some of their values, the service says how many it needs.
 * @param {Schemas["DeepSeaEndRound"]} action
 */
export function withChips(action) {
  const { values, orders } = settlement();
  const reveals = [...values]
    .map(([player, given]) => ({ player, values: given.filter(Boolean).map(Number) }))
    .filter((reveal) => reveal.values.length > 0);
  const sinks = [...orders].map(([player, order]) => ({ player, order }));
  const revealed = reveals.length > 0 ? { ...action, reveals } : action;
  return sinks.length > 0 ? { ...revealed, sinks } : revealed;
}

export function chipFields() {
  const { to_reveal, to_sink, values, orders } = settlement();
  const finds = to_reveal.map(({ player, chips }) => {
    const given = values.get(player) ?? chips.map(() => "");
    const lists = chips.map((chip, index) => {
      const choices = [["", "?"], ...chip.values.map((value) => [String(value), String(value)])];
      const change = (/** @type {string} */ value) => values.set(player, given.with(index, value));
      return labelled(
        say("level", chip.level),
        select(`value-${player}-${index}`, choices, given[index] ?? "", change),
      );
    });
    return h("fieldset", {}, h("legend", {}, say("turnsOver", diverName(player))), row(lists));
  });
  const losses = to_sink.map(({ player, stacks }) => {
    const order = orders.get(player) ?? stacks.map((_, index) => index);
    const choices = stacks.map((levels, index) => [String(index), say("level", levels.join("+"))]);
    const lists = order.map((stack, place) => {
      /** @param {string} other It changes places with the one that was here. */
      const swap = (other) => orders.set(player, order.with(order.indexOf(+other), stack).with(place, +other));
      return labelled(say("nth", place + 1), select(`sink-${player}-${place}`, choices, String(stack), swap));
    });
    return h("fieldset", {}, h("legend", {}, say("sinks", diverName(player))), row(lists));
  });
  const drawn = to_reveal.filter(({ player }) => !values.get(player)?.some(Boolean));
  const names = drawn.map(({ player }) => diverName(player)).join(say("comma"));
  const note = names ? say("valuesAreDrawn", names) : say("valuesAreGiven");
  return [h("div", { id: "drawn", role: "status" }, to_reveal.length > 0 && help(note)), finds, losses];
}
