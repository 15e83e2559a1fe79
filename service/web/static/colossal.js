// The hunters' controls in Colossal Hunter. What can be done, and why not, comes from `inspect`.

import { gmControls } from "./colossal-gm.js";
import { areaKey, areaLabel, choose, makePickable } from "./colossal-picking.js";
import { sample } from "./colossal-samples.js";
import { button, checkbox, el, help, labelled, nameOf, row, section, select, toggle } from "./dom.js";
import { choices } from "./store.js";
import { act, run, start, view } from "./table.js";
import { say } from "./words.js";

const MOST_AREA_BUTTONS = 12;

export const firstSetup = () => sample("basic");
export const sampleAction = () => ({ type: "rapid_dive", distance: 3 });

// The chosen hunter, from the state, with what `inspect` says of them.
function chosen() {
  const { state, hunters } = view.inspection;
  const index = Math.max(0, state.hunters.findIndex(({ id }) => id === choices().hunter));
  return { hunter: state.hunters[index], outlook: hunters[index] };
}

function use(to) {
  const { option, part, asGround } = choices().pick;
  act({ type: "use_option", hunter: chosen().hunter.id, option, to, part, as_ground: asGround || undefined });
}

export function decorate(picture) {
  const { pick } = choices();
  const { hunter, outlook } = chosen();
  const destinations = outlook.options.find(({ id }) => id === pick?.option)?.destinations;
  if (destinations) makePickable(picture, destinations, use);
  if (pick?.pay) makePickable(picture, [], (at) => act({ type: "place_bubble", hunter: hunter.id, at, pay: pick.pay }));
  if (pick?.areas) {
    makePickable(picture, pick.areas, (area) => {
      const others = pick.areas.filter((each) => areaKey(each) !== areaKey(area));
      choose({ areas: others.length < pick.areas.length ? others : [...others, area] });
    });
  }
}

function summary({ ap, materials, position, move, attack, per_round: limit, used }) {
  return [
    `${ap} AP`,
    materials > 0 && say("materialCost", materials),
    position !== "any" && say("position", say(position)),
    move !== undefined && say("move", move),
    attack && say("attack", attack.dice_count, attack.bonus, attack.range),
    limit !== undefined && say("uses", used, limit),
  ].filter(Boolean).join(" · ");
}

function optionControls(hunter, option, { usable, violation, destinations, parts }) {
  const { pick } = choices();
  const isPicked = usable && pick?.option === option.id;
  const label = [nameOf(option), el("small", {}, summary(option)), violation && el("small", { class: "why" }, violation.text)];
  // An unusable option is sent anyway, so that the service cites its rule.
  const onclick = usable
    ? () => choose(isPicked ? undefined : { option: option.id, part: parts?.[0] })
    : () => act({ type: "use_option", hunter: hunter.id, option: option.id });
  const main = row(toggle(`option-${option.id}`, label, isPicked, onclick, { class: usable ? "option" : "option unlikely" }));
  if (!isPicked) return main;

  const targets = view.inspection.state.parts.filter(({ id }) => parts?.includes(id)).map((part) => [part.id, nameOf(part)]);
  return [
    main,
    parts && labelled(say("target"), select("target", targets, pick.part, (part) => choose({ ...pick, part }))),
    parts && checkbox("as-ground", say("asGround"), Boolean(pick.asGround), (asGround) => choose({ ...pick, asGround })),
    destinations ? destinationControls(destinations) : row(button("use", say("use"), use, { class: "primary" })),
  ];
}

// The picture crops empty sky, so every destination is offered here too.
function destinationControls(destinations) {
  const goTo = (to) => button(`to-${areaKey(to)}`, areaLabel(to), () => use(to), { class: "primary area" });
  if (destinations.length <= MOST_AREA_BUTTONS) return [help(say("pickDestination")), row(destinations.map(goTo))];
  const list = select("destination", destinations.map((to, index) => [index, areaLabel(to)]), 0, () => {});
  const go = button("use", say("use"), () => use(destinations[list.value]), { class: "primary" });
  return [help(say("pickDestination")), row(labelled(say("destination"), list), go)];
}

function hunterControls() {
  const { hunter, outlook } = chosen();
  const { pick } = choices();
  const tabs = view.inspection.state.hunters.map((each) =>
    toggle(`hunter-${each.id}`, nameOf(each), each === hunter, () => choose(undefined, { hunter: each.id })),
  );
  const bubbles = ["ap", "material"].map((pay) =>
    toggle(`bubble-${pay}`, say(`bubble_${pay}`), pick?.pay === pay, () => choose(pick?.pay === pay ? undefined : { pay }), {
      class: !outlook.bubble_payments.includes(pay) && "unlikely",
    }),
  );
  return section(
    say("hunters"),
    row(tabs),
    help(say("situation", say(outlook.zone), outlook.can_breathe, outlook.humanity_loss)),
    hunter.options.map((option, index) => optionControls(hunter, option, outlook.options[index])),
    row(bubbles, button("limit-break", say("limit_break"), () => act({ type: "limit_break", hunter: hunter.id }))),
    pick?.pay && help(say("pickBubble")),
  );
}

export const controls = () => [hunterControls(), gmControls(chosen().hunter)];

export function newGame() {
  const buttons = ["basic", "advanced"].map((kind) => button(kind, say(kind), () => run(() => start(sample(kind)))));
  return section(say("newFight"), row(buttons), help(say("madeUp")));
}
