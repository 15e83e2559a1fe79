// Turns a piece's form into actions. Only what was edited is sent, so the rest stays as the fight has it by then.

import { differ } from "../play/entries.js";
import { isSameName, nameOf } from "../ui/controls.js";

/** @import { Form } from "../ui/forms.js" */
/** @import { Word } from "../words/words.js" */
/** @import { Schemas } from "../types.js" */

/** @typedef {Schemas["ColossalHunter"]} Hunter */
/** @typedef {Schemas["ColossalPart"]} Part */
/** @typedef {{ id: string, name?: string | null }} Named */

/**
 * @typedef {object} Plan
 * @property {{ action: Schemas["ColossalAction"], places: string[][] }[]} deeds `places` pairs a pointer in the action with its pointer in the form.
 * @property {[pointer: string, word: Word][]} slips If there is any, nothing is sent.
 */

/**
 * A piece as its form holds it. `_was` tells it from a new one, and its name is edited apart from its id.
 * @template {Named} T
 * @param {T} piece
 */
export const draftOf = (piece) => ({ ...piece, name: nameOf(piece), _was: piece.id });

/**
 * @param {Plan} plan
 * @param {string} pointer
 * @param {string | undefined} name
 * @param {Named[]} others
 */
function checkName({ slips }, pointer, name, others) {
  if (!name) slips.push([pointer, "cannotBeBlank"]);
  else if (others.some((other) => isSameName(nameOf(other) ?? "", name))) slips.push([pointer, "nameUsedTwice"]);
}

/**
 * A new piece's name is its id, unless a piece that has been renamed still has that id.
 * @template {Named} T
 * @param {T} piece
 * @param {Named[]} others
 */
function withFreeId(piece, others) {
  let { id } = piece;
  for (let count = 2; others.some((other) => other.id === id); count += 1) id = `${piece.id} ${count}`;
  return id === piece.id ? piece : { ...piece, id, name: piece.id };
}

/**
 * A new hunter gets their AP back each round unless the form says otherwise, as one from a sheet or a line does.
 * @param {Schemas["ColossalSetupHunter"]} hunter
 */
export const withApEachRound = (hunter) => ({
  // AP that is no number is refused at its own field only.
  ap_per_round: Number.isInteger(hunter.ap) ? hunter.ap : undefined,
  ...hunter,
});

/**
 * @template {Named} T
 * @param {Form<T>} form
 * @param {Named[]} others
 * @param {(piece: T) => Schemas["ColossalAction"]} add
 * @param {string} pointer Where the piece is in the action.
 */
export function additionOf(form, others, add, pointer) {
  /** @type {Plan} */
  const plan = { deeds: [{ action: add(withFreeId(form.read(), others)), places: [[pointer, ""]] }], slips: [] };
  checkName(plan, "/id", form.read().id, others);
  return plan;
}

/**
 * The edits to a piece's own fields. A number that is typed with a sign is a change, where the action can make one.
 * @template {Hunter | Part} T
 * @param {Form<T>} form
 * @param {T} before
 * @param {Named[]} pieces All of its kind in the fight.
 * @param {{ set: (keyof T & string)[], changed: (keyof T & string)[] }} names
 */
function adjustmentOf(form, before, pieces, { set, changed }) {
  const after = form.read();
  const signed = form.signed();
  /** @type {Plan} */
  const plan = { deeds: [], slips: [] };
  const relative = changed.filter((name) => signed.includes(`/${name}`));
  const edited = [...set, ...changed].filter((name) => !relative.includes(name) && differ(before[name], after[name]));
  for (const name of edited) if (after[name] === undefined) plan.slips.push([`/${name}`, "cannotBeBlank"]);
  for (const pointer of signed) {
    const takesSign = relative.some((name) => pointer === `/${name}`) || /^\/counters\/|\/bonus$/.test(pointer);
    if (!takesSign) plan.slips.push([pointer, "takesNoSign"]);
  }
  const others = pieces.filter(({ id }) => id !== before.id);
  if (after.name && after.name !== before.name) checkName(plan, "/name", after.name, others);
  return {
    plan,
    fields: Object.fromEntries(edited.map((name) => [name, after[name]])),
    changes: relative.map((name) => ({ of: String(name), by: Number(after[name]) })),
  };
}

/**
 * Leaves out the lists that are empty.
 * @template {Record<string, unknown[]>} T
 * @param {T} lists
 */
