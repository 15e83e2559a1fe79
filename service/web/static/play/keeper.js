// Keeps one game's log. Steps are taken one at a time, in order. A step only asks the service: the stored log changes
// here alone, after the answer, and only if no other tab has changed it meanwhile.

import { Complaint, complaintAbout } from "../ui/complaints.js";
import { redraw } from "../ui/dom.js";
import { lang, say } from "../words/words.js";
import { Service, Unanswered } from "./api.js";
import { aboutTyping } from "./dice.js";
import { newLog, replaced } from "./logs.js";
import { replay } from "./replay.js";
import { Stored } from "./storage.js";

/** @import { Exchange } from "./api.js" */
/** @import { Entering, Entry } from "./entries.js" */
/** @import { Log, Shelf } from "./logs.js" */
/** @import { Game, GameEvent, Lang, Setup, State } from "../types.js" */

/** @typedef {{ state: State, events: GameEvent[], fresh?: number }} Position Events from `fresh` on are news. */
/** @typedef {Position & { store: (shelf: Shelf) => Shelf }} Outcome */

/**
 * What is on the screen.
 * @template Look
 * @typedef {Position & { log: Log, lang: Lang, picture: string, look: Look }} View
 */

/**
 * @typedef {object} Manner
 * @property {boolean} [byBot] A bot's step gives way to a person's, and leaves their notice up.
 * @property {string} [logId] The game that the step is meant for, if it was begun before now, as in a dialog.
 * @property {(complaint: Complaint) => void} [complain] Shows a complaint somewhere other than the keeper's notice.
 */

/** @template [Look=unknown] The replies of `inspect` and of `choices` for the whole game, in one object. */
export class Keeper {
  /** @type {View<Look> | undefined} */
  view;
  /** @type {Complaint | undefined} */
  notice;
  /** @type {Exchange | undefined} The last request that a step made. */
  exchange;
  witness = (/** @type {Exchange} */ exchange) => {
    this.exchange = exchange;
  };

  #stored;
  #firstSetup;
  /** @type {{ id: string, byBot?: boolean, isStored: boolean, stop: AbortController }[]} */
  #waiting = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Counts the times that the stored game turned out to differ from the one on the screen. */
  #surprises = 0;
  /** The language when the present step began. If the page has another by its end, its words are out of date. */
  #spoken = lang.value;

  /**
   * @param {Game} game
   * @param {() => Setup} firstSetup
   * @param {Entering} entering
   */
  constructor(game, firstSetup, entering) {
    this.game = game;
    this.entering = entering;
    this.#firstSetup = firstSetup;
    this.#stored = new Stored(game, /** @type {Shelf} */ ({ earlier: [] }));
    this.#stored.follow(() => (this.view ? this.refresh() : redraw()));
  }

  /** Identifies the position on the screen. */
  get stamp() {
    return this.view?.log.stamp;
  }

  get look() {
    if (!this.view) throw new TypeError("No game is shown");
    return this.view.look;
  }

  get shelf() {
    return this.#stored.value;
  }

  get isBusy() {
    return this.#waiting.length > 0;
  }

  get isBehind() {
    return !this.view || this.view.log.stamp !== this.shelf.log?.stamp || this.view.lang !== lang.value;
  }

  get hasRealDice() {
    return Boolean(this.shelf.log?.realDice);
  }

  /**
   * @template [T=Entry]
   * @param {string} key
   */
  entry(key) {
    return /** @type {T} */ (this.shelf.log?.entered?.[key] ?? {});
  }

  /**
   * @param {string} key
   * @param {unknown} entry
   */
  enter(key, entry) {
    this.amendLog(({ entered }) => ({ entered: { ...entered, [key]: /** @type {Entry} */ (entry) } }));
  }

  /** @param {(log: Log) => Partial<Log>} change */
  amendLog(change) {
    this.amend(({ log, earlier }) => ({ log: log && { ...log, ...change(log) }, earlier }));
  }

  /**
   * Stores a change that needs no ruling, such as who is a bot.
   * @param {(shelf: Shelf) => Shelf} change
   */
  amend(change) {
    this.#stored.reread();
    this.#stored.set(change(this.shelf));
    this.#interruptBots();
    if (this.isBehind) this.refresh();
  }

  /** Brings the screen up to the stored game, and to the page's language. */
  refresh() {
    return this.#enqueue(`refresh ${this.shelf.log?.stamp} ${lang.value}`, {}, (signal) => this.#catchUp(signal), true);
  }

  /** Stops the steps that have changed nothing yet, or with `all` also the wait for a stored step's board. */
  cancel({ all = false } = {}) {
    for (const { isStored, stop } of this.#waiting) if (all || !isStored) stop.abort();
  }

  /**
   * A step in the game on the screen. It is not taken if the game turns out to have moved on unseen.
   * @param {string} id The same step is not queued twice.
   * @param {(service: Service<Game>, view: View<Look>, log: Log) => Promise<Outcome | undefined>} ask
   * @param {Manner} [manner]
   * @returns {Promise<boolean>} Whether it was taken.
   */
  advance(id, ask, manner = {}) {
    const surprises = this.#surprises;
    const { logId = this.view?.log.id } = manner;
    return this.#enqueue(id, manner, async (signal, stored) => {
      await this.#catchUp(signal);
      const { view } = this;
      const { log } = this.shelf;
      if (view && log && log.id === logId && surprises === this.#surprises) {
        const outcome = await ask(this.#witnessed(signal), view, log);
        this.#stored.reread();
        if (!outcome) return;
        if (this.shelf.log?.stamp === view.log.stamp) return this.#settle(outcome, signal, stored);
      }
      await this.#catchUp(signal);
      if (!manner.byBot) throw new Complaint(say(this.view?.log.id === logId ? "movedOn" : "otherGame"));
    });
  }

