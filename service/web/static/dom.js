// Building the page. Strings only ever become text nodes, so no name can turn into markup.

export const byId = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// A control's `key` stays the same across redraws, so that the keyboard's focus can be put back.
export const button = (key, label, onclick, attributes = {}) =>
  el("button", { type: "button", "data-key": key, onclick: () => onclick(), ...attributes }, label);

export const toggle = (key, label, pressed, onclick, attributes = {}) =>
  button(key, label, onclick, { "aria-pressed": String(pressed), ...attributes });

export const tick = (key, checked, onchange, attributes = {}) =>
  el("input", { type: "checkbox", "data-key": key, checked, onchange: (event) => onchange(event.target.checked), ...attributes });

export const checkbox = (key, label, checked, onchange) => el("label", { class: "check" }, tick(key, checked, onchange), label);

export const select = (key, choices, chosen, onchange) =>
  el(
    "select",
    { "data-key": key, onchange: (event) => onchange(event.target.value) },
    choices.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );

export const labelled = (label, control) => el("label", {}, label, control);
export const row = (...children) => el("div", { class: "row" }, children);
export const help = (text) => el("p", { class: "help" }, text);
export const section = (title, ...children) => el("section", {}, el("h2", {}, title), children);
export const nameOf = (piece) => piece.name ?? piece.id;

export function keepingFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused.isConnected || !focused.dataset.key) return;
  const twin = document.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]:not(.unlikely, :disabled)`);
  const next = twin ?? document.querySelector("#controls .primary") ?? document.querySelector("#controls button");
  next?.focus({ preventScroll: true });
}
