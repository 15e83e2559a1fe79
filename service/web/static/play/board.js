// The service's picture, in two windows: the board, which a phone keeps in sight, and the roster under it.

import { described, h, tellHeight } from "../ui/dom.js";

/** @import { Content, Props, Tag } from "../ui/dom.js" */

/** @typedef {(tag: Tag) => Tag} Decoration May replace any tag of the board. */

/** @type {{ markup: string, root: Tag } | undefined} */
let latest;

/** @param {string} markup */
function rootOf(markup) {
  if (latest?.markup !== markup) {
    latest = { markup, root: described(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement) };
  }
  return latest.root;
}

/** @param {string} markup */
const viewBoxOf = (markup) => String(rootOf(markup).props.viewBox).split(" ").map(Number);

/** @param {string} markup */
export const widthOf = (markup) => viewBoxOf(markup)[2];

/**
 * @param {Content} content
 * @returns {content is Tag}
 */
export const isTag = (content) => typeof content === "object" && content !== null && !Array.isArray(content);

/**
 * @param {Content} content
 * @param {(tag: Tag) => Tag} change
 * @returns {Content}
 */
const changed = (content, change) =>
  isTag(content) ? change({ ...content, children: content.children.map((child) => changed(child, change)) }) : content;

/**
 * @param {Content} content
 * @returns {Tag[]}
 */
const tagsIn = (content) => (isTag(content) ? [content, ...content.children.flatMap(tagsIn)] : []);

/**
 * A diver's token, as the picture draws it.
 * @param {string} markup
 * @param {number} seat
 */
export function tokenOf(markup, seat) {
  const token = tagsIn(rootOf(markup)).find(({ props }) => props["data-diver"] === String(seat));
  return h("svg", { class: "badge", viewBox: "-11 -11 22 22" }, token?.children);
}

/**
 * @param {string} markup
 * @param {Decoration} decoration
 */
export function pictures(markup, decoration) {
  const root = rootOf(markup);
  const [, , width = 0, height = 0] = viewBoxOf(markup);
  const parts = root.children.filter(isTag);
  const roster = parts.find((part) => "data-roster-top" in part.props);
  const top = Number(roster?.props["data-roster-top"] ?? height);
  const rosterWidth = Number(roster?.props["data-roster-width"] ?? width);

  /** @type {(y: number, across: number, down: number) => Props} */
  const framed = (y, across, down) => ({
    viewBox: `0 ${y} ${across} ${down}`,
    "font-family": root.props["font-family"],
    style: `--width: ${across}px; --aspect: ${across / down}`,
  });
  const title = parts.find((part) => part.tag === "title");
  const board = parts.filter((part) => part !== roster && part !== title).map((part) => changed(part, decoration));
  const label = { role: "group", "aria-label": title?.children.join("") };
  return [
    h("div", { id: "board", after: tellHeight("--board") }, h("svg", { ...framed(0, width, top), ...label }, board)),
    h("div", { id: "roster" }, h("svg", framed(top, rosterWidth, height - top), roster)),
  ];
}
