// Adding, changing and removing pieces in the middle of a fight. Each is an action, so the log stays one log.

import { play, playIfSure } from "../play/steps.js";
import { button, form, help, nameOf, row, section, submit } from "../ui/controls.js";
import { dialog, foot } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { complaintOf, Form } from "../ui/forms.js";
import { say } from "../words/words.js";
import { additionOf, draftOf, hunterEdits, partEdits } from "./edits.js";
import { keeper, look } from "./keeper.js";
import { blankHunter, blankPart, hunterFields, partFields } from "./piece-fields.js";
import { readPastedSheets } from "./sheets.js";

/** @import { Complaint } from "../ui/complaints.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Hunter, Part, Plan } from "./edits.js" */
/** @import { Schemas } from "../types.js" */

// What is typed for a new piece stays until the piece is in the fight.
/** @type {Form<Schemas["ColossalSetupHunter"]>} */
const newHunter = new Form("hunter", blankHunter());
/** @type {Form<Part>} */
const newPart = new Form("part", blankPart());

/**
 * The form belongs to the fight that it was opened in, and all its actions are one step.
 * @param {string} title
 * @param {Form<unknown>} draft
 * @param {() => Content} fields
 * @param {() => Plan} plan
 */
function openForm(title, draft, fields, plan) {
  const logId = keeper.view?.log.id;
  async function apply() {
    if (!(await readPastedSheets(draft, [""]))) return;
    const { deeds, slips } = plan();
    if (slips.length > 0) return draft.refuse(complaintOf(slips));
    /** @param {string} pointer */
    function inDraft(pointer) {
      const [, index = 0, rest = ""] = pointer.match(/^\/actions?(?:\/(\d+))?(.*)/) ?? [];
      const [from = "", to = ""] =
        deeds[Number(index)]?.places.find(([each]) => `${rest}/`.startsWith(`${each}/`)) ?? [];
      return to + rest.slice(from.length);
    }
    const actions = deeds.map(({ action }) => action);
    const complain = (/** @type {Complaint} */ why) => draft.refuse(why, inDraft);
    if (actions.length > 0 && !(await play(keeper, actions, { logId, complain }))) return;
    dialog.close();
    draft.reset(blankHunter());
  }
  draft.complain(undefined);
  dialog.open(
    title,
    () => form("piece", apply, fields(), draft.complaints(), foot(submit("apply", say("apply")))),
    () => keeper.cancel(),
  );
}

/** @param {Hunter} hunter */
function editHunter(hunter) {
  const counters = hunter.counters?.map((counter) => ({ ...counter, _was: counter.id }));
  /** @type {Form<Hunter>} */
  const draft = new Form("hunter", { ...draftOf(hunter), counters, options: hunter.options.map(draftOf) });
  const before = draft.read();
  const fields = () => [help(say("signsChange")), hunterFields(draft, "", true)];
  openForm(nameOf(hunter), draft, fields, () => hunterEdits(draft, before, look().state.hunters));
}

/** @param {Part} part */
function editPart(part) {
  /** @type {Form<Part>} */
  const draft = new Form("part", draftOf(part));
  const before = draft.read();
  const fields = () => [help(say("signsChange")), partFields(draft, "", true)];
  openForm(nameOf(part), draft, fields, () => partEdits(draft, before, look().state.parts));
}

function addHunter() {
  const plan = () =>
    additionOf(newHunter, look().state.hunters, (new_hunter) => ({ type: "add_hunter", new_hunter }), "/new_hunter");
  openForm(say("addHunter"), newHunter, () => hunterFields(newHunter, ""), plan);
}

function addPart() {
  const plan = () =>
    additionOf(newPart, look().state.parts, (new_part) => ({ type: "add_part", new_part }), "/new_part");
  openForm(say("addPart"), newPart, () => partFields(newPart, ""), plan);
}

/**
 * @param {"hunter" | "part"} kind
 * @param {Hunter | Part} piece
 * @param {() => void} edit
 */
function entry(kind, piece, edit) {
  const { id } = piece;
  const name = nameOf(piece);
  /** @type {Schemas["ColossalAction"]} */
  const action = kind === "hunter" ? { type: "remove_hunter", hunter: id } : { type: "remove_part", part: id };
  const remove = () => playIfSure(keeper, action, say("reallyRemove", name), say("remove"));
  return h(
    "li",
    { key: id },
    h("div", {}, name),
    button(`edit-${kind}-${id}`, say("edit"), edit, { "aria-label": say("editThis", name) }),
    button(`remove-${kind}-${id}`, say("remove"), remove, { class: "quiet", "aria-label": say("removeThis", name) }),
  );
}

export function pieces() {
  const { hunters, parts } = look().state;
  return section(
    "pieces",
    say("pieces"),
    h(
      "ul",
      { class: "pieces" },
      hunters.map((hunter) => entry("hunter", hunter, () => editHunter(hunter))),
      parts.map((part) => entry("part", part, () => editPart(part))),
    ),
    row(button("add-hunter", say("addHunter"), addHunter), button("add-part", say("addPart"), addPart)),
  );
}
