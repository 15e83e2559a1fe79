// The public API, which is all that the page knows of the rules.

import { lang } from "../words/words.js";

/** @import { Game, ReplyOf, RequestOf, Schemas } from "../types.js" */

/** @typedef {{ url: string, request: object, status: number, reply: unknown }} Exchange */

const PATIENCE_MS = 30_000;
const TAKE_DRAW = ["adjudicate", "replay", "command", "choices"];

/** No answer came, or the user stopped waiting for it. */
export class Unanswered extends Error {
  /** @param {"offline" | "timedOut" | "cancelled"} why */
  constructor(why) {
    super(why);
    this.why = why;
  }
}

/** The answer was an error. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {Schemas["Error"]} [error] Absent when a proxy answered.
   */
  constructor(status, error) {
    super(error?.text ?? `HTTP ${status}`);
    this.status = status;
    this.problems = error?.problems ?? [];
  }
}

/**
 * One game's routes, in the language that the page had when the service was made.
 * @template {Game} G
 */
export class Service {
  lang = lang.value;

  /**
   * @param {G} game
   * @param {AbortSignal} [signal]
   * @param {object} [manner]
   * @param {(exchange: Exchange) => void} [manner.witness] Sees each POST, whether or not it is refused.
   * @param {boolean} [manner.draws] Whether the service may draw what a request leaves out.
   */
  constructor(game, signal, { witness, draws = true } = {}) {
    this.game = game;
    this.signal = signal;
    this.witness = witness;
    this.draws = draws;
  }

  /**
   * @template {string} R
   * @param {R} route
   * @param {RequestOf<G, R>} fields
   * @returns {Promise<ReplyOf<G, R>>}
   */
  async post(route, fields) {
    const draw = !this.draws && TAKE_DRAW.includes(route) ? false : undefined;
    // The page is the GM's screen, so it keeps no secret.
    const show_hidden = this.game === "colossal-hunter" && route !== "sheet" ? true : undefined;
    const request = { draw, ...fields, show_hidden, lang: this.lang };
    const headers = { "Content-Type": "application/json" };
    const answer = await this.#fetch(route, { method: "POST", headers, body: JSON.stringify(request) });
    this.witness?.({ ...answer, request });
    return accepted(answer);
  }

  /**
   * Browsers do not always say where a text stops being JSON, and never in Japanese. The service's refusal does.
   * @param {string} body
   */
  async whyNotJson(body) {
    const { reply } = await this.#fetch("inspect", { method: "POST", headers: { "Accept-Language": this.lang }, body });
    return reply?.error?.code === "invalid_json" ? String(reply.error.text) : undefined;
  }

  /** @returns {Promise<Schemas["Catalogue"]>} */
  async rules() {
    return accepted(await this.#fetch("rules", { headers: { "Accept-Language": this.lang } }));
  }

  /** How the game is set up. */
  async hosting() {
    /** @type {Schemas["Games"]} */
    const { games } = accepted(await this.#fetch("../games", { headers: { "Accept-Language": this.lang } }));
    return games.find(({ id }) => id === this.game);
  }

  /**
   * @param {string} route
   * @param {RequestInit} init
   */
  async #fetch(route, init) {
    const url = new URL(`v1/${this.game}/${route}`, document.baseURI).href;
    const deadline = AbortSignal.timeout(PATIENCE_MS);
    const signal = this.signal ? AbortSignal.any([this.signal, deadline]) : deadline;
    try {
      const response = await fetch(url, { ...init, signal });
      const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
      return { url, status: response.status, reply: await (isJson ? response.json() : response.text()) };
    } catch {
      throw new Unanswered(this.signal?.aborted ? "cancelled" : deadline.aborted ? "timedOut" : "offline");
    }
  }
}

/**
 * @template T
 * @param {{ status: number, reply: T & Partial<Schemas["ErrorReply"]> }} answer
 */
function accepted({ status, reply }) {
  if (status !== 200) throw new Refused(status, reply?.error);
  return reply;
}
