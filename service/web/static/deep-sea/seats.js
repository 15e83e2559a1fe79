// The divers: their odds and who plays them, and at the end the result.

import { playIfSure, start } from "../play/steps.js";
import { button, help, nameOf, percent, row, section, tick } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../words/words.js";
import { bots, setBot } from "./bots.js";
import { advice, adviser, diverName, keeper, look } from "./keeper.js";

/** @import { Content } from "../ui/dom.js" */
/** @import { Schemas } from "../types.js" */

/** @typedef {Schemas["DeepSeaDiver"]} Diver */

/**
 * @param {string[]} titles
 * @param {(diver: Diver) => Content[]} cells
 */
function diverGrid(titles, cells) {
  const head = [say("diver"), ...titles].map((title) => h("th", { scope: "col" }, title));
  const rows = look().state.divers.map((diver) =>
    h(
      "tr",
      { key: diver.id },
      h("th", { scope: "row" }, nameOf(diver), diver.status === "left" && h("small", {}, " ", say("hasLeft"))),
      cells(diver).map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/** @param {Diver} diver */
function odds({ id }) {
  // The last odds stay up until the new ones come, so that the column does not blink.
  const isNew = Boolean(advice());
  const { survival, margin = 0 } = adviser.last?.odds.find(({ player }) => player === id) ?? {};
  if (survival === undefined) return h("span", { class: "odds" }, "–");
  if (isNew && look().state.phase === "round_end")
    return h("span", { class: "odds" }, say(survival ? "madeIt" : "drowned"));
  return h(
    "span",
    { class: isNew ? "odds" : "odds old" },
    h("meter", { value: survival, low: 0.4, high: 0.75, optimum: 1, "aria-hidden": "true" }),
    percent(survival),
    margin > 0 && h("small", {}, ` ±${Math.ceil(margin * 100)}`),
  );
}

export function seats() {
  /** @param {Diver} diver */
  function cells(diver) {
    if (diver.status === "left") return ["", "", ""];
    const [player, name] = [diver.id, nameOf(diver)];
    const leave = () => playIfSure(keeper, { type: "leave", player }, say("reallyLeave", name), say("leave"));
    return [
      odds(diver),
      tick(`bot-${player}`, bots().includes(player), (on) => setBot(player, on), {
        "aria-label": say("botPlays", name),
      }),
      button(`leave-${player}`, say("leave"), leave, { class: "quiet", "aria-label": say("leaves", name) }),
    ];
  }
  const note = say(adviser.complaint ? "noOdds" : "oddsAssume");
  return section("seats", say("seats"), diverGrid([say("getsBack"), say("bot"), ""], cells), help(note));
}

function playAgain() {
  const { divers, rules } = look().state;
  start(keeper, { players: divers.map(({ id, name }) => ({ id, name })), rules }, { bots: bots() });
}

/** @param {Schemas["DeepSeaResult"]} result */
export function ending({ winners, scores }) {
  /** @param {Diver} diver */
  const cells = ({ id, treasure }) => [
    h(
      "span",
      { class: "chips" },
      treasure
        .map(({ level }) => level)
        .sort()
        .reverse()
        .map((level) => h("span", { "data-level": level }, level)),
    ),
    h("strong", {}, scores.find(({ player }) => player === id)?.score),
  ];
  // The service's own sentence says when the chips' levels broke a tie.
  const sentence = keeper.view?.events.findLast(({ type }) => type === "game_ended")?.text;
  return section(
    "result",
    say(winners.length > 1 ? "drawn" : "won", winners.map(diverName).join(say("comma"))),
    sentence && h("p", {}, sentence),
    diverGrid([say("chipLevels"), say("score")], cells),
    look().state.divers.some(({ status }) => status === "left") && help(say("leftCannotWin")),
    row(button("again", say("playAgain"), playAgain, { class: "primary" })),
  );
}
