// Choosing areas on the picture, by pointer or keyboard.

import { choices } from "./store.js";
import { redraw } from "./table.js";
import { say } from "./words.js";

export const areaKey = ({ column, altitude }) => `${column}-${altitude}`;
export const areaLabel = ({ column, altitude }) => say("area", column, altitude);

// `pick` is what a click on the field would do: use an `option`, `pay` for a bubble, or add to the attacked `areas`.
export function choose(pick, others = {}) {
  Object.assign(choices(), { pick, ...others });
  redraw();
}

// Every area can be clicked, marked or not: the service says why a wrong one is wrong.
export function makePickable(picture, marked, onpick) {
  const keys = marked.map(areaKey);
  for (const square of picture.querySelectorAll("[data-column]")) {
    const area = { column: Number(square.dataset.column), altitude: Number(square.dataset.altitude) };
    const isMarked = keys.includes(areaKey(area));
    const target = square.querySelector("rect").cloneNode();
    for (const [name, inset] of Object.entries({ x: 3, y: 3, width: -6, height: -6 })) {
      target.setAttribute(name, Number(target.getAttribute(name)) + inset);
    }
    target.setAttribute("class", "target");
    target.removeAttribute("stroke");
    square.append(target);
    Object.assign(square, { tabIndex: 0, role: "button", ariaLabel: areaLabel(area), ariaPressed: String(isMarked) });
    square.setAttribute("class", isMarked ? "pickable marked" : "pickable");
    square.dataset.key = `area-${areaKey(area)}`;
    square.addEventListener("click", () => onpick(area));
    square.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onpick(area);
    });
  }
}
