// The end of a round at a table with the physical game: the values on its chips, and the order in which lost ones sink.

import { help, labelled, row, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../words/words.js";
import { byPlayer, SETTLEMENT, settlementOf } from "./entries.js";
import { diverName, keeper, look } from "./keeper.js";

/** @import { Entry } from "../play/entries.js" */

/** @param {Entry} change It is about one diver. */
function enter({ reveals, sinks }) {
  const old = keeper.entry(SETTLEMENT);
  keeper.enter(SETTLEMENT, {
    ...old,
    reveals: byPlayer(reveals, old.reveals ?? []),
    sinks: byPlayer(sinks, old.sinks ?? []),
  });
}

/** @param {ReturnType<typeof settlementOf>["finds"][number]} find */
function valueFields({ player, chips, values }) {
  const lists = chips.map((chip, index) => {
    const picked = String(values[index] ?? "");
    // After an Undo the chip may be another. Its old value stays in sight, and the service says why it is wrong.
    const choices = [...new Set(["", ...chip.values.map(String), picked])].map((value) => [value, value || "?"]);
    /** @param {string} value */
    const change = (value) =>
      enter({ reveals: [{ player, values: values.with(index, value ? Number(value) : null) }] });
    return labelled(say("level", chip.level), select(`value-${player}-${index}`, choices, picked, change));
  });
  return h("fieldset", {}, h("legend", {}, say("turnsOver", diverName(player))), row(lists));
}

/** @param {ReturnType<typeof settlementOf>["losses"][number]} loss */
function orderFields({ player, stacks, order = stacks.map((_, index) => index) }) {
  const choices = stacks.map((levels, index) => [String(index), say("level", levels.join("+"))]);
  const lists = order.map((stack, place) => {
    /** @param {string} other It changes places with the one that was here. */
    const swap = (other) =>
      enter({ sinks: [{ player, order: order.with(order.indexOf(+other), stack).with(place, +other) }] });
    return labelled(say("nth", place + 1), select(`sink-${player}-${place}`, choices, String(stack), swap));
  });
  return h("fieldset", {}, h("legend", {}, say("sinks", diverName(player))), row(lists));
}

export function chipFields() {
  const { finds, losses } = settlementOf(look(), keeper.entry(SETTLEMENT));
  const open = finds.filter(({ values }) => values.every((value) => value === null));
  const names = open.map(({ player }) => diverName(player)).join(say("comma"));
  const note = names ? say(keeper.hasRealDice ? "valuesAreNeeded" : "valuesAreDrawn", names) : say("valuesAreGiven");
  return [
    h("div", { id: "drawn", role: "status" }, finds.length > 0 && help(note)),
    finds.map(valueFields),
    losses.map(orderFields),
  ];
}
