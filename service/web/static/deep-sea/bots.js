// The seats that bots play. They belong to the log, so another game starts with its own.

import { Service } from "../play/api.js";
import { moved } from "../play/logs.js";
import { outcomeOf, withEntries } from "../play/steps.js";
import { keeper, look } from "./keeper.js";

/** @import { Outcome } from "../play/keeper.js" */
/** @import { Action } from "../types.js" */

// The bots wait this long, so that a person sees their own move before the replies to it.
const PAUSE_MS = 700;
const RETRY_MS = 3000;

/** @type {{ due: string, timer: number } | undefined} */
let planned;

export const bots = () => keeper.shelf.log?.bots ?? [];
export const arePaused = () => Boolean(keeper.shelf.log?.paused);

const onlyBotsRemain = () => look().state.divers.every(({ id, status }) => status === "left" || bots().includes(id));

/**
 * With a person at the table, the round's end waits for them to look at it.
 * @param {Action} action
 */
export const isByBot = (action) =>
  "player" in action ? action.type !== "leave" && bots().includes(action.player) : onlyBotsRemain();

export const isBotsTurn = () => look().legal_actions.some(isByBot);

/** @param {boolean} paused */
export const setPaused = (paused) => keeper.amendLog(() => ({ paused }));

/**
 * @param {string} id
 * @param {boolean} isBot
 */
export const setBot = (id, isBot) =>
  keeper.amendLog((log) => ({ bots: [...log.bots.filter((each) => each !== id), ...(isBot ? [id] : [])] }));

/**
 * Joins the bots' actions to the press before them. Undo goes by this record, and not by who is a bot by then.
 * @param {Outcome} outcome
 * @param {number} first The index of their first action.
 * @returns {Outcome}
 */
const asReply = (outcome, first) => ({
  ...outcome,
  store: (shelf) => moved(outcome.store(shelf), ({ joined = [] }) => ({ joined: [...joined, first] })),
});

function playTheirTurns() {
  return keeper.advance(
    "bots",
    async ({ signal, witness }, view) => {
      if (arePaused() || !isBotsTurn()) return undefined;
      // Bots have no dice of their own, so they draw in any game.
      const service = new Service("deep-sea-adventure", signal, { witness });
      const { state, legal_actions: actions } = view.look;
      const outcome = await (state.phase === "round_end"
        ? withEntries(keeper)(service, view, actions)
        : service.post("autoplay", { state, bots: bots() }).then((reply) => outcomeOf(view, reply)));
      return asReply(outcome, view.log.actions.length);
    },
    { byBot: true },
  );
}

/**
 * Plans the bots' next step, or drops the plan. Nothing but Pause stops them: after a failure they try again.
 * @param {boolean} isShown
 */
export function tend(isShown) {
  const mayPlay = isShown && keeper.view && !keeper.isBusy && !arePaused() && bots().length > 0;
  const due = mayPlay && (keeper.isBehind || isBotsTurn()) ? keeper.shelf.log?.stamp : undefined;
  if (due === planned?.due) return;
  clearTimeout(planned?.timer);
  // Of two tabs on one game, the one in use goes first, and the other then has nothing to do.
  const delay = (keeper.notice?.isPassing ? RETRY_MS : PAUSE_MS) * (document.hasFocus() ? 1 : 2);
  planned = due === undefined ? undefined : { due, timer: setTimeout(playTheirTurns, delay) };
}