  /**
   * A request that changes no game, but that the user waits for and can cancel, as with a step.
   * @param {string} id
   * @param {(service: Service<Game>) => Promise<void>} ask
   * @param {Manner} manner
   */
  consult(id, ask, manner) {
    return this.#enqueue(id, manner, (signal) => ask(this.#witnessed(signal)));
  }

  /**
   * A step that starts or opens another game. It needs nothing of the current one, which may be unreadable.
   * @param {string} id
   * @param {(service: Service<Game>) => Promise<Position & { log: Log }>} ask
   * @param {Manner} [manner]
   */
  replace(id, ask, manner = {}) {
    return this.#enqueue(id, manner, async (signal, stored) => {
      const { log, ...position } = await ask(this.#witnessed(signal));
      await this.#settle({ ...position, store: (shelf) => replaced(shelf, log) }, signal, stored);
    });
  }

  /**
   * @param {string} id
   * @param {Manner} manner
   * @param {(signal: AbortSignal, stored: () => void) => Promise<void>} task
   * @param {boolean} [isRefresh]
   */
  #enqueue(id, { byBot, complain }, task, isRefresh = false) {
    if (this.#waiting.some((step) => step.id === id && !step.stop.signal.aborted)) return Promise.resolve(false);
    if (!byBot) this.#interruptBots();
    const step = { id, byBot, isStored: false, stop: new AbortController() };
    this.#waiting.push(step);
    redraw();
    const taken = this.#queue.then(async () => {
      const { notice, view } = this;
      this.#spoken = lang.value;
      try {
        await task(step.stop.signal, () => {
          step.isStored = true;
        });
        const isOver = notice?.isPassing || !(byBot || isRefresh);
        if (isOver && this.view !== view && this.notice === notice) this.notice = undefined;
      } catch (error) {
        const complaint = complaintAbout(error);
        const { aborted } = step.stop.signal;
        if (step.isStored) this.notice = new Complaint(say("notRedrawn"), { isPassing: true });
        else if (complain && !aborted) complain(complaint);
        else if (!(byBot && aborted)) this.notice = aboutTyping(complaint);
      }
      this.#waiting = this.#waiting.filter((each) => each !== step);
      redraw();
      return step.isStored;
    });
    this.#queue = taken;
    return taken;
  }

  #interruptBots() {
    for (const { byBot, isStored, stop } of this.#waiting) if (byBot && !isStored) stop.abort();
  }

  /**
   * The service, as this game's people may use it.
   * @param {AbortSignal} signal
   * @param {(exchange: Exchange) => void} [witness]
   */
  service(signal, witness) {
    return new Service(this.game, signal, { witness, draws: !this.hasRealDice });
  }

  /** @param {AbortSignal} signal */
  #witnessed(signal) {
    return this.service(signal, this.witness);
  }

  /**
   * The outcome is stored before its picture is asked for, so that no later failure can throw a legal roll away.
   * @param {Outcome} outcome
   * @param {AbortSignal} signal
   * @param {() => void} [stored]
   */
  async #settle({ store, ...position }, signal, stored) {
    if (signal.aborted) throw new Unanswered("cancelled");
    this.#stored.reread();
    this.#stored.set(store(this.shelf));
    stored?.();
    if (this.shelf.log) await this.#show(position, this.shelf.log, signal);
  }

  /**
   * @param {Position} position
   * @param {Log} log
   * @param {AbortSignal} signal
   */
  async #show(position, log, signal) {
    const service = this.service(signal);
    const { state } = position;
    const [picture, inspection, menu] = await Promise.all([
      service.post("render", { state }),
      service.post("inspect", { state }),
      service.post("choices", { state, everything: true }),
    ]);
    const look = /** @type {Look} */ ({ ...menu, ...inspection });
    if (this.view && this.view.log.id !== log.id) this.notice = undefined;
    this.view = { ...position, log, lang: this.#spoken, picture, look };
  }

  /** @param {AbortSignal} signal */
  async #catchUp(signal) {
    this.#stored.reread();
    if (!this.isBehind) return;
    const shown = this.stamp;
    await this.#resume(signal);
    if (this.stamp !== shown) this.#surprises += 1;
  }

  /** @param {AbortSignal} signal */
  async #resume(signal) {
    const { log } = this.shelf;
    if (!log) {
      const setup = this.#firstSetup();
      const { state, events } = await this.#witnessed(signal).post("new", setup);
      return this.#settle({ state, events, store: (shelf) => replaced(shelf, newLog({ state, setup })) }, signal);
    }
    const { violation, actions, ...position } = await replay(this.service(signal), log);
    if (!violation) return this.#show(position, log, signal);
    // Version 1.0 could store an illegal action. The game goes on from before it, and the whole log is shelved.
    const sound = newLog({ state: log.state, setup: log.setup, bots: log.bots, realDice: log.realDice, actions });
    await this.#settle({ ...position, store: (shelf) => replaced(shelf, sound) }, signal);
    this.notice = new Complaint(say("mended", actions.length + 1));
  }
}