const filled = (lists) =>
  /** @type {Partial<T>} */ (Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)));

/**
 * @param {Form<Part>} form
 * @param {Part} before
 * @param {Part[]} parts
 */
export function partEdits(form, before, parts) {
  const { plan, fields, changes } = adjustmentOf(form, before, parts, {
    set: ["name", "at"],
    changed: ["target_number", "hp"],
  });
  const { hidden } = form.read();
  /** @type {Pick<Schemas["ColossalAdjustPart"], "hidden">} */
  const secrecy = differ(hidden, before.hidden) ? { hidden: hidden ?? "none" } : {};
  const edits = { ...fields, ...secrecy, ...filled({ changes }) };
  if (differ(edits, {})) plan.deeds.push({ action: { type: "adjust_part", part: before.id, ...edits }, places: [] });
  return plan;
}

/**
 * @param {Form<Hunter>} form
 * @param {Hunter} before
 * @param {Hunter[]} hunters
 */
export function hunterEdits(form, before, hunters) {
  const { plan, fields, changes } = adjustmentOf(form, before, hunters, {
    set: ["name", "crafter", "at", "ap_per_round", "limit_break"],
    changed: ["ap", "materials", "humanity"],
  });
  const [old, now] = [before.counters ?? [], form.read().counters ?? []];
  /** @type {Schemas["ColossalCounter"][]} */
  const counters = [];
  /** @type {string[][]} */
  const places = [];
  /** @type {Map<string, string>} */
  const renamed = new Map();
  for (const [index, { id, value }] of now.entries()) {
    const at = `/counters/${index}`;
    const was = old.find((each) => each.id === form.get(`${at}/_was`));
    const isChange = was && form.signed().includes(`${at}/value`);
    if (id !== was?.id) checkName(plan, `${at}/id`, id, now.toSpliced(index, 1));
    if (was) renamed.set(was.id, id);
    if (isChange) changes.push({ of: id, by: value });
    const counter = { id, value: isChange ? was.value : value };
    if (differ(counter, was)) places.push([`/counters/${counters.push(counter) - 1}`, at]);
  }
  const remove_counters = old.map(({ id }) => id).filter((id) => !now.some((each) => each.id === id));
  const edits = { ...fields, ...filled({ counters, remove_counters, changes }) };
  if (differ(edits, {})) plan.deeds.push({ action: { type: "adjust_hunter", hunter: before.id, ...edits }, places });
  optionEdits(plan, form, before, hunters.find(({ id }) => id === before.id)?.options ?? [], renamed);
  return plan;
}

/**
 * An option keeps its id when it is renamed, so the service keeps its place and its uses.
 * @param {Plan} plan
 * @param {Form<Hunter>} form
 * @param {Hunter} before
 * @param {Named[]} inFight The hunter's options now, which another tab may have added to.
 * @param {Map<string, string>} renamed The counters' new names, which the options' costs follow.
 */
function optionEdits(plan, form, before, inFight, renamed) {
  const hunter = before.id;
  const { options = [] } = form.read();
  const sources = options.map((_, index) => before.options.find(({ id }) => id === form.get(`/options/${index}/_was`)));
  const gone = before.options.filter((option) => !sources.includes(option));
  for (const { id } of gone) plan.deeds.push({ action: { type: "remove_option", hunter, option: id }, places: [] });
  const unseen = inFight.filter(({ id }) => !before.options.some((each) => each.id === id));
  const staying = inFight.filter(({ id }) => !gone.some((each) => each.id === id));
  for (const [index, typed] of options.entries()) {
    const [at, was] = [`/options/${index}`, sources[index]];
    const costs = typed.costs?.map((cost) => ({ ...cost, counter: renamed.get(cost.counter) ?? cost.counter }));
    const option = { ...typed, costs };
    if (!differ(option, was)) continue;
    const others = [...options.toSpliced(index, 1), ...unseen];
    if (!was) checkName(plan, `${at}/id`, option.id, others);
    else if (option.name !== was.name) checkName(plan, `${at}/name`, option.name ?? undefined, others);
    const named = was
      ? { ...option, name: option.name === option.id ? undefined : option.name }
      : withFreeId(option, staying);
    const new_option = { ...named, used: undefined, used_in_fight: undefined };
    plan.deeds.push({ action: { type: "set_option", hunter, new_option }, places: [["/new_option", at]] });
  }
}
