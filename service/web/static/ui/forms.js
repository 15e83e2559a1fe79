// A form whose draft has the shape of a request. Its fields are named by JSON Pointers, as the service's problems are,
// so each problem is shown at its field.

import { say } from "../words/words.js";
import { Complaint } from "./complaints.js";
import { checkbox, input, select } from "./controls.js";
import { afterRedraw, focus, h, redraw } from "./dom.js";

/** @import { Content, Props } from "./dom.js" */
/** @import { Word } from "../words/words.js" */

/** @type {Record<string, Word>} The service words these problems for a programmer, so the page rewords them. */
const FOR_PLAYERS = {
  duplicate_id: "nameUsedTwice",
  must_start_on_ground: "mustStartOnGround",
  altitudes_need_marker: "altitudesNeedMarker",
};

/** @param {string} typed */
const narrowed = (typed) => typed.normalize("NFKC").replace(/[−ー]/, "-").trim();

/**
 * A draft keeps a number as it was typed. What is no number goes to the service as text, to be refused there.
 * @param {string} typed
 */
function numberIn(typed) {
  const text = narrowed(typed);
  return /^[+-]?\d+$/.test(text) ? Number(text) : text || undefined;
}

/**
 * Leaves out what is blank, and the form's own notes, whose names start with `_`.
 * @param {unknown} value
 * @returns {unknown}
 */
