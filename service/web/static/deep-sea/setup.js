// The form that starts a game of Deep Sea Adventure.

import { start } from "../play/steps.js";
import { draft } from "../play/storage.js";
import { button, checkbox, form, help, input, isSameName, labelled, row, submit } from "../ui/controls.js";
import { dialog, foot } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { Form } from "../ui/forms.js";
import { Lookup } from "../ui/lookup.js";
import { say } from "../words/words.js";
import { keeper, playersIn, service } from "./keeper.js";

/** @import { Complaint } from "../ui/complaints.js" */
/** @import { Problem, Schemas } from "../types.js" */

/**
 * @typedef {object} Divers
 * @property {string} [names]
 * @property {Schemas["DeepSeaSetupRules"]} rules
 * @property {string[]} [botNames]
 * @property {string[]} [bots] Earlier releases stored the bots' seats instead of their names.
 */

const divers = draft("divers", /** @type {Divers} */ ({ rules: {} }));
const chosenSettings = new Form("divers", undefined, divers);
/** @type {Lookup<Schemas["GameEntry"] | undefined>} */
const hosting = new Lookup();
/** @type {string[]} */
let complaints = [];

/** @param {Partial<Divers>} change */
const keep = (change) =>
  divers.set({ names: divers.value.names, rules: divers.value.rules, botNames: botNames(), ...change });
const names = () => divers.value.names ?? say("samplePlayers");
const botNames = () =>
  divers.value.botNames ?? playersIn(names()).flatMap(({ id, name }) => (divers.value.bots?.includes(id) ? name : []));

/** @param {Problem} problem */
function worded({ pointer, text }) {
  const seat = pointer.match(/^\/players\/(\d+)/)?.[1];
  if (seat) return say("aboutPlayer", Number(seat) + 1, text);
  const seats = hosting.last?.seats;
  if (pointer !== "/players" || !seats) return text;
  return say("howManyDivers", playersIn(names()).length, seats.usual, seats.most, seats.least);
}

async function begin() {
  const players = playersIn(names());
  const bots = players.filter(({ name }) => botNames().includes(name)).map(({ id }) => id);
  complaints = players.flatMap(({ name }, seat) =>
    players.slice(0, seat).some((other) => isSameName(other.name, name))
      ? say("aboutPlayer", seat + 1, say("nameUsedTwice"))
      : [],
  );
  if (complaints.length > 0) return;
  /** @param {Complaint} complaint */
  const complain = ({ problems, message }) => {
    complaints = problems.length > 0 ? problems.map(worded) : [message];
  };
  if (await start(keeper, { players, rules: divers.value.rules }, { bots, complain })) dialog.close();
}

/**
 * Enter starts a new line for the next name, unless the names are all on this one.
 * @param {KeyboardEvent} event
 */
function onkeydown(event) {
  const isOneLine = !names().trim().includes("\n") && playersIn(names()).length > 1;
  if (event.key !== "Enter" || event.isComposing || !(isOneLine || event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  begin();
}

/** A tick for each value that a setting can have besides its default. */
function settings() {
  const answer = hosting.answer("settings", (signal) => service(signal).hosting());
  if (hosting.complaint) {
    return row(
      help(hosting.complaint.message),
      button("retry-settings", say("retry"), () => hosting.retry()),
    );
  }
  return answer?.settings.map(({ pointer, values }) =>
    values.map(({ text, json }) => {
      const isOn = JSON.stringify(chosenSettings.get(pointer)) === json;
      const change = (/** @type {boolean} */ on) =>
        chosenSettings.set(pointer, on ? JSON.parse(json ?? "") : undefined);
      return json && checkbox(`${pointer}=${json}`, text, isOn, change);
    }),
  );
}

function content() {
  const botTicks = playersIn(names()).map(({ id, name }) =>
    checkbox(`new-bot-${id}`, say("botPlays", name), botNames().includes(name), (on) =>
      keep({ names: names(), botNames: [...botNames().filter((each) => each !== name), ...(on ? [name] : [])] }),
    ),
  );
  return form(
    "divers",
    begin,
    labelled(
      say("players"),
      input("names", names(), (text) => keep({ names: text }), { rows: 3, onkeydown }),
    ),
    botTicks,
    h("h3", {}, say("settings")),
    settings(),
    h(
      "div",
      { class: "complaint", role: "alert" },
      complaints.map((text) => h("p", {}, text)),
    ),
    foot(submit("start", say("start"))),
  );
}

export function openNewGame() {
  complaints = [];
  hosting.retry();
  dialog.open(say("newGame"), content, () => keeper.cancel());
}
