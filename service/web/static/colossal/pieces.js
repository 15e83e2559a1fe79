// Adding, changing and removing pieces in the middle of a fight. Each is an action, so the log stays one log.

import { play, playIfSure } from "../play/steps.js";
import { draft } from "../play/storage.js";
import { button, form, help, nameOf, row, section, submit } from "../ui/controls.js";
import { dialog, foot } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { cleaned, complaintOf, Form } from "../ui/forms.js";
import { say } from "../words/words.js";
import { additionOf, draftOf, hunterEdits, partEdits, withApEachRound } from "./edits.js";
import { keeper, look } from "./keeper.js";
import { blankHunter, blankPart, hunterFields, partFields } from "./piece-fields.js";
import { stopsForSheets } from "./sheets.js";

/** @import { Complaint } from "../ui/complaints.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Hunter, Part, Plan } from "./edits.js" */
/** @import { Schemas } from "../types.js" */

// What is typed for a new piece stays until the piece is in the fight.
/** @type {Form<Schemas["ColossalSetupHunter"]>} */
const newHunter = new Form("hunter", undefined, draft("new-hunter", /** @type {unknown} */ (blankHunter())));
/** @type {Form<Part>} */
const newPart = new Form("part", undefined, draft("new-part", /** @type {unknown} */ (blankPart())));

/**
 * The form belongs to the fight that it was opened in, and all its actions are one step.
 * @param {string} title
 * @param {Form<unknown>} piece
 * @param {object} job
 * @param {() => Content} job.fields
 * @param {() => Plan} job.plan
 * @param {() => void} job.applied
 * @param {() => void} [job.cancelled] By its button. Escape is easily hit by mistake, so it throws nothing away.
 */
function openForm(title, piece, { fields, plan, applied, cancelled }) {
  const logId = keeper.view?.log.id;
  async function apply() {
    if (stopsForSheets(piece, [""])) return;
    const { deeds, slips } = plan();
    if (slips.length > 0) return piece.refuse(complaintOf(slips));
    /** @param {string} pointer */
    function inDraft(pointer) {
      const [, index = 0, rest = ""] = pointer.match(/^\/actions?(?:\/(\d+))?(.*)/) ?? [];
      const [from = "", to = ""] =
        deeds[Number(index)]?.places.find(([each]) => `${rest}/`.startsWith(`${each}/`)) ?? [];
      return to + rest.slice(from.length);
    }
    const actions = deeds.map(({ action }) => action);
    const complain = (/** @type {Complaint} */ why) => piece.refuse(why, inDraft);
    if (actions.length > 0 && !(await play(keeper, actions, { logId, complain }))) return;
    dialog.close();
    applied();
  }
  piece.complain(undefined);
  dialog.open(
    title,
    () => form("piece", apply, fields(), piece.complaints(), foot(submit("apply", say("apply")))),
    (byButton) => {
      if (byButton && !keeper.isBusy) cancelled?.();
      keeper.cancel();
    },
  );
}

/** @typedef {Record<string, unknown>} Draft */

/** @param {unknown} value */
const withoutFolds = (value) => JSON.stringify(value, (name, item) => (name === "_open" ? undefined : item));

/**
 * Opens a piece's form. Its edits are stored with the fight until they are applied or cancelled. A form that is opened
 * again has them, and shows all else as the piece is now.
 * @template {Hunter | Part} T
 * @param {"hunter" | "part"} kind
 * @param {T} now The piece as a draft.
 * @param {(piece: Form<T>) => Content} fields
 * @param {(piece: Form<T>, before: T) => Plan} plan
 */
