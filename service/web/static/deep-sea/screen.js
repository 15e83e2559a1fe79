// The screen of Deep Sea Adventure.

import { commandLine } from "../play/command-line.js";
import { Complaint } from "../ui/complaints.js";
import { button, nameOf } from "../ui/controls.js";
import { say } from "../words/words.js";
import { isByBot, tend } from "./bots.js";
import { diverName, keeper, look } from "./keeper.js";
import { ending, seats } from "./seats.js";
import { openNewGame } from "./setup.js";
import { ask, landings, turn } from "./turn.js";

/** @import { Screen } from "../screens.js" */
/** @import { Action } from "../types.js" */

/** @param {Action} action */
function refuseForBot(action) {
  if ("player" in action && isByBot(action)) throw new Complaint(say("isABot", diverName(action.player)));
}

/** @type {Screen} */
export const deepSea = {
  keeper,
  decoration: landings,
  controls() {
    const { result } = look();
    return result ? ending(result) : [turn(), seats(), commandLine(keeper, refuseForBot)];
  },
  newGame: () => button("new-game", say("newGame"), openNewGame),
  isByBot,
  escape: () => ask({ hint: false, space: undefined }),
  sampleAction: () => ({ type: "roll", player: look().state.turn, dice: [3, 3] }),
  names: (state) => ("divers" in state ? state.divers.map(nameOf) : []),
  tend,
};
