// The form that starts a game of Deep Sea Adventure.

import { start } from "../play/steps.js";
import { draft } from "../play/storage.js";
import { checkbox, form, input, isSameName, labelled, submit } from "../ui/controls.js";
import { dialog, foot } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { say } from "../words/words.js";
import { keeper, playersIn } from "./keeper.js";

/** @import { Complaint } from "../ui/complaints.js" */
/** @import { Problem, Schemas } from "../types.js" */

/**
 * @typedef {object} Divers
 * @property {string} [names]
 * @property {Schemas["DeepSeaSetupRules"]} rules
 * @property {string[]} [botNames]
 * @property {string[]} [bots] Earlier releases stored the bots' seats instead of their names.
 */

const SETTINGS = /** @type {const} */ (["two_divers", "turn_back_needs_chip", "keep_stacks"]);

const divers = draft("divers", /** @type {Divers} */ ({ rules: {} }));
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
  return pointer === "/players" ? say("howManyDivers", playersIn(names()).length) : text;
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

function content() {
  const { rules } = divers.value;
  const botTicks = playersIn(names()).map(({ id, name }) =>
    checkbox(`new-bot-${id}`, say("botPlays", name), botNames().includes(name), (on) =>
      keep({ names: names(), botNames: [...botNames().filter((each) => each !== name), ...(on ? [name] : [])] }),
    ),
  );
  const settings = SETTINGS.map((name) =>
    checkbox(name, say(name), Boolean(rules[name]), (on) => keep({ rules: { ...rules, [name]: on } })),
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
    settings,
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
  dialog.open(say("newGame"), content, () => keeper.cancel());
}
