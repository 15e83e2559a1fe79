// What a developer wants beside the game: the last request and reply, any action, and the state as JSON.

import { Complaint, complaintAbout } from "../ui/complaints.js";
import { button, form, help, input, labelled, panel, row, submit } from "../ui/controls.js";
import { askFirst } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { pretty } from "../ui/json.js";
import { awaited } from "../ui/lookup.js";
import { momentary } from "../ui/moment.js";
import { lang, say } from "../words/words.js";
import { Service } from "./api.js";
import { open } from "./games.js";
import { play } from "./steps.js";
import { draft } from "./storage.js";
import { explanation, problemList } from "./story.js";

/** @import { Exchange } from "./api.js" */
/** @import { Screen } from "../screens.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Action, Game, Problem } from "../types.js" */

/**
 * @typedef {object} Edit
 * @property {string} [text]
 * @property {string} [stamp] The position in which `text` was begun.
 * @property {string | string[]} [aside] The drafts that were set aside, latest first. Earlier releases stored only one.
 */

const edit = draft("editor", /** @type {Edit} */ ({}), { follows: false });
/** @type {Partial<Record<Game, string>>} */
const actionTexts = {};
const complaints = momentary(() => /** @type {{ editor?: Complaint, action?: Complaint }} */ ({}));
/** @type {{ exchange: Exchange, byHand: boolean } | undefined} */
let copied;
/** @type {string | undefined} */
let lastStamp;

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Exchange} exchange */
const asCurl = ({ url, request }) => `curl -s ${quoted(url)} --data-raw ${quoted(JSON.stringify(request))}`;

/** @param {Exchange} exchange */
async function copy(exchange) {
  try {
    await navigator.clipboard.writeText(asCurl(exchange));
    copied = { exchange, byHand: false };
  } catch {
    // Browsers offer no clipboard to a page on plain HTTP, except on localhost.
    copied = { exchange, byHand: true };
  }
  redraw();
}

/** @param {Keeper} keeper */
function wire({ exchange }) {
  if (!exchange) return help(say("noExchange"));
  // The short parts go first, where they can be seen without scrolling.
  const { state, ...rest } = /** @type {{ state?: unknown }} */ (exchange.request);
  const isCopied = copied?.exchange === exchange;
  return [
    h("p", {}, h("code", {}, `POST ${new URL(exchange.url).pathname}`)),
    h("pre", { id: "request", tabindex: 0 }, pretty({ ...rest, state })),
    h("p", {}, h("code", {}, `HTTP ${exchange.status}`)),
    h("pre", { id: "reply", tabindex: 0 }, pretty(exchange.reply)),
    row(
      button("copy", say("copy"), () => copy(exchange)),
      h("span", { id: "copied", role: "status" }, isCopied && !copied?.byHand && say("copied")),
    ),
    isCopied && copied?.byHand && h("textarea", { readonly: true, "aria-label": "curl", value: asCurl(exchange) }),
  ];
}

/** @param {Keeper} keeper */
const complaintsAt = ({ game, stamp }) => complaints(game, stamp, lang.value);

/**
 * Reads a box's text as JSON and hands it to the task. Whatever goes wrong is shown under that box.
 * @param {Keeper} keeper
 * @param {"editor" | "action"} place
 * @param {string} text
 * @param {(json: unknown, complain: (error: unknown) => void) => Promise<unknown>} task
 */
async function attempt(keeper, place, text, task) {
  /** @param {unknown} error */
  const complain = (error) => {
    complaintsAt(keeper)[place] = complaintAbout(error);
  };
  async function parsed() {
    try {
      return JSON.parse(text);
    } catch {
      throw new Complaint((await awaited(new Service(keeper.game).whyNotJson(text))) ?? say("notJson"));
    }
  }
  complaintsAt(keeper)[place] = undefined;
  await parsed()
    .then((json) => task(json, complain))
    .catch(complain);
  redraw();
}

/**
 * @param {Keeper} keeper
 * @param {"editor" | "action"} place
 */
function complaintAt(keeper, place) {
  const complaint = complaintsAt(keeper)[place];
  const lines = complaint && [explanation(keeper.game, complaint), problemList(complaint.problems)];
  return h("div", { id: `${place}-problems`, class: "complaint", role: "alert" }, lines);
}

/** @param {Screen} screen */
function anyAction({ keeper, sampleAction }) {
  const text = actionTexts[keeper.game] ?? pretty(sampleAction());
  const send = () =>
    attempt(keeper, "action", text, (json, complain) => play(keeper, [/** @type {Action} */ (json)], { complain }));
  const box = input("action-text", text, (typed) => (actionTexts[keeper.game] = typed), { rows: 3, class: "code" });
  return form(
    "any-action",
    send,
    labelled(say("anyAction"), box),
    complaintAt(keeper, "action"),
    row(submit("send-action", say("send"), { class: false })),
  );
}

const draftsAside = () => [edit.value.aside ?? []].flat();

/** A draft that is in the editor goes to the back of those set aside, so that each can be reached in its turn. */
function restoreDraft() {
  const [text, ...aside] = draftsAside().concat(edit.value.text ?? []);
  edit.set({ text, stamp: "", aside });
}

/**
 * When the game moves on, the editor shows the new state and sets the draft aside, unless it is being typed in.
 * @param {Keeper} keeper
 */
function setStaleDraftAside(keeper) {
  if (!keeper.stamp || keeper.stamp === lastStamp) return;
  lastStamp = keeper.stamp;
  const { text, stamp } = edit.value;
  if (text === undefined || stamp === lastStamp || document.activeElement?.matches("[data-key=state-text]")) return;
  edit.set({ aside: [...new Set([text, ...draftsAside()])] });
}

/** @param {Keeper} keeper */
function editor(keeper) {
  const { text = keeper.view ? pretty(keeper.view.state) : "", stamp = keeper.stamp, aside } = edit.value;
  const { doubts = [] } = /** @type {{ doubts?: Problem[] }} */ (keeper.view?.look ?? {});
  const isStale = stamp !== keeper.stamp;
  const discard = () => {
    edit.set({ aside: draftsAside().filter((each) => each !== text) });
    complaintsAt(keeper).editor = undefined;
  };
  const use = () =>
    attempt(keeper, "editor", text, async (json, complain) => (await open(json, complain)) && discard());
  const box = input("state-text", text, (typed) => edit.set({ text: typed, stamp, aside }), {
    rows: 12,
    class: "code",
  });
  return form(
    "editor",
    () => (isStale ? askFirst(say("reallyUseDraft"), say("useState"), use) : use()),
    labelled(say("editState"), box),
    isStale && h("p", { id: "stale", class: "complaint" }, say("staleDraft")),
    complaintAt(keeper, "editor"),
    doubts.length > 0 && h("div", { id: "doubts", class: "notes", role: "status" }, say("doubts"), problemList(doubts)),
    row(
      submit("use-state", say("useState"), { class: false }),
      button("reset-state", say("resetState"), discard, { off: edit.value.text === undefined }),
      draftsAside().length > 0 && button("restore-draft", say("restoreDraft", draftsAside().length), restoreDraft),
    ),
  );
}

/** @param {Screen} screen */
export function developer(screen) {
  const { keeper } = screen;
  setStaleDraftAside(keeper);
  return panel("developer", say("developer"), () => [wire(keeper), editor(keeper), keeper.view && anyAction(screen)]);
}
