// The hunters' controls. What can be done, and why not, comes from `inspect` and `choices`.

import { realDiceSwitch } from "../play/dice.js";
import { menu } from "../play/menu.js";
import { play } from "../play/steps.js";
import { button, help, nameOf, row, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Lookup } from "../ui/lookup.js";
import { say } from "../words/words.js";
import { attackBy, MODIFIERS, modifierIn } from "./entries.js";
import { choose, chooseHunter, chosen, keeper, look, picked, service } from "./keeper.js";
import { isUse, offer, revealOffer } from "./offer.js";

/** @import { Schemas } from "../types.js" */

/** @typedef {Schemas["ColossalOption"]} Option */

/** @type {Lookup<Schemas["ColossalChoices"]>} */
const menus = new Lookup();

/**
 * An unusable option can be chosen too, since a supporting bubble may make it legal.
 * @param {Option} option
 */
function optionButton(option) {
  const { violation, text } = chosen().outlook.options.find(({ id }) => id === option.id) ?? {};
  const pick = picked();
  const isPicked = pick.option === option.id;
  const label = [
    nameOf(option),
    h("small", {}, text),
    isPicked && option.note && h("small", {}, option.note),
    violation && !isPicked && h("small", { class: "why" }, violation.text),
  ];
  function action() {
    choose(isPicked ? {} : { option: option.id, part: option.attack ? pick.part : undefined });
    if (!isPicked) revealOffer({ takesFocus: false });
  }
  const props = { class: violation ? "option unlikely" : "option" };
  return h(
    "div",
    { key: option.id },
    toggle(`option-${option.id}`, label, isPicked, action, props),
    isPicked && offer(),
  );
}

function figures() {
  const { hunter, outlook } = chosen();
  const numbers = [
    ["AP", hunter.ap],
    [say("materials"), hunter.materials],
    [say("humanity"), hunter.humanity],
    ...(hunter.counters ?? []).map(({ id, value }) => [id, value]),
    ...(hunter.limit_break === "none" ? [] : [[say("limit_break"), say(hunter.limit_break)]]),
  ];
  const breath = outlook.humanity_loss > 0 ? say("wouldLose", outlook.humanity_loss) : "";
  return [
    h(
      "p",
      { id: "figures" },
      numbers.map(([name, value]) => h("span", {}, name, " ", h("strong", {}, value), " ")),
    ),
    help(say(`in_${outlook.zone}`), outlook.can_breathe ? "" : say("cannotBreathe"), breath),
  ];
}

/** What the hunter can do besides using an option. The last buttons stay until the new ones come, so nothing jumps. */
function otherChoices() {
  const { state } = look();
  const hunter = chosen().hunter.id;
  const answer = menus.answer([keeper.stamp, hunter], (signal) =>
    service(signal).post("choices", { state, hunter, everything: true }),
  );
  if (menus.complaint)
    return row(
      help(menus.complaint.message),
      button("retry-menu", say("retry"), () => menus.retry()),
    );
  const choices = menus.last?.choices.filter((choice) => !isUse(choice)) ?? [];
  return row(
    menu(
      choices,
      ({ actions }) => play(keeper, actions),
      () => ({ off: !answer }),
    ),
  );
}

/**
 * What waits for a hunter's next attack is always shown, since a line or another option would use it too.
 * @param {Schemas["ColossalHunter"]} hunter
 */
function waitingEntry(hunter) {
  const key = attackBy(hunter.id);
  const entry = keeper.entry(key);
  const modifier = modifierIn(entry);
  const said = MODIFIERS.flatMap((name) => {
    const by = modifier[name];
    return by === undefined ? [] : `${say(name)} ${Number(by) > 0 ? "+" : ""}${by}`;
  });
  if (entry.dice?.trim()) said.unshift(`${say("ownDice")} ${entry.dice}`);
  if (said.length === 0) return undefined;
  return h(
    "li",
    { key },
    h("div", {}, say("nextAttack", nameOf(hunter), said.join(say("comma")))),
    button(`clear-${hunter.id}`, say("clear"), () => keeper.enter(key, entry.later), { class: "quiet" }),
  );
}

export function hunters() {
  const { hunter } = chosen();
  const tabs = look().state.hunters.map((each) =>
    toggle(`hunter-${each.id}`, nameOf(each), each === hunter, () => chooseHunter(each.id)),
  );
  return h(
    "section",
    { id: "hunters", "aria-label": say("hunters") },
    row(tabs),
    figures(),
    !picked().option && offer(),
    hunter.options.map(optionButton),
    h("ul", { id: "entered", class: "pieces" }, look().state.hunters.map(waitingEntry)),
    otherChoices(),
    realDiceSwitch(keeper),
    help(say("fieldHelp")),
  );
}