function adjust(kind, now, fields, plan) {
  const [key, logId] = [`adjust ${kind} ${now.id}`, keeper.view?.log.id];
  const { was = {}, is = {} } = /** @type {{ was?: Draft, is?: Draft }} */ (keeper.entry(key));
  const edited = Object.keys(is).filter(
    (name) => name !== "_open" && withoutFolds(is[name]) !== withoutFolds(was[name]),
  );
  /** @param {Draft} old */
  const resumed = (old) => ({ ...now, ...Object.fromEntries(edited.map((name) => [name, old[name]])) });
  const before = resumed(was);
  /** @param {unknown} entry */
  const keep = (entry) => keeper.shelf.log?.id === logId && keeper.enter(key, entry);
  /** @type {Form<T>} */
  const piece = new Form(kind, undefined, {
    value: /** @type {unknown} */ (resumed(is)),
    set(value) {
      this.value = value;
      keep({ was: before, is: value });
    },
  });
  openForm(nameOf(now), piece, {
    fields: () => [
      edited.length > 0 && h("p", { class: "complaint news" }, say("editsKept")),
      help(say("signsChange")),
      fields(piece),
    ],
    plan: () => plan(piece, /** @type {T} */ (cleaned(before))),
    applied: () => keep(undefined),
    cancelled: () => keep(undefined),
  });
}

/** @param {Hunter} hunter */
function editHunter(hunter) {
  const counters = hunter.counters?.map((counter) => ({ ...counter, _was: counter.id }));
  /** @type {Hunter} */
  const now = { ...draftOf(hunter), counters, options: hunter.options.map(draftOf) };
  adjust(
    "hunter",
    now,
    (piece) => hunterFields(piece, "", true),
    (piece, before) => hunterEdits(piece, before, look().state.hunters),
  );
}

/** @param {Part} part */
function editPart(part) {
  /** @type {Part} */
  const now = draftOf(part);
  adjust(
    "part",
    now,
    (piece) => partFields(piece, "", true),
    (piece, before) => partEdits(piece, before, look().state.parts),
  );
}

function addHunter() {
  const plan = () =>
    additionOf(
      newHunter,
      look().state.hunters,
      (new_hunter) => ({ type: "add_hunter", new_hunter: withApEachRound(new_hunter) }),
      "/new_hunter",
    );
  openForm(say("addHunter"), newHunter, {
    fields: () => hunterFields(newHunter, ""),
    plan,
    applied: () => newHunter.reset(blankHunter()),
  });
}

function addPart() {
  const plan = () =>
    additionOf(newPart, look().state.parts, (new_part) => ({ type: "add_part", new_part }), "/new_part");
  openForm(say("addPart"), newPart, {
    fields: () => partFields(newPart, ""),
    plan,
    applied: () => newPart.reset(blankPart()),
  });
}

/**
 * @param {"hunter" | "part" | "prepared"} kind
 * @param {{ id: string, name?: string | null }} piece
 * @param {Schemas["ColossalAction"]} removal
 * @param {{ edit?: () => void, detail?: string | null }} more
 */
function listed(kind, piece, removal, { edit, detail }) {
  const { id } = piece;
  const name = nameOf(piece);
  const remove = () => playIfSure(keeper, removal, say("reallyRemove", name), say("remove"));
  return h(
    "li",
    { key: id },
    h("div", {}, name, detail && h("small", {}, detail)),
    edit && button(`edit-${kind}-${id}`, say("edit"), edit, { "aria-label": say("editThis", name) }),
    button(`remove-${kind}-${id}`, say("remove"), remove, { class: "quiet", "aria-label": say("removeThis", name) }),
  );
}

export function pieces() {
  const { hunters, parts, prepared } = look().state;
  return section(
    "pieces",
    say("pieces"),
    h(
      "ul",
      { class: "pieces" },
      hunters.map((each) =>
        listed("hunter", each, { type: "remove_hunter", hunter: each.id }, { edit: () => editHunter(each) }),
      ),
      parts.map((each) => listed("part", each, { type: "remove_part", part: each.id }, { edit: () => editPart(each) })),
    ),
    row(button("add-hunter", say("addHunter"), addHunter), button("add-part", say("addPart"), addPart)),
    prepared && [
      h("h3", {}, say("prepared")),
      h(
        "ul",
        { class: "pieces" },
        prepared.map((each) =>
          listed("prepared", each, { type: "remove_prepared", prepared: each.id }, { detail: each.note }),
        ),
      ),
      help(say("preparedHelp")),
    ],
  );
}
