// A typed line, which the service reads, and the service's examples of such lines.

import { button, form, help, input, labelled, panel, row, submit } from "../ui/controls.js";
import { focus, h, redraw } from "../ui/dom.js";
import { say } from "../words/words.js";
import { outcomeOf, withEntries } from "./steps.js";
import { draft } from "./storage.js";

/** @import { Keeper } from "./keeper.js" */
/** @import { Action, Game } from "../types.js" */

/**
 * @typedef {object} Box
 * @property {string} text
 * @property {string[]} unplayed The lines that came back while the box held another.
 */

const boxes = draft("lines", /** @type {Partial<Record<Game, Box>>} */ ({}), { follows: false });
const refusals = { "deep-sea-adventure": 0, "colossal-hunter": 0 };
let linesSent = 0;

/** @type {(game: Game) => Box} */
const boxOf = (game) => boxes.value[game] ?? { text: "", unplayed: [] };

/** @type {(game: Game, change: Partial<Box>) => void} */
const keep = (game, change) => boxes.set({ ...boxes.value, [game]: { ...boxOf(game), ...change } });

/**
 * A line leaves the box when it is sent, so that the next can be typed at once. It comes back if it is not played.
 * @param {Keeper} keeper
 * @param {(action: Action) => void} [check]
 */
async function send(keeper, check) {
  const { game } = keeper;
  const [{ text }, refusedBefore] = [boxOf(game), refusals[game]];
  if (!text.trim()) return;
  keep(game, { text: "" });
  linesSent += 1;
  const ruled = withEntries(keeper);
  const isPlayed = await keeper.advance(`line ${linesSent}`, async (service, view) => {
    // This line was meant to follow one that has been refused.
    if (refusals[game] !== refusedBefore) return undefined;
    // Nothing may be drawn until the line has been merged with the fields.
    const verdict = await service.post("command", { state: view.state, text, draw: false });
    const action = verdict.action ?? verdict.meant;
    if (action) check?.(action);
    return action && keeper.entering.keyOf(action) ? ruled(service, view, [action]) : outcomeOf(view, verdict);
  });
  if (isPlayed) return;
  if (refusals[game] === refusedBefore) refusals[game] += 1;
  const box = boxOf(game);
  keep(game, box.text ? { unplayed: [...box.unplayed, text] } : { text });
  redraw();
}

/**
 * @param {Keeper<{ examples?: { text: string, command: string }[] }>} keeper
 * @param {(action: Action) => void} [check] Throws a complaint about an action that the page does not allow.
 */
export function commandLine(keeper, check) {
  const { game } = keeper;
  const box = boxOf(game);
  /** @param {string} text */
  function edit(text) {
    keep(game, { text });
    focus("[data-key=command]");
  }
  const unplayed = box.unplayed.map((text, index) =>
    button(`unplayed-${index}`, text, () => {
      keep(game, { unplayed: box.unplayed.toSpliced(index, 1, ...(box.text ? [box.text] : [])) });
      edit(text);
    }),
  );
  const dismiss = button("dismiss-unplayed", "×", () => keep(game, { unplayed: [] }), {
    class: "quiet",
    "aria-label": say("dismiss"),
  });
  const samples = () =>
    keeper.look.examples?.map(({ text, command }, index) =>
      button(`example-${index}`, [text, h("small", {}, command)], () => edit(command), { class: "example" }),
    );
  const line = input("command", box.text, (text) => keep(game, { text }), { enterkeyhint: "send" });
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
