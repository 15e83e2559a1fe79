// The GM's controls: the service's menu for the GM, and a form for an attack on several areas.

import { differ } from "../play/entries.js";
import { menu } from "../play/menu.js";
import { play } from "../play/steps.js";
import { button, form, help, nameOf, row, section, submit, toggle } from "../ui/controls.js";
import { afterRedraw, h } from "../ui/dom.js";
import { complaintOf, Form } from "../ui/forms.js";
import { say } from "../words/words.js";
import { areaKey, choose, finish, keeper, look, picked } from "./keeper.js";
import { wordChoices } from "./piece-fields.js";
import { scriptBox } from "./script.js";

/** @import { Complaint } from "../ui/complaints.js" */
/** @import { Area, Schemas } from "../types.js" */

/**
 * @typedef {Pick<Schemas["ColossalColossalAttack"], "areas" | "name" | "shift" | "prepared"> & Loss} Strike
 * @typedef {{ of?: string, loss?: number }} Loss
 */

const STRIKE = "colossal attack";
const SHIFTS = ["dive", "surface", "rapid_dive", "rapid_surface"];

/** @type {Form<Strike>} */
const attack = new Form("attack", undefined, {
  get value() {
    return keeper.entry(STRIKE);
  },
  set: (value) => keeper.enter(STRIKE, value),
});

export const aimedAreas = () => attack.read().areas ?? [];

/** @param {Area} area It is added to the attack's areas, or taken out of them. */
export function aimAt(area) {
  const others = aimedAreas().filter((each) => areaKey(each) !== areaKey(area));
  attack.set("/areas", others.length < aimedAreas().length ? others : [...others, area]);
}

function attackForm() {
  const areas = aimedAreas();
  const { state, choices } = look();
  const counters = new Set(state.hunters.flatMap(({ counters }) => counters ?? []).map(({ id }) => id));
  const numbers = [...[...counters].map((id) => [id, id]), ...wordChoices(["humanity", "ap", "materials"])];
  const ready = state.prepared?.map((each) => [each.id, nameOf(each)]) ?? [];
  const shifts = choices.flatMap(({ actions: [action], text }) =>
    action && SHIFTS.includes(action.type) ? [[action.type, text]] : [],
  );
  /** @param {Complaint} complaint A problem is shown at its field, and a violation where every other one is. */
  function complain(complaint) {
    if (complaint.problems.length === 0) keeper.notice = complaint;
    else attack.refuse(complaint, (pointer) => pointer.replace("/action", "").replace("/changes/0/by", "/loss"));
  }
  async function strike() {
    const { name, shift, prepared, of = String(numbers[0]?.[0]), loss } = attack.read();
    // A prepared attack may have areas of its own.
    const where = areas.length > 0 ? { areas } : {};
    if (!where.areas && !prepared) return complain(complaintOf([["/areas", "noAreaPicked"]]));
    if (attack.signed().length > 0) return complain(complaintOf([["/loss", "takesNoSign"]]));
    const changes = loss === undefined ? undefined : [{ of, by: typeof loss === "number" ? -loss : loss }];
    attack.complain(undefined);
    const sent = attack.get("");
    const step = play(keeper, [{ type: "colossal_attack", ...where, name, changes, shift, prepared }], { complain });
    if ((await finish(step)) && !differ(sent, attack.get(""))) attack.reset(undefined);
  }
  const fields = [
    help(say("pickAttack")),
    (ready.length > 0 || attack.read().prepared) &&
      row(attack.choice("/prepared", say("preparedAttack"), [["", say("none")], ...ready])),
    row(
      attack.number("/loss", say("loss")),
      attack.choice("/of", say("lossOf"), numbers),
      attack.choice("/shift", say("afterwards"), [["", say("none")], ...shifts]),
    ),
    row(
      attack.text("/name", say("attackName")),
      submit("strike", areas.length > 0 ? say("strikeAreas", areas.length) : say("strike")),
      button("clear-attack", say("clear"), () => attack.reset(undefined), { class: "quiet" }),
    ),
    attack.complaints(),
  ];
  return h("div", { id: "aim" }, form("attack", strike, fields));
}

export function gm() {
  const { isAiming = false } = picked();
  function toggleAim() {
    choose({ isAiming: !isAiming });
    attack.complain(undefined);
    afterRedraw(() => document.getElementById("aim")?.scrollIntoView({ block: "nearest" }));
  }
  return section(
    "gm",
    say("gm"),
    row(toggle("aim", say("aim"), isAiming, toggleAim)),
    isAiming && attackForm(),
    row(menu(look().choices, ({ actions }) => play(keeper, actions))),
    scriptBox(),
  );
}
