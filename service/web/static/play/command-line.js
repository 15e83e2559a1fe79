// A typed line, which the service reads, and the service's examples of such lines.

import { button, form, help, input, labelled, panel, row, submit } from "../ui/controls.js";
import { focus, h, redraw } from "../ui/dom.js";
import { say } from "../words/words.js";
import { outcomeOf, withEntries } from "./steps.js";

/** @import { Keeper } from "./keeper.js" */
/** @import { Action, Game } from "../types.js" */

/**
 * @typedef {object} Box
 * @property {string} text
 * @property {string[]} unplayed The lines that came back while the box held another.
 * @property {number} refusals
 */

/** @type {Record<Game, Box>} */
const boxes = {
  "deep-sea-adventure": { text: "", unplayed: [], refusals: 0 },
  "colossal-hunter": { text: "", unplayed: [], refusals: 0 },
};
let linesSent = 0;

/**
 * A line leaves the box when it is sent, so that the next can be typed at once. It comes back if it is not played.
 * @param {Keeper} keeper
 * @param {(action: Action) => void} [check]
 */
async function send(keeper, check) {
  const box = boxes[keeper.game];
  const { text, refusals } = box;
  if (!text.trim()) return;
  box.text = "";
  linesSent += 1;
  const ruled = withEntries(keeper);
  const isPlayed = await keeper.advance(`line ${linesSent}`, async (service, view) => {
    // This line was meant to follow one that has been refused.
    if (box.refusals !== refusals) return undefined;
    // Nothing may be drawn until the line has been merged with the fields.
    const verdict = await service.post("command", { state: view.state, text, draw: false });
    const action = verdict.action ?? verdict.meant;
    if (action) check?.(action);
    return action && keeper.entering.keyOf(action) ? ruled(service, view, [action]) : outcomeOf(view, verdict);
  });
  if (isPlayed) return;
  if (box.refusals === refusals) box.refusals += 1;
  if (box.text) box.unplayed.push(text);
  else box.text = text;
  redraw();
}

/**
 * @param {Keeper<{ examples?: { text: string, command: string }[] }>} keeper
 * @param {(action: Action) => void} [check] Throws a complaint about an action that the page does not allow.
 */
export function commandLine(keeper, check) {
  const box = boxes[keeper.game];
  /** @param {string} text */
  function edit(text) {
    box.text = text;
    focus("[data-key=command]");
  }
  const unplayed = box.unplayed.map((text, index) =>
    button(`unplayed-${index}`, text, () => {
      box.unplayed.splice(index, 1, ...(box.text ? [box.text] : []));
      edit(text);
    }),
  );
  const dismiss = button("dismiss-unplayed", "×", () => (box.unplayed = []), {
    class: "quiet",
    "aria-label": say("dismiss"),
  });
  const samples = () =>
    keeper.look.examples?.map(({ text, command }, index) =>
      button(`example-${index}`, [text, h("small", {}, command)], () => edit(command), { class: "example" }),
    );
  const line = input("command", box.text, (text) => (box.text = text), { enterkeyhint: "send" });
  const sendButton = submit("send-command", say("send"), { class: false });
  return h(
    "section",
    { id: "command-line" },
    form(
      "command",
      () => send(keeper, check),
      row(labelled(say("command"), line, { class: "wide title" }), sendButton),
    ),
    unplayed.length > 0 && h("div", { id: "unplayed" }, help(say("unplayed")), row(unplayed, dismiss)),
    panel("examples", say("examples"), () => h("div", { id: "examples" }, samples())),
  );
}
