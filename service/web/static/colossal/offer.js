// What can be done with the option, the part or the area that is chosen. It all comes from the service's `choices`.

import { diceField } from "../play/dice.js";
import { menu } from "../play/menu.js";
import { play } from "../play/steps.js";
import { button, form, help, labelled, nameOf, panel, row, select } from "../ui/controls.js";
import { focus, h } from "../ui/dom.js";
import { Form } from "../ui/forms.js";
import { Lookup } from "../ui/lookup.js";
import { say } from "../words/words.js";
import { attackBy, MODIFIERS } from "./entries.js";
import { areaKey, areaLabel, choose, chosen, finish, keeper, look, picked, refine, service } from "./keeper.js";
import { markedAreas } from "./marks.js";

/** @import { Entry } from "../play/entries.js" */
/** @import { RequestOf, Schemas } from "../types.js" */

/** @typedef {Schemas["ColossalChoice"]} Choice */

// A list that an area could narrow is cut to this length.
const MOST_LISTED = 8;

/** @type {Lookup<Schemas["ColossalChoices"][]>} */
const answers = new Lookup();
/** @type {{ takesFocus: boolean } | undefined} */
let revealing;

const entryKey = () => attackBy(chosen().hunter.id);
/** @returns {Entry} */
const entry = () => keeper.entry(entryKey());
const modifier = new Form("modifier", undefined, {
  get value() {
    return entry().modifier ?? {};
  },
  set: (value) => keeper.enter(entryKey(), { ...entry(), modifier: value }),
});

/** Brings the offer into sight, and the keyboard to it, when it has come. */
export function revealOffer(manner = { takesFocus: true }) {
  revealing = manner;
  answers.retry();
}

/** @param {Choice} choice */
export const isUse = ({ actions }) => actions.some((action) => "option" in action);

function mayAttack() {
  const { option } = picked();
  return chosen().hunter.options.some(({ id, attack }) => attack && (!option || id === option));
}

/**
 * The requests whose choices make up the offer.
 * @returns {Omit<RequestOf<"colossal-hunter", "choices">, "state">[]}
 */
function wishes() {
  const { hunter, outlook } = chosen();
  const { option, part, to, carried } = picked();
  if (carried) return [{ dropped_part: carried, to }];
  const use = { hunter: hunter.id, option, modifier: mayAttack() ? modifier.read() : undefined };
  if (!to) {
    // Only a request with an area lists the bubbles that would make a use legal.
    const view = outlook.options.find(({ id }) => id === option);
    const stays = view && (view.usable ? !view.destinations : !hunter.options.find(({ id }) => id === option)?.move);
    return [{ ...use, part, to: stays ? hunter.at : undefined }];
  }
  // Pointing at a part means an attack on it, unless the chosen option can take the hunter there.
  const isDestination = option && markedAreas().some((area) => areaKey(area) === areaKey(to));
  const targets = isDestination || !mayAttack() ? [] : look().state.parts.filter(({ id }) => id === (part ?? id));
  return [
    ...targets.filter(({ at }) => areaKey(at) === areaKey(to)).map(({ id }) => ({ ...use, part: id })),
    { ...use, part, to, everything: true },
    ...(option || part ? [] : [{ to }]),
  ];
}

function offered() {
  const { state } = look();
  const asked = wishes();
  const replies = answers.answer([keeper.stamp, asked], (signal) =>
    Promise.all(asked.map((wish) => service(signal).post("choices", { state, ...wish }))),
  );
  const lists =
    replies?.map(({ choices }, index) => (asked[index]?.to ? choices : choices.slice(0, MOST_LISTED))) ?? [];
  const choices = [...new Map(lists.flat().map((choice) => [JSON.stringify(choice.actions), choice])).values()];
  const violation = choices.some(({ odds }) => odds) ? undefined : replies?.find((reply) => reply.violation)?.violation;
  return {
    choices,
    why: violation?.text ?? answers.complaint?.message,
    isCut: replies?.some((reply, index) => reply.more || reply.choices.length > Number(lists[index]?.length)),
    hasCome: Boolean(replies ?? answers.complaint),
  };
}

/** @param {Choice} choice */
const take = ({ actions }) => finish(play(keeper, actions));

/** @param {Choice[]} choices */
function diceForm(choices) {
  const [only, ...others] = choices.filter(({ odds }) => odds);
  return form(
    "dice",
    () => (only && others.length === 0 ? take(only) : focus("#offer .choice")),
    diceField(keeper, entryKey()),
  );
}

function modifierFields() {
  modifier.complain(answers.complaint, (pointer) => pointer.replace("/modifier", ""));
  const isModified = Object.keys(modifier.read()).length > 0;
  return panel("modifiers", say(isModified ? "modifiersInUse" : "modifiers"), () =>
    row(MODIFIERS.map((name) => modifier.number(`/${name}`, say(name), { signed: true }))),
  );
}

/** The picture crops empty sky, so the marked areas are offered in a list too. */
function destinationList() {
  const { to } = picked();
  const areas = markedAreas();
  const shown = to && areas.map(areaKey).includes(areaKey(to)) ? areaKey(to) : "";
  const entries = [["", say("unspecified")], ...areas.map((area) => [areaKey(area), areaLabel(area)])];
  /** @param {string} key */
  const change = (key) => refine({ to: areas.find((area) => areaKey(area) === key) });
  return areas.length > 1 && labelled(say("destination"), select("destination", entries, shown, change));
}

function partList() {
  const entries = [["", say("unspecified")], ...look().state.parts.map((part) => [part.id, nameOf(part)])];
  return labelled(
    say("target"),
    select("target", entries, picked().part ?? "", (part) => refine({ part })),
  );
}

export function offer() {
  const { option, part, to, carried } = picked();
  if (!(to || option || part)) return undefined;
  const { choices, why, isCut, hasCome } = offered();
  const listsAttacks = answers.last?.some((reply) => reply.choices.some(({ odds }) => odds));
  const isRolled = !carried && mayAttack() && (option || part || answers.complaint || listsAttacks);
  /** @param {Choice} choice */
  const style = ({ actions }) => ({ class: actions.some((each) => "support" in each) ? "choice" : "choice primary" });
  /** @param {HTMLElement} element */
  function after(element) {
    if (!revealing || !hasCome) return;
    if (revealing.takesFocus) focus(element.querySelector(".choice") ? "#offer .choice" : "#offer", false);
    revealing = undefined;
    // If the offer is too tall to fit, its top is what stays in sight.
    for (const each of [element, element.firstElementChild]) each?.scrollIntoView({ block: "nearest" });
  }
  const close = button("close-offer", "×", () => choose({}), { class: "quiet", "aria-label": say("cancel") });
  return h(
    "div",
    { id: "offer", tabindex: -1, after },
    h("div", { class: "head" }, h("h3", {}, to ? areaLabel(to) : say("howToUse")), close),
    row((option || part) && destinationList(), isRolled && [partList(), diceForm(choices)]),
    h(
      "div",
      { id: "choices", "aria-live": "polite" },
      why ? h("p", { class: "why" }, why) : !hasCome && help("…"),
      menu(choices.filter(isUse), take, style, "offer-"),
      isCut && help(say("moreChoices")),
    ),
    isRolled && modifierFields(),
    row(
      menu(
        choices.filter((choice) => !isUse(choice)),
        take,
        undefined,
        "offer-",
      ),
    ),
  );
}
