// The GM's controls: the service's menu for the GM, and a form for an attack on several areas.

import { menu } from "../play/menu.js";
import { play } from "../play/steps.js";
import { form, help, row, section, submit, toggle } from "../ui/controls.js";
import { afterRedraw, h } from "../ui/dom.js";
import { complaintOf } from "../ui/forms.js";
import { say } from "../words/words.js";
import { choose, entered, finish, keeper, look, picked } from "./keeper.js";
import { wordChoices } from "./piece-fields.js";

/** @import { Complaint } from "../ui/complaints.js" */
/** @import { Area } from "../types.js" */

/** @param {Area[]} areas */
function attackForm(areas) {
  const { attack } = entered();
  const { state, choices } = look();
  const counters = new Set(state.hunters.flatMap(({ counters }) => counters ?? []).map(({ id }) => id));
  const numbers = [...[...counters].map((id) => [id, id]), ...wordChoices(["humanity", "ap", "materials"])];
  const shifts = choices.flatMap(({ actions: [action], text }) =>
    action?.type === "dive" || action?.type === "surface" ? [[action.type, text]] : [],
  );
  /** @param {Complaint} complaint A problem is shown at its field, and a violation where every other one is. */
  function complain(complaint) {
    if (complaint.problems.length === 0) keeper.notice = complaint;
    else attack.refuse(complaint, (pointer) => pointer.replace("/action", "").replace("/changes/0/by", "/loss"));
  }
  function strike() {
    if (areas.length === 0) return complain(complaintOf([["/areas", "noAreaPicked"]]));
    if (attack.signed().length > 0) return complain(complaintOf([["/loss", "takesNoSign"]]));
    const { name, shift, of = String(numbers[0]?.[0]), loss } = attack.read();
    const changes = loss === undefined ? undefined : [{ of, by: typeof loss === "number" ? -loss : loss }];
    attack.complain(undefined);
    finish(play(keeper, [{ type: "colossal_attack", areas, name, changes, shift }], { complain }));
  }
  const fields = [
    help(say("pickAttack")),
    row(
      attack.number("/loss", say("loss")),
      attack.choice("/of", say("lossOf"), numbers),
      attack.choice("/shift", say("afterwards"), [["", say("none")], ...shifts]),
    ),
    row(attack.text("/name", say("attackName")), submit("strike", say("strike", areas.length))),
    attack.complaints(),
  ];
  return h("div", { id: "aim" }, form("attack", strike, fields));
}

export function gm() {
  const { aim } = picked();
  function toggleAim() {
    choose(aim ? {} : { aim: [] });
    afterRedraw(() => document.getElementById("aim")?.scrollIntoView({ block: "nearest" }));
  }
  return section(
    "gm",
    say("gm"),
    row(toggle("aim", say("aim"), Boolean(aim), toggleAim)),
    aim && attackForm(aim),
    row(menu(look().choices, ({ actions }) => play(keeper, actions))),
  );
}
