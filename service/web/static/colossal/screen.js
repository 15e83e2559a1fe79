// The screen of Colossal Hunter.

import { commandLine } from "../play/command-line.js";
import { start } from "../play/steps.js";
import { button, nameOf } from "../ui/controls.js";
import { focus } from "../ui/dom.js";
import { cancelDrag, ghost } from "../ui/drag.js";
import { say } from "../words/words.js";
import { field } from "./field.js";
import { gm } from "./gm.js";
import { hunters } from "./hunters.js";
import { areaKey, choose, keeper, picked, refine } from "./keeper.js";
import { pieces } from "./pieces.js";
import { sample } from "./samples.js";
import { openNewFight } from "./setup.js";

/** @import { Screen } from "../screens.js" */

/** @type {Screen} */
export const colossal = {
  keeper,
  decoration: field,
  controls: () => [hunters(), gm(), commandLine(keeper), pieces(), ghost()],
  newGame: () => [
    button("new-game", say("newFight"), openNewFight),
    /** @type {const} */ (["basic", "advanced"]).map((kind) =>
      button(kind, say(kind), () => start(keeper, sample(kind))),
    ),
  ],
  isByBot: () => false,
  // The first Escape gives up the area, and the second all the rest.
  escape() {
    cancelDrag();
    if (!keeper.view) return;
    const { to } = picked();
    if (to) refine({ to: undefined });
    else choose({});
    if (to) focus(`[data-key="area-${areaKey(to)}"]`);
  },
  sampleAction: () => ({ type: "rapid_dive", distance: 3 }),
  names: (state) => ("hunters" in state ? [...state.hunters, ...state.parts].map(nameOf) : []),
};
