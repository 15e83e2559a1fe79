// A hunter and their options from a pasted sheet. The service reads it.

import { button, checkbox, help, isSameName, row } from "../ui/controls.js";
import { afterRedraw, h } from "../ui/dom.js";
import { complaintOf } from "../ui/forms.js";
import { say } from "../words/words.js";
import { keeper } from "./keeper.js";

/** @import { Service } from "../play/api.js" */
/** @import { Schemas } from "../types.js" */

/** @typedef {import("../ui/forms.js").Form<unknown>} Form */
/**
 * @typedef {object} Reading
 * @property {{ text: string, crafter: boolean }} request
 * @property {Schemas["ColossalSheet"]["notes"]} notes
 * @property {string[]} [read_as] Earlier releases stored none.
 */
/** @typedef {{ id?: string, name?: string | null, meta?: string | null, _was?: string }} Item An option or a counter in a draft. */

/** @type {(form: Form, at: string) => string} */
const textOf = (form, at) => String(form.get(`${at}/_sheet`) ?? "");

/** @type {(form: Form, at: string) => Reading | undefined} The last reading, if the text has not changed since. */
function readingOf(form, at) {
  const last = /** @type {Reading | undefined} */ (form.get(`${at}/_reading`));
  return last?.request.text === textOf(form, at) ? last : undefined;
}

/**
 * Puts the items in a list of the draft. One whose name is there already takes that one's place, and its id.
 * @param {Form} form
 * @param {string} pointer
 * @param {{ id: string }[]} items
 * @param {{ keepsOthers: boolean }} manner
 */
function putIn(form, pointer, items, { keepsOthers }) {
  const old = /** @type {Item[]} */ (form.list(pointer));
  const twins = old.map((each) => items.find(({ id }) => isSameName(id, (each.name ?? each.id ?? "").trim())));
  const kept = old.flatMap((each, index) => {
    const { id, name, meta, _was } = each;
    return twins[index] ? { ...twins[index], id, name, meta, _was } : keepsOthers ? each : [];
  });
  const all = [...kept, ...items.filter((item) => !twins.includes(item))];
  form.set(pointer, all.length > 0 ? all : undefined);
}

/**
 * Replaces all of a hunter that a sheet can give. They keep their place, and in a fight their id.
 * @param {Form} form
 * @param {string} at
 * @param {Schemas["ColossalSetupHunter"]} hunter
 */
function replaceHunter(form, at, { id, crafter, ap, ap_per_round, materials, humanity, counters }) {
  const named = form.get(`${at}/_was`) ? { name: id } : { id };
  form.set(at, { ...Object(form.get(at)), ...named, crafter, ap, ap_per_round, materials, humanity });
  putIn(form, `${at}/counters`, counters ?? [], { keepsOthers: false });
}

/**
 * @param {Form} form
 * @param {string} at The hunter's pointer.
 */
function read(form, at) {
  const [text, crafter] = [textOf(form, at), Boolean(form.get(`${at}/crafter`))];
  /** @param {Service<"colossal-hunter">} service */
  async function ask(service) {
    let sheet = await service.post("sheet", { text, crafter });
    // Unless a person ticked it, the tick belongs to the hunter that this one replaces.
    if (sheet.hunter && crafter && !form.get(`${at}/_isTicked`)) sheet = await service.post("sheet", { text });
    if (textOf(form, at) !== text) return;
    const { hunter, options, notes, read_as } = sheet;
    if (hunter) replaceHunter(form, at, hunter);
    putIn(form, `${at}/options`, options, { keepsOthers: !hunter });
    form.set(`${at}/_sheet`, text);
    form.set(`${at}/_reading`, { request: { text, crafter: hunter?.crafter ?? crafter }, notes, read_as });
    form.set(`${at}/_open`, true);
    afterRedraw(() => document.getElementById(form.keyOf(`${at}/_notes`))?.scrollIntoView({ block: "nearest" }));
  }
  return keeper.consult(`sheet ${at}`, (service) => ask(/** @type {Service<"colossal-hunter">} */ (service)), {
    complain: (complaint) => form.refuse(complaint, () => `${at}/_sheet`),
  });
}

/**
 * No form is sent with a sheet that nobody has seen read. One is read unasked only where it can replace nothing.
 * @param {Form} form
 * @param {string[]} hunters Their pointers.
 * @returns {boolean} Whether there is something that the user must see first.
 */
export function stopsForSheets(form, hunters) {
  const unread = hunters.filter((at) => textOf(form, at).trim() && !readingOf(form, at));
  const filled = unread.filter((at) => Object.keys(Object(form.read(at))).some((name) => !/^(at|crafter)$/.test(name)));
  if (filled.length > 0) form.refuse(complaintOf(filled.map((at) => [`${at}/_sheet`, "sheetUnread"])));
  else for (const at of unread) read(form, at);
  return unread.length > 0;
}

/**
 * @param {Form} form
 * @param {string} at
 */
export const crafterTick = (form, at) =>
  checkbox(form.keyOf(`${at}/crafter`), say("crafter"), Boolean(form.get(`${at}/crafter`)), (on) => {
    form.set(`${at}/crafter`, on);
    form.set(`${at}/_isTicked`, on);
  });

/**
 * @param {Form} form
 * @param {string} at
 */
export function sheetFields(form, at) {
  const last = readingOf(form, at);
  const understood = last?.read_as?.map((line) => h("li", {}, line));
  const notes = last?.notes.map(({ line, code, text }) =>
    h("li", { class: code !== "built_in" && "why" }, say("atLine", line, text)),
  );
  const isOutdated = last && last.request.crafter !== Boolean(form.get(`${at}/crafter`));
  const isPasted = Boolean(textOf(form, at).trim());
  return [
    form.text(`${at}/_sheet`, say("sheet"), { rows: 3, placeholder: say("sheetExample") }),
    row(button(form.keyOf(`${at}/_read`), say("readSheet"), () => read(form, at), { off: !isPasted })),
    isPasted && help(say("sheetReplaces")),
    h(
      "div",
      { id: form.keyOf(`${at}/_notes`), class: "notes", role: "status" },
      understood && [say(understood.length > 0 ? "readAs" : "nothingRead"), h("ul", { class: "read-as" }, understood)],
      notes && h("ul", {}, notes),
      isOutdated && h("p", { class: "why" }, say("crafterChanged")),
    ),
  ];
}
