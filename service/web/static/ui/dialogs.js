// Forms and questions that stand in front of the page. Escape closes the topmost, and the focus goes back.

import { say } from "../words/words.js";
import { button, row } from "./controls.js";
import { h, redraw } from "./dom.js";

/** @import { Content } from "./dom.js" */

/** @typedef {(byButton: boolean) => void} GiveUp Called if the user leaves, by the Cancel button or by Escape. */

class Dialog {
  /** @type {{ title: string, content: () => Content, giveUp?: GiveUp } | undefined} */
  #shown;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /**
   * @param {string} title
   * @param {() => Content} content
   * @param {GiveUp} [giveUp]
   */
  open(title, content, giveUp) {
    this.#shown = { title, content, giveUp };
    redraw();
  }

  close() {
    this.#shown = undefined;
    document.querySelector(/** @type {"dialog"} */ (`dialog#${this.id}`))?.close();
    redraw();
  }

  cancel(byButton = false) {
    this.#shown?.giveUp?.(byButton);
    this.close();
  }

  get isOpen() {
    return Boolean(this.#shown);
  }

  /** @param {Content} [sign] While a dialog is open, nothing outside it can be pressed, so a sign must be in it. */
  describe(sign) {
    const shown = this.#shown;
    const props = {
      id: this.id,
      "aria-labelledby": `${this.id}-title`,
      /** @param {{ target: HTMLDialogElement }} event */
      onclose: ({ target }) => target.open || !shown || this.cancel(),
      /** @param {HTMLDialogElement} element */
      after: (element) => shown && !element.open && element.showModal(),
    };
    return h("dialog", props, shown && [h("h2", { id: `${this.id}-title` }, shown.title), shown.content(), sign]);
  }
}

export const dialog = new Dialog("dialog");
export const question = new Dialog("question");

/**
 * The foot of a form in the dialog.
 * @param {...Content} buttons
 */
export const foot = (...buttons) =>
  h(
    "div",
    { class: "row foot" },
    buttons,
    button("cancel", say("cancel"), () => dialog.cancel(true)),
  );

/**
 * @param {string} text
 * @param {string} label Of the button that goes ahead.
 * @param {() => unknown} action
 */
export function askFirst(text, label, action) {
  const goAhead = () => {
    question.close();
    action();
  };
  question.open(text, () =>
    row(
      button("yes", label, goAhead, { class: "danger" }),
      button("no", say("cancel"), () => question.close(), { autofocus: true }),
    ),
  );
}
