// What has happened: every event, and the dock with the latest ones, any notice, and Undo.

import { button, fold, help, section } from "../ui/controls.js";
import { focus, h, tellHeight } from "../ui/dom.js";
import { Lookup } from "../ui/lookup.js";
import { say } from "../words/words.js";
import { Service } from "./api.js";
import { redo, undo } from "./steps.js";
import { isStorageFailing } from "./storage.js";

/** @import { Complaint } from "../ui/complaints.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Screen } from "../screens.js" */
/** @import { Position, Keeper } from "./keeper.js" */
/** @import { Game, Schemas } from "../types.js" */

// The dock shows whole sentences up to about this size. It counts bytes, since Japanese letters are wider.
const DOCK_BYTES = 230;

/** @type {Lookup<Schemas["Catalogue"]>} */
const catalogue = new Lookup();
/** @type {Complaint | undefined} */
let unfolded;
/** @type {unknown} */
let scrolledFor;

/**
 * @param {Complaint} complaint
 * @param {string} key
 * @param {string} title
 * @param {() => Content} content
 */
function more(complaint, key, title, content) {
  /** @param {boolean} open */
  const change = (open) => {
    unfolded = open ? complaint : undefined;
    catalogue.retry();
  };
  return fold(key, title, unfolded === complaint, change, content);
}

/**
 * A complaint's message, and under a fold the rule that was broken.
 * @param {Game} game
 * @param {Complaint} complaint
 */
export function explanation(game, complaint) {
  const { message, violation } = complaint;
  const rule = () => {
    const rules = catalogue.answer(game, (signal) => new Service(game, signal).rules())?.rules;
    return help(rules?.find(({ id }) => id === violation?.rule)?.text ?? catalogue.complaint?.message ?? "…");
  };
  return [h("p", {}, message), violation && more(complaint, "rule", say("rule", violation.rule), rule)];
}

/** @param {Schemas["Problem"][]} problems */
export const problemList = (problems) =>
  h(
    "ul",
    {},
    problems.map(({ pointer, text }) => h("li", {}, h("code", {}, pointer), " ", text)),
  );

/** @param {Keeper} keeper */
function notice(keeper) {
  const dismiss = () => {
    keeper.notice = undefined;
  };
  const { notice: complaint } = keeper;
  return h(
    "div",
    { id: "notice", class: complaint?.isNews ? "complaint news" : "complaint", role: "alert" },
    complaint && [
      h(
        "div",
        {},
        explanation(keeper.game, complaint),
        complaint.problems.length > 0 &&
          more(complaint, "problems", say("details"), () => problemList(complaint.problems)),
      ),
      keeper.isBehind
        ? button("retry", say("retry"), () => keeper.refresh())
        : button("dismiss", "×", dismiss, { class: "quiet", "aria-label": say("dismiss") }),
    ],
  );
}

/** @param {Position} position */
function latest({ events, fresh = events.length - 2 }) {
  const news = events.slice(Math.max(0, fresh)).map(({ text }) => text);
  let first = 0;
  while (first < news.length - 1 && new Blob(news.slice(first)).size > DOCK_BYTES) first += 1;
  const earlier = () => focus("#events");
  return [
    first > 0 && button("more-events", `+${first}`, earlier, { class: "more", "aria-label": say("moreEvents", first) }),
    news.slice(first).map((text) => h("span", {}, text, " ")),
  ];
}

/** @param {Keeper} keeper */
export const busySign = (keeper) =>
  keeper.isBusy &&
  h(
    "div",
    { id: "busy", role: "status" },
    say("waiting"),
    button("stop-waiting", say("cancel"), () => keeper.cancel({ all: true })),
  );

/** @param {Screen} screen */
export function dock({ keeper, isByBot }) {
  const { log } = keeper.shelf;
  return h(
    "div",
    { id: "dock", after: tellHeight("--dock") },
    notice(keeper),
    isStorageFailing() && h("p", { id: "unstored", class: "complaint" }, say("unstored")),
    h("p", { id: "latest" }, keeper.view && latest(keeper.view)),
    h(
      "div",
      { class: "steps" },
      button("undo", say("undo"), () => undo(keeper, isByBot), { off: !log?.actions.length, "data-repeats": true }),
      button("redo", say("redo"), () => redo(keeper), { off: !log?.undone.length, "data-repeats": true }),
    ),
  );
}

/** @param {Keeper} keeper */
export function story({ view }) {
  const { events = [], fresh = events.length } = view ?? {};
  /** @param {HTMLElement} list */
  const after = (list) => {
    if (scrolledFor !== view) list.scrollTop = list.scrollHeight;
    scrolledFor = view;
  };
  const lines = events.map(({ type, text }, index) =>
    h("li", { "data-type": type, class: index >= fresh && "fresh" }, text),
  );
  return section("story", say("events"), h("ol", { id: "events", role: "log", tabindex: 0, after }, lines));
}
