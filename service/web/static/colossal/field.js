// The field's areas and pieces, by drag, tap or keyboard.

import { isTag } from "../play/board.js";
import { nameOf } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { draggable } from "../ui/drag.js";
import { momentary } from "../ui/moment.js";
import { say } from "../words/words.js";
import { aimAt, aimedAreas } from "./gm.js";
import { areaKey, areaLabel, choose, chooseHunter, chosen, keeper, look, picked, refine } from "./keeper.js";
import { markedAreas } from "./marks.js";
import { revealOffer } from "./offer.js";

/** @import { Decoration } from "../play/board.js" */
/** @import { Tag } from "../ui/dom.js" */
/** @import { Area } from "../types.js" */

/** @type {string | undefined} The one area that Tab stops at. The arrow keys reach the others. */
let cursor;
const followed = momentary(() => ({ isInSight: false }));

/** @param {Element | null} element */
function areaAround(element) {
  const square = element?.closest("[data-column]");
  return square
    ? { column: Number(square.getAttribute("data-column")), altitude: Number(square.getAttribute("data-altitude")) }
    : undefined;
}

/** @param {Area} area */
function pickArea(area) {
  const { isAiming, part } = picked();
  if (isAiming) return aimAt(area);
  // An area's offer has the attacks on its parts, so a chosen part that stands there need not narrow it.
  const isHere = look().state.parts.some(({ id, at }) => id === part && areaKey(at) === areaKey(area));
  refine({ to: area, part: isHere ? undefined : part, carried: undefined });
  revealOffer();
}

/**
 * A tap on a piece chooses it. Once it is chosen, or an option is, the tap is for its area.
 * @param {MouseEvent & { target: Element }} event
 * @param {Area} area
 */
function tap({ target }, area) {
  const { hunters, parts } = look().state;
  const token = target.closest("[data-hunter], [data-part]");
  const hunter = hunters[Number(token?.getAttribute("data-hunter") ?? -1)];
  const part = parts[Number(token?.getAttribute("data-part") ?? -1)];
  const pick = picked();
  if (pick.isAiming || pick.option) pickArea(area);
  else if (hunter && hunter !== chosen().hunter) chooseHunter(hunter.id);
  else if (part && part.id !== pick.part) {
    refine({ part: part.id, to: undefined, carried: undefined });
    revealOffer();
  } else pickArea(area);
}

/**
 * @param {KeyboardEvent & { currentTarget: SVGGElement }} event
 * @param {Area} area
 */
function press(event, area) {
  const columns = event.currentTarget.parentNode?.querySelectorAll(".area").length ?? 1;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (!step) return event.repeat || pickArea(area);
  const squares = [...document.querySelectorAll(/** @type {"g"} */ ("#board .area"))];
  const next = squares[squares.indexOf(event.currentTarget) + step];
  if (Math.abs(step) === columns || areaAround(next ?? null)?.altitude === area.altitude) next?.focus();
}

/**
 * Every area can be picked, marked or not: the service says why a wrong one is wrong.
 * @param {Tag} tag
 * @param {Set<string>} marked
 * @param {string} tabStop
 */
function square(tag, marked, tabStop) {
  const area = { column: Number(tag.props["data-column"]), altitude: Number(tag.props["data-altitude"]) };
  const key = areaKey(area);
  const { to, isAiming } = picked();
  const { hunters, parts } = look().state;
  const names = [...hunters, ...parts].filter(({ at }) => areaKey(at) === key).map(nameOf);
  const isPicked = (isAiming ? aimedAreas() : to ? [to] : []).some((each) => areaKey(each) === key);
  const { width, height } = tag.children.find(isTag)?.props ?? {};
  const frame = h("rect", { class: "frame", x: 2, y: 2, width: Number(width) - 4, height: Number(height) - 4, rx: 4 });
  const props = {
    "data-key": `area-${key}`,
    class: ["area", marked.has(key) && "marked", isPicked && "picked"].filter(Boolean).join(" "),
    role: "button",
    tabindex: key === tabStop ? 0 : -1,
    "data-takes-focus": key === tabStop,
    "aria-label": [areaLabel(area), ...names, ...(marked.has(key) ? [say("withinReach")] : [])].join(say("comma")),
    "aria-pressed": String(isPicked),
    onclick: (/** @type {MouseEvent & { target: Element }} */ event) => tap(event, area),
    onkeydown: (/** @type {KeyboardEvent & { currentTarget: SVGGElement }} */ event) => press(event, area),
    onfocus: () => (cursor = key),
    onblur: () => (cursor = undefined),
  };
  // The pieces are drawn last, and stay on top of the frame.
  return h(tag.tag, { ...tag.props, ...props }, tag.children.slice(0, -1), frame, tag.children.slice(-1));
}

/**
 * Scrolls a field that is larger than its window to the chosen hunter, once after each choice or move.
 * @param {Element} element
 */
function follow(element) {
  const { id, at } = chosen().hunter;
  const hunter = followed(keeper.view?.log.id, id, at);
  if (hunter.isInSight) return;
  // Only the field may move. The page itself stays where the user is pressing or typing.
  const { scrollX, scrollY } = window;
  element.closest(".area")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  scrollTo(scrollX, scrollY);
  hunter.isInSight = true;
}

/** @param {Tag} tag */
function token(tag) {
  const { hunters, parts } = look().state;
  const hunter = hunters[Number(tag.props["data-hunter"] ?? -1)];
  const piece = hunter ?? parts[Number(tag.props["data-part"] ?? -1)];
  if (!piece || picked().isAiming) return tag;
  const { id } = piece;
  const lift = () => (hunter ? chooseHunter(id) : choose({ carried: id }));
  /** @param {Element | null} under */
  function drop(under) {
    const to = areaAround(under);
    if (hunter) return to && pickArea(to);
    choose(to ? { carried: id, to } : {});
    revealOffer();
  }
  const isChosen = hunter ? hunter === chosen().hunter : piece.id === picked().part;
  const props = {
    class: isChosen ? "token chosen" : "token",
    after: hunter && isChosen && follow,
    ...draggable(nameOf(piece), lift, drop),
  };
  return h(tag.tag, { ...tag.props, ...props }, tag.children);
}

/** @returns {Decoration} */
export function field() {
  const marked = new Set(markedAreas().map(areaKey));
  const tabStop = cursor ?? areaKey(chosen().hunter.at);
  return (tag) => ("data-column" in tag.props ? square(tag, marked, tabStop) : token(tag));
}
