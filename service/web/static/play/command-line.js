// A typed line, which the service reads, and the service's examples of such lines.

import { button, form, input, labelled, panel, row, submit } from "../ui/controls.js";
import { focus, h, redraw } from "../ui/dom.js";
import { say } from "../words/words.js";
import { outcomeOf } from "./steps.js";

/** @import { Keeper } from "./keeper.js" */
/** @import { Action, Game } from "../types.js" */

const LONGEST_LINE = 300;

/** @type {Record<Game, string>} */
const lines = { "deep-sea-adventure": "", "colossal-hunter": "" };

/**
 * @param {Keeper<{ examples?: { text: string, command: string }[] }>} keeper
 * @param {(action: Action) => Action} completed Adds what was entered elsewhere for the line's action, or refuses it.
 */
export function commandLine(keeper, completed) {
  const { game } = keeper;
  async function send() {
    const text = lines[game];
    if (!text.trim()) return;
    const isTaken = await keeper.advance(`command ${text}`, async (service, view) => {
      const { state } = view;
      const verdict = await service.post("command", { state, text });
      const whole = verdict.action && completed(verdict.action);
      if (!whole || whole === verdict.action) return outcomeOf(view, verdict);
      // If the line is legal without drawing, it gave its own dice or values, and those win.
      const { action: given } = await service.post("command", { state, text, draw: false });
      return outcomeOf(view, await service.post("adjudicate", { state, action: { ...whole, ...given } }));
    });
    // The next line may have been begun while this one was on its way.
    if (isTaken && lines[game].startsWith(text)) type(lines[game].slice(text.length));
  }
  /** @param {string} text */
  function type(text) {
    lines[game] = text;
    redraw();
  }
  const samples = () =>
    keeper.look.examples?.map(({ text, command }, index) => {
      const edit = () => {
        type(command);
        focus("[data-key=command]");
      };
      return button(`example-${index}`, [text, h("small", {}, command)], edit, { class: "example" });
    });
  const line = input("command", lines[game], type, { maxlength: LONGEST_LINE, enterkeyhint: "send" });
  const sendButton = submit("send-command", say("send"), { class: false });
  return h(
    "section",
    { id: "command-line" },
    form("command", send, row(labelled(say("command"), line, { class: "wide title" }), sendButton)),
    panel("examples", say("examples"), () => h("div", { id: "examples" }, samples())),
  );
}