export function cleaned(value) {
  if (typeof value === "string") return value.trim() || undefined;
  if (Array.isArray(value)) return value.map(cleaned);
  if (!value || typeof value !== "object") return value;
  if ("_typed" in value) return numberIn(String(value._typed));
  const entries = Object.entries(value).map(([key, item]) => [key, key.startsWith("_") ? undefined : cleaned(item)]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/**
 * @param {unknown} tree
 * @param {string[]} keys
 * @param {unknown} value
 * @returns {unknown}
 */
function changed(tree, [key, ...rest], value) {
  if (key === undefined) return value;
  const branch = changed(Object(tree)[key], rest, value);
  return Array.isArray(tree) ? tree.with(Number(key), branch) : { ...Object(tree), [key]: branch };
}

/**
 * The pointers of the numbers that were typed with a plus or a minus.
 * @param {unknown} tree
 * @returns {string[]}
 */
function signedIn(tree, pointer = "") {
  if (!tree || typeof tree !== "object") return [];
  if ("_typed" in tree) return /^[+-]\d+$/.test(narrowed(String(tree._typed))) ? [pointer] : [];
  return Object.entries(tree).flatMap(([key, item]) => (key[0] === "_" ? [] : signedIn(item, `${pointer}/${key}`)));
}

/**
 * A complaint about what the service would accept, but the user cannot have meant.
 * @param {[pointer: string, word: Word][]} slips
 */
export const complaintOf = (slips) =>
  new Complaint(say("notAccepted"), { problems: slips.map(([pointer, code]) => ({ pointer, code, text: say(code) })) });

/** @param {string} pointer */
const keysOf = (pointer) => pointer.split("/").slice(1);

/** @template [T=Record<string, number>] What the draft is, once read. */
export class Form {
  #key;
  #store;
  /** @type {{ pointer: string | undefined, text: string }[]} */
  #problems = [];
  /** The pointers of the fields described since the last `complaints`. */
  #described = new Set();

  /**
   * @param {string} key
   * @param {unknown} draft
   * @param {{ value: unknown, set(value: unknown): void }} [store] Keeps the draft, if it is to outlive the page.
   */
  constructor(key, draft, store) {
    this.#key = key;
    this.#store = store ?? {
      value: draft,
      set(value) {
        this.value = value;
      },
    };
  }

  read(pointer = "") {
    return /** @type {T} */ (cleaned(this.get(pointer)));
  }

  signed() {
    return signedIn(this.#store.value);
  }

  /** @param {unknown} draft */
  reset(draft) {
    this.#store.set(draft);
    this.#problems = [];
    redraw();
  }

  /**
   * @param {string} pointer
   * @returns {unknown}
   */
  get(pointer) {
    return keysOf(pointer).reduce((tree, key) => Object(tree)[key], this.#store.value);
  }

  /**
   * @param {string} pointer
   * @param {unknown} value
   */
  set(pointer, value) {
    this.#store.set(changed(this.#store.value, keysOf(pointer), value));
    this.#problems = this.#problems.filter((problem) => !`${problem.pointer}/`.startsWith(`${pointer}/`));
    redraw();
  }

  /**
   * @param {string} pointer
   * @returns {unknown[]}
   */
  list(pointer) {
    const list = this.get(pointer);
    return Array.isArray(list) ? list : [];
  }

  /**
   * @param {string} pointer
   * @param {object} item
   */
  add(pointer, item) {
    const list = this.list(pointer);
    this.set(pointer, [...list, item]);
    afterRedraw(() => focus(`input[data-key^="${this.keyOf(pointer)}/${list.length}/"]`));
  }

  /**
   * @param {string} pointer
   * @param {number} index
   */
  remove(pointer, index) {
    this.set(pointer, this.list(pointer).toSpliced(index, 1));
    afterRedraw(() => focus(`[data-key="${this.keyOf(pointer)}/_add"]`));
  }

  /** @param {string} pointer */
  keyOf(pointer) {
    return this.#key + pointer;
  }

  /**
   * @param {Complaint | undefined} complaint
   * @param {(pointer: string) => string | undefined} [inDraft] Where a place in the request is in the draft.
   */
  complain(complaint, inDraft = (pointer) => pointer) {
    const placed = complaint?.problems.map(({ pointer, code, text }) => {
      const word = FOR_PLAYERS[code];
      return { pointer: inDraft(pointer), text: word ? say(word) : text };
    });
    this.#problems = placed?.length ? placed : complaint ? [{ pointer: undefined, text: complaint.message }] : [];
  }

  /**
   * Complains, and takes the user to the first problem.
   * @param {Complaint} complaint
   * @param {(pointer: string) => string | undefined} [inDraft]
   */
  refuse(complaint, inDraft) {
    this.complain(complaint, inDraft);
    afterRedraw(() =>
      focus(`[data-key^="${this.#key}/"][aria-invalid], dialog .problem, [data-form="${this.#key}"] .problem`),
    );
  }

  /** @param {string} pointer */
  hasProblemIn(pointer) {
    return this.#problems.some((problem) => problem.pointer?.startsWith(`${pointer}/`));
  }

  /**
   * The problems of a place that is no single field, such as a list or an area.
   * @param {string} pointer
   */
  problemsAt(pointer) {
    this.#described.add(pointer);
    const here = this.#problems.filter((problem) => problem.pointer === pointer);
    return here.map(({ text }) => h("span", { class: "problem", tabindex: -1 }, text));
  }

  /**
   * The problems within an item that has no fields of its own.
   * @param {string} item
   */
  problemsUnder(item) {
    const pointers = new Set(this.#problems.map(({ pointer = "" }) => pointer));
    return [...pointers].filter((each) => each.startsWith(`${item}/`)).map((each) => this.problemsAt(each));
  }

  /** The problems that no field has shown. It comes last in a form. */
  complaints() {
    const rest = this.#problems.filter(({ pointer }) => !this.#described.has(pointer));
    this.#described.clear();
    return h(
      "div",
      { class: "complaint", role: "alert", "data-form": this.#key },
      rest.map(({ text }) => h("p", { class: "problem", tabindex: -1 }, text)),
    );
  }

  /**
   * @param {string} pointer
   * @param {string} label
   * @param {string} kind
   * @param {(key: string, props: Props) => Content} control
   */
  #field(pointer, label, kind, control) {
    const problems = this.problemsAt(pointer);
    const props = { "aria-invalid": problems.length > 0 && "true" };
    return h("label", { key: pointer, class: kind }, label, control(this.keyOf(pointer), props), problems);
  }

  /**
   * @param {string} pointer
   * @param {string} label
   * @param {Props} [more]
   */
  text(pointer, label, more = {}) {
    const value = String(this.get(pointer) ?? "");
    return this.#field(pointer, label, "wide", (key, props) =>
      input(key, value, (text) => this.set(pointer, text), { ...props, ...more }),
    );
  }

  /**
   * @param {string} pointer
   * @param {string} label
   * @param {Props & { signed?: boolean }} [more] A signed number gets the full keyboard: a number pad has no minus.
   */
  number(pointer, label, { signed = false, ...more } = {}) {
    const given = this.get(pointer) ?? "";
    const value = String(Object(given)._typed ?? given);
    return this.#field(pointer, label, "number", (key, props) =>
      input(key, value, (_typed) => this.set(pointer, { _typed }), {
        ...props,
        ...more,
        inputmode: !signed && "numeric",
      }),
    );
  }

  /**
   * @param {string} pointer
   * @param {string} label
   * @param {string[][]} choices The first is shown until another is chosen.
   */
  choice(pointer, label, choices) {
    const value = String(this.get(pointer) ?? choices[0]?.[0]);
    return this.#field(pointer, label, "", (key, props) =>
      select(key, choices, value, (each) => this.set(pointer, each), props),
    );
  }

  /**
   * @param {string} pointer
   * @param {string} label
   */
  tick(pointer, label, initially = false) {
    return checkbox(this.keyOf(pointer), label, Boolean(this.get(pointer) ?? initially), (on) => this.set(pointer, on));
  }
}
