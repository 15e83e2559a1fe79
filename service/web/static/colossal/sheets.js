// A hunter and their options from a pasted sheet. The service reads it.

import { Service } from "../play/api.js";
import { complaintAbout } from "../ui/complaints.js";
import { button, help, isSameName, row } from "../ui/controls.js";
import { afterRedraw, h, redraw } from "../ui/dom.js";
import { complaintOf } from "../ui/forms.js";
import { awaited } from "../ui/lookup.js";
import { say } from "../words/words.js";
import { keeper } from "./keeper.js";

/** @import { Schemas } from "../types.js" */

/** @typedef {import("../ui/forms.js").Form<unknown>} Form */
/** @typedef {{ request: { text: string, crafter: boolean }, count: number, notes: Schemas["ColossalSheet"]["notes"] }} Reading */
/** @typedef {{ id?: string, name?: string | null, meta?: string | null, _was?: string }} Item An option or a counter in a draft. */

/** @type {(form: Form, at: string) => string} */
const textOf = (form, at) => String(form.get(`${at}/_sheet`) ?? "");

/** @type {(form: Form, at: string) => Reading | undefined} The last reading, if the text has not changed since. */
function readingOf(form, at) {
  const last = /** @type {Reading | undefined} */ (form.get(`${at}/_reading`));
  return last?.request.text === textOf(form, at) ? last : undefined;
}

/**
 * Adds each item to a list of the draft. One whose name is there already replaces it in its place, or is left out.
 * @param {Form} form
 * @param {string} pointer
 * @param {{ id: string }[]} items
 * @param {boolean} replaces
 */
function merge(form, pointer, items, replaces) {
  const old = /** @type {Item[]} */ (form.list(pointer));
  const twins = old.map((each) => items.find(({ id }) => isSameName(id, (each.name ?? each.id ?? "").trim())));
  const kept = old.map((each, index) => {
    const { id, name, meta, _was } = each;
    return replaces && twins[index] ? { ...twins[index], id, name, meta, _was } : each;
  });
  if (items.length > 0) form.set(pointer, [...kept, ...items.filter((item) => !twins.includes(item))]);
}

/**
 * @param {Form} form
 * @param {string} at
 * @param {Schemas["ColossalSetupHunter"]} hunter
 * @param {boolean} replaces Otherwise only blank fields are filled in.
 */
function fillIn(form, at, { id, crafter, ap, ap_per_round, materials, humanity, counters }, replaces) {
  // A sheet that is silent on these two gives false and 0, which must not undo what was entered by hand.
  const given = { id, ap, ap_per_round, humanity, crafter: crafter || undefined, materials: materials || undefined };
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined && (replaces || form.read(`${at}/${name}`) === undefined)) form.set(`${at}/${name}`, value);
  }
  merge(form, `${at}/counters`, counters ?? [], replaces);
}

/**
 * @param {Form} form
 * @param {string} at The hunter's pointer.
 * @param {{ replaces?: boolean, inFight?: boolean }} manner In a fight, the hunter's own numbers stay as they are.
 * @returns {Promise<boolean>} Whether all of it was understood beyond doubt.
 */
async function read(form, at, { replaces = false, inFight = false }) {
  const request = { text: textOf(form, at), crafter: Boolean(form.get(`${at}/crafter`)) };
  redraw();
  try {
    const service = new Service("colossal-hunter", undefined, keeper.witness);
    const { hunter, options, notes } = await awaited(service.post("sheet", request));
    if (textOf(form, at) !== request.text) return false;
    if (hunter && !inFight) fillIn(form, at, hunter, replaces);
    merge(form, `${at}/options`, options, replaces);
    form.set(`${at}/_sheet`, request.text);
    request.crafter ||= Boolean(hunter?.crafter && !inFight);
    form.set(`${at}/_reading`, { request, count: options.length, notes });
    return notes.every(({ code }) => code === "built_in");
  } catch (error) {
    form.refuse(complaintAbout(error), () => `${at}/_sheet`);
    return false;
  } finally {
    redraw();
  }
}

/**
 * Sees that no pasted sheet is dropped in silence. One is read unasked only if the hunter has no options to lose.
 * @param {Form} form
 * @param {string[]} hunters Their pointers.
 * @returns {Promise<boolean>} False if there is something that the user should see first.
 */
export async function readPastedSheets(form, hunters) {
  for (const at of hunters) {
    if (!textOf(form, at).trim() || readingOf(form, at)) continue;
    if (form.list(`${at}/options`).length > 0 || form.get(`${at}/_was`)) {
      form.refuse(complaintOf([[`${at}/_sheet`, "sheetUnread"]]));
    } else if (await read(form, at, {})) continue;
    form.set(`${at}/_open`, true);
    afterRedraw(() => document.getElementById(form.keyOf(`${at}/_notes`))?.scrollIntoView({ block: "center" }));
    return false;
  }
  return true;
}

/**
 * @param {Form} form
 * @param {string} at
 * @param {boolean} inFight
 */
export function sheetFields(form, at, inFight) {
  const last = readingOf(form, at);
  const notes = last?.notes.map(({ line, code, text }) =>
    h("li", { class: code !== "built_in" && "why" }, say("atLine", line, text)),
  );
  const readIt = () => read(form, at, { replaces: true, inFight });
  const isOutdated = last && last.request.crafter !== Boolean(form.get(`${at}/crafter`));
  return [
    form.text(`${at}/_sheet`, say(inFight ? "sheetOfOptions" : "sheet"), { rows: 3, placeholder: say("sheetExample") }),
    row(button(form.keyOf(`${at}/_read`), say("readSheet"), readIt, { off: !textOf(form, at).trim() })),
    textOf(form, at).trim() && form.list(`${at}/options`).length > 0 && help(say("sheetReplaces")),
    h(
      "div",
      { id: form.keyOf(`${at}/_notes`), class: "notes", role: "status" },
      last && [say("optionsRead", last.count), h("ul", {}, notes)],
      isOutdated && h("p", { class: "why" }, say("crafterChanged")),
    ),
  ];
}
