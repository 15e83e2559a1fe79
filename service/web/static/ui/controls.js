// The page's ordinary controls. Each has a `data-key` that stays the same across redraws.

import { draft } from "../play/storage.js";
import { h } from "./dom.js";

/** @import { Content, Props } from "./dom.js" */

/**
 * A button that is `off` does nothing. It is not disabled, because a disabled button drops the keyboard's focus.
 * @param {string} key
 * @param {Content} label
 * @param {() => unknown} action
 * @param {Props & { off?: boolean }} [props]
 */
export function button(key, label, action, { off, ...props } = {}) {
  const onclick = () => off || action();
  return h("button", { type: "button", "data-key": key, "aria-disabled": off && "true", onclick, ...props }, label);
}

/**
 * @param {string} key
 * @param {Content} label
 * @param {boolean} pressed
 * @param {() => unknown} action
 * @param {Props} [props]
 */
export const toggle = (key, label, pressed, action, props = {}) =>
  button(key, label, action, { "aria-pressed": String(pressed), ...props });

/**
 * @param {string} key
 * @param {Content} label
 * @param {Props} [props]
 */
export const submit = (key, label, props = {}) =>
  h("button", { type: "submit", "data-key": key, class: "primary", ...props }, label);

/**
 * @param {string} key
 * @param {() => unknown} action
 * @param {...Content} children
 */
export function form(key, action, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    action();
  };
  return h("form", { key, autocomplete: "off", onsubmit }, children);
}

/**
 * @param {string} key
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Props} [props] With `rows`, it is a text area, which Ctrl+Enter submits.
 */
export function input(key, value, change, props = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change(target.value);
  /** @param {KeyboardEvent & { target: HTMLTextAreaElement }} event */
  const onkeydown = ({ key, ctrlKey, metaKey, target }) =>
    key === "Enter" && (ctrlKey || metaKey) && target.form?.requestSubmit();
  const shared = { "data-key": key, value, oninput, spellcheck: "false", autocapitalize: "off" };
  return props.rows ? h("textarea", { ...shared, onkeydown, ...props }) : h("input", { ...shared, ...props });
}

/**
 * @param {string} key
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {Props} [props]
 */
export function tick(key, checked, change, props = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => change(target.checked);
  return h("input", { type: "checkbox", "data-key": key, checked, onchange, ...props });
}

/**
 * @param {string} key
 * @param {Content} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export const checkbox = (key, label, checked, change) =>
  h("label", { key, class: "check" }, tick(key, checked, change), label);

/**
 * @param {string} key
 * @param {string[][]} choices Each a value and its label.
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Props} [props]
 */
export function select(key, choices, value, change, props = {}) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => change(target.value);
  const options = choices.map(([each, label]) => h("option", { key: each, value: each }, label));
  return h("select", { "data-key": key, value, onchange, ...props }, options);
}

/**
 * @param {string} key
 * @param {Content} title
 * @param {boolean} open
 * @param {(open: boolean) => unknown} change
 * @param {() => Content} content Described only while it is open.
 */
export function fold(key, title, open, change, content) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    event.preventDefault();
    change(!open);
  };
  return h(
    "details",
    { key, open, class: "fold" },
    h("summary", { "data-key": key, onclick }, title),
    open && content(),
  );
}

const folds = draft("folds", /** @type {Record<string, boolean>} */ ({}), { follows: false });

/**
 * A folding panel that stays as the user left it.
 * @param {string} key
 * @param {Content} title
 * @param {() => Content} content
 */
export const panel = (key, title, content) =>
  fold(key, title, folds.value[key] ?? false, (open) => folds.set({ ...folds.value, [key]: open }), content);

/** @type {(label: Content, control: Content, props?: Props) => Content} */
export const labelled = (label, control, props = {}) => h("label", props, label, control);

/** @param {...Content} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** @param {...Content} children */
export const help = (...children) => h("p", { class: "help" }, children);

/** @type {(id: string, title: Content, ...children: Content[]) => Content} */
export const section = (id, title, ...children) => h("section", { id }, h("h2", {}, title), children);

/** @param {{ id: string, name?: string | null }} piece */
export const nameOf = (piece) => piece.name ?? piece.id;

/** @type {(one: string, other: string) => boolean} Names that differ only in case or width count as one. */
export const isSameName = (one, other) => one.normalize("NFKC").toLowerCase() === other.normalize("NFKC").toLowerCase();

/** @param {number} chance It is never rounded to 0% or 100%. */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-9 ? ">99%" : `${rounded}%`;
}
