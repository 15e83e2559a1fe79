// Dragging with a mouse, a pen or a finger.

import { h, redraw } from "./dom.js";

// A press that moves less than this is a tap.
const SLACK_PX = 6;

/** @type {{ label: string, x: number, y: number } | undefined} */
let dragged;
/** @type {AbortController | undefined} */
let listening;

export function cancelDrag() {
  listening?.abort();
  listening = dragged = undefined;
  redraw();
}

/** What follows the pointer. */
export const ghost = () =>
  dragged && h("div", { id: "ghost", style: `left: ${dragged.x}px; top: ${dragged.y}px` }, dragged.label);

/**
 * The props of something that can be dragged.
 * @param {string} label
 * @param {() => void} lift
 * @param {(under: Element | null) => void} drop
 */
export function draggable(label, lift, drop) {
  /** @param {PointerEvent} down */
  function onpointerdown(down) {
    if (!down.isPrimary || down.button !== 0) return;
    cancelDrag();
    listening = new AbortController();
    const { signal } = listening;
    /** @param {PointerEvent} event */
    const move = ({ clientX: x, clientY: y, isPrimary }) => {
      if (!isPrimary || (!dragged && Math.hypot(x - down.clientX, y - down.clientY) < SLACK_PX)) return;
      if (!dragged) lift();
      dragged = { label, x, y };
      redraw();
    };
    /** @param {PointerEvent} event */
    const release = ({ clientX, clientY, isPrimary }) => {
      if (!isPrimary) return;
      if (dragged) drop(document.elementFromPoint(clientX, clientY));
      cancelDrag();
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", cancelDrag, { signal });
  }
  // Not every browser heeds `touch-action` inside a picture.
  return { onpointerdown, ontouchmove: (/** @type {TouchEvent} */ event) => event.preventDefault() };
}
