// The buttons of a turn, and where its roll can land.

import { tokenOf } from "../play/board.js";
import { diceField, realDiceSwitch } from "../play/dice.js";
import { menu } from "../play/menu.js";
import { play } from "../play/steps.js";
import { button, form, help, percent, row, section } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Lookup } from "../ui/lookup.js";
import { momentary } from "../ui/moment.js";
import { say } from "../words/words.js";
import { arePaused, isBotsTurn, setPaused } from "./bots.js";
import { rollBy } from "./entries.js";
import { advice, adviser, diverName, keeper, look, service } from "./keeper.js";
import { chipFields } from "./settling.js";

/** @import { Decoration } from "../play/board.js" */
/** @import { Tag } from "../ui/dom.js" */
/** @import { Schemas } from "../types.js" */

/** @typedef {{ hint?: boolean, space?: number, unseen?: string }} Asked What the player asks about one position. */

/** @type {Lookup<Schemas["DeepSeaChoices"]>} */
const ways = new Lookup();
const questions = momentary(() => /** @type {Asked} */ ({}));

/** @param {Asked} question */
export function ask(question) {
  Object.assign(questions(keeper.stamp), question);
  ways.retry();
  adviser.retry();
}

/** @param {Schemas["DeepSeaChoice"]} choice */
const take = ({ actions }) => play(keeper, actions);

const rollChoice = () => look().choices.find(({ landings }) => landings);

/** @param {HTMLElement} answer It is scrolled to once, if it is the last thing that was asked for. */
function bringIntoSight(answer) {
  const asked = questions(keeper.stamp);
  if (asked.unseen !== answer.id) return;
  asked.unseen = undefined;
  answer.scrollIntoView({ block: "nearest" });
}

/** @param {number} to A space that a table with its own dice has landed on. */
function waysTo(to) {
  const { state } = look();
  const answer = ways.answer([keeper.stamp, to], (signal) => service(signal).post("choices", { state, to }));
  const why = answer?.violation?.text ?? ways.complaint?.message;
  const buttons = menu(answer?.choices ?? [], take, undefined, "offer-");
  const after = (answer || why) && bringIntoSight;
  return h("div", { id: "offer", role: "status", after }, help(why ?? say("ifYouRolled")), row(buttons));
}

export function turn() {
  const { state, choices } = look();
  const isBot = isBotsTurn();
  const { hint, space } = questions(keeper.stamp);
  const suggestion = hint && JSON.stringify([advice()?.suggestion]);
  const hinted = choices.find(({ actions }) => JSON.stringify(actions) === suggestion);
  // The roll always comes first, so that a player who presses from habit does not turn back by accident.
  const ordered = choices.toSorted((one, other) => Number(!one.landings) - Number(!other.landings));
  const buttons = menu(ordered, take, (choice) => ({
    class: !isBot && (choice === hinted ? "primary hinted" : "primary"),
    off: isBot,
    "data-takes-focus": true,
  }));
  const roll = isBot ? undefined : rollChoice();
  const isOver = state.phase === "round_end";
  const whose = say(!isBot ? "turnOf" : arePaused() ? "pausedTurnOf" : "botTurnOf", diverName(state.turn));
  const seat = state.divers.findIndex(({ id }) => id === state.turn);
  const hintText = hinted ? say("hintIs", hinted.text) : hint && adviser.complaint?.message;
  return section(
    "turn",
    isOver ? say("roundOver", state.round) : [keeper.view && tokenOf(keeper.view.picture, seat), " ", whose],
    h("div", { class: "row actions" }, buttons),
    chipFields(),
    space !== undefined && !isBot && waysTo(space),
    form(
      "dice",
      () => roll && take(roll),
      row(
        // The field stays when there is no roll to make, so that the controls below do not jump at every step.
        !isOver && diceField(keeper, rollBy(state.turn), !roll),
        !isOver && button("hint", say("hint"), () => ask({ hint: true, unseen: "hint" }), { off: isBot }),
        keeper.shelf.log?.bots.length !== 0 &&
          button("pause", say(arePaused() ? "resumeBots" : "pauseBots"), () => setPaused(!arePaused())),
      ),
    ),
    h("p", { id: "hint", role: "status", after: hintText && bringIntoSight }, hintText),
    realDiceSwitch(keeper),
    !isOver && help(say("turnHelp")),
  );
}

/** @returns {Decoration} */
export function landings() {
  const isBot = isBotsTurn();
  /** @param {Tag} tag */
  function change(tag) {
    if (!("data-position" in tag.props) || isBot) return tag;
    const position = Number(tag.props["data-position"]);
    const chance = rollChoice()?.landings?.find((landing) => landing.position === position)?.chance;
    const mark = chance !== undefined && [
      position > 0 && h("circle", { r: 15.5 }),
      h("rect", { x: -19, y: -35, width: 38, height: 17, rx: 8.5 }),
      h("text", { y: -22 }, percent(chance)),
    ];
    const onclick = () => ask({ space: position, unseen: "offer" });
    const props = { ...tag.props, class: mark ? "space landing" : "space", onclick };
    return h(tag.tag, props, tag.children, mark && h("g", { class: "mark" }, mark));
  }
  return change;
}
