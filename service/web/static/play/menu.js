// Buttons for the service's choices, which come with their labels and their actions.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { Props } from "../ui/dom.js" */
/** @import { Action } from "../types.js" */

/** @typedef {{ actions: Action[], text: string, detail?: string }} Choice */

/**
 * A button's key is its action's type, with a number from the second of a type on. So the button keeps the keyboard's
 * focus when other choices come and go.
 * @template {Choice} C
 * @param {C[]} choices
 * @param {(choice: C) => unknown} take
 * @param {(choice: C) => Props} [props]
 */
export function menu(choices, take, props = () => ({}), prefix = "") {
  const types = choices.map(({ actions }) => actions[0]?.type);
  return choices.map((choice, index) => {
    const twins = types.slice(0, index).filter((type) => type === types[index]).length;
    const label = [choice.text, choice.detail && h("small", {}, choice.detail)];
    return button(prefix + types[index] + (twins ? `-${twins + 1}` : ""), label, () => take(choice), props(choice));
  });
}
