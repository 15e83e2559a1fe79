// The controls of Deep Sea Adventure.

import { button, checkbox, el, help, labelled, nameOf, row, section, tick } from "./dom.js";
import { folding } from "./panels.js";
import { choices, persist, saved } from "./store.js";
import { act, redraw, run, start, view } from "./table.js";
import { say } from "./words.js";

const BOT_PAUSE_MS = 450;
const SETTINGS = ["two_divers", "turn_back_needs_chip", "keep_stacks"];
const ALWAYS_SHOWN = ["roll", "turn_back", "pick_up", "pass"];

let botTimer;
let hintedAt;

const bots = () => (choices().bots ??= []);
const diverCalled = (id) => view.inspection.state.divers.find((diver) => diver.id === id);
const onlyBotsRemain = () => view.advice.odds.every(({ player }) => bots().includes(player));
const keyOf = (action) => (action.type === "drop" ? `drop-${action.chip}` : action.type);

// With a person at the table, the round's end waits for them to look at it.
export const isAutomatic = (action) => (action.player ? bots().includes(action.player) : onlyBotsRemain());

export const sampleAction = () => ({ type: "roll", player: view.inspection.state.turn, dice: [3, 3] });

export function firstSetup() {
  const names = (choices().names ?? say("samplePlayers")).split("\n").map((name) => name.trim()).filter(Boolean);
  return { players: names.map((name, seat) => ({ id: `p${seat + 1}`, name })), rules: choices().rules ?? {} };
}

export function letBotsPlay() {
  clearTimeout(botTimer);
  const suggestion = view.game === saved.game && view.advice?.suggestion;
  if (!suggestion || !isAutomatic(suggestion) || choices().paused || view.notice || view.problems) return;
  const seen = view.inspection;
  botTimer = setTimeout(() => act(suggestion, seen), BOT_PAUSE_MS);
}

function label(action) {
  return action.type === "drop" ? say("drop", diverCalled(action.player).carrying[action.chip].join("+")) : say(action.type);
}

function turn() {
  const { state, legal_actions: legal, result } = view.inspection;
  if (result) {
    const scores = result.scores.map(({ player, score }) => `${nameOf(diverCalled(player))} ${score}`);
    const winners = result.winners.map((id) => nameOf(diverCalled(id))).join(", ");
    return section(say(result.winners.length > 1 ? "drawn" : "won", winners), help(scores.join(" · ")), row(
      button("again", say("playAgain"), startNew, { class: "primary" }),
    ));
  }
  const hint = hintedAt === view.inspection && view.advice.suggestion;
  const usual = state.phase === "round_end" ? [] : ALWAYS_SHOWN.map((type) => ({ type, player: state.turn }));
  const buttons = [...usual, ...legal.filter(({ type }) => !ALWAYS_SHOWN.includes(type))].map((action) => {
    const kind = legal.some((each) => keyOf(each) === keyOf(action)) ? "primary" : "unlikely";
    const hinted = hint && keyOf(hint) === keyOf(action) ? " hinted" : "";
    return button(keyOf(action), label(action), () => act(action), { class: kind + hinted });
  });
  return section(
    state.phase === "round_end" ? say("roundOver", state.round) : say("turnOf", nameOf(diverCalled(state.turn))),
    row(buttons),
    usual.length > 0 && help(say("tryIllegal")),
    row(
      button("hint", say("hint"), () => run(() => (hintedAt = view.inspection))),
      usual.length > 0 && button("leave", say("leave"), () => act({ type: "leave", player: state.turn })),
    ),
    el("p", { id: "hint", role: "status", hidden: !hint }, hint && say("hintIs", label(hint))),
  );
}

function seats() {
  const setBot = (id, on) => {
    Object.assign(choices(), { bots: [...bots().filter((each) => each !== id), ...(on ? [id] : [])], paused: false });
    redraw();
  };
  const rows = view.advice.odds.map(({ player, survival, margin }) => {
    const name = nameOf(diverCalled(player));
    return el("tr", {},
      el("th", { scope: "row" }, name),
      el("td", { class: "odds" },
        el("meter", { value: survival, low: 0.4, high: 0.75, optimum: 1, "aria-hidden": "true" }),
        `${Math.round(survival * 100)}%`,
        margin > 0 && el("small", {}, ` ±${Math.ceil(margin * 100)}`),
      ),
      el("td", {}, tick(`bot-${player}`, bots().includes(player), (on) => setBot(player, on), { "aria-label": say("botPlays", name) })),
    );
  });
  const head = el("tr", {}, ["diver", "getsBack", "bot"].map((word) => el("th", { scope: "col" }, say(word))));
  const togglePause = () => {
    choices().paused = !choices().paused;
    redraw();
  };
  return section(
    say("seats"),
    el("table", {}, el("thead", {}, head), el("tbody", {}, rows)),
    help(say("oddsAssume")),
    bots().length > 0 && button("pause", say(choices().paused ? "resumeBots" : "pauseBots"), togglePause),
  );
}

export const controls = () => [turn(), seats()];

const startNew = () => run(() => start(firstSetup()));

export function newGame() {
  const keep = (change) => {
    Object.assign(choices(), change);
    persist();
  };
  const names = el("textarea", { rows: 4, "data-key": "names", oninput: ({ target }) => keep({ names: target.value }) });
  names.value = choices().names ?? say("samplePlayers");
  const settings = SETTINGS.map((setting) =>
    checkbox(setting, say(setting), Boolean(choices().rules?.[setting]), (on) => keep({ rules: { ...choices().rules, [setting]: on } })),
  );
  return folding("new-game", say("newGame"), labelled(say("players"), names), settings, row(button("start", say("start"), startNew)));
}
