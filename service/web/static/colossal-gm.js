// The GM's controls in Colossal Hunter.

import { choose } from "./colossal-picking.js";
import { button, checkbox, el, help, labelled, nameOf, row, section, select, toggle } from "./dom.js";
import { folding } from "./panels.js";
import { choices } from "./store.js";
import { act, view } from "./table.js";
import { say } from "./words.js";

const numberInput = (name, value) => el("input", { type: "number", name, value, "data-key": name });
const numberIn = (input) => (input.value === "" ? undefined : Number(input.value));

// Inputs for a piece's place and numbers, and a button that sends them as `action`.
function adjustForm(action, piece, fields, extra = {}) {
  const values = { ...piece.at, ...Object.fromEntries(fields.map((field) => [field, piece[field]])) };
  const inputs = Object.entries(values).map(([field, value]) => [field, numberInput(`${action.type}-${field}`, value)]);
  const send = () => {
    const { column, altitude, ...numbers } = Object.fromEntries(inputs.map(([field, input]) => [field, numberIn(input)]));
    const chosen = Object.entries(extra).map(([field, list]) => [field, list.value]);
    act({ ...action, at: { column, altitude }, ...numbers, ...Object.fromEntries(chosen) });
  };
  const controls = [...inputs, ...Object.entries(extra)].map(([field, control]) => labelled(say(field), control));
  return row(controls, button(action.type, say("apply"), send));
}

function adjustments(hunter) {
  const { parts } = view.inspection.state;
  const part = parts.find(({ id }) => id === choices().part) ?? parts[0];
  const stages = ["none", "declared", "active"].map((stage) => [stage, say(stage)]);
  const partChoices = parts.map((each) => [each.id, nameOf(each)]);
  return folding(
    "adjust",
    say("adjust"),
    el("h3", {}, nameOf(hunter)),
    adjustForm({ type: "adjust_hunter", hunter: hunter.id }, hunter, ["ap", "materials", "humanity"], {
      limit_break: select("stage", stages, hunter.limit_break, () => {}),
    }),
    part && labelled(say("part"), select("part", partChoices, part.id, (id) => choose(undefined, { part: id }))),
    part && adjustForm({ type: "adjust_part", part: part.id }, part, ["target_number", "hp"]),
  );
}

export function gmControls(hunter) {
  const { state, hunters } = view.inspection;
  const areas = choices().pick?.areas;
  const distance = numberInput("distance", 2);
  const aloft = new Set();
  const airborne = state.hunters.filter((_, index) => hunters[index].zone === "air");
  const clearing = () => act({ type: "clearing", stay_aloft: aloft.size ? [...aloft] : undefined });
  const actions = section(
    say("gm"),
    row(
      toggle("aim", say("colossal_attack"), Boolean(areas), () => choose(areas ? undefined : { areas: [] })),
      ["dive", "surface"].map((type) => button(type, say(type), () => act({ type }))),
    ),
    areas && [
      help(say("pickAttack")),
      button("strike", say("strike", areas.length), () => act({ type: "colossal_attack", areas }), { class: "primary" }),
    ],
    row(
      ["rapid_dive", "rapid_surface"].map((type) => button(type, say(type), () => act({ type, distance: numberIn(distance) }))),
      labelled(say("distance"), distance),
    ),
    airborne.map(({ id }, index) =>
      checkbox(`aloft-${id}`, say("staysAloft", nameOf(airborne[index])), false, (on) => aloft[on ? "add" : "delete"](id)),
    ),
    row(button("clearing", say("clearing"), clearing)),
  );
  return [actions, adjustments(hunter)];
}
