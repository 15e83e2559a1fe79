// What survives a reload. Each game and each draft has a key of its own, so that a tab overwrites only what it changed.

import { redraw } from "../ui/dom.js";
import { releasedValue } from "./storage-1.js";

const PREFIX = "divemaster.playground.2.";

/** The keys that the browser has refused to store. */
const unsaved = new Set();

export const isStorageFailing = () => unsaved.size > 0;

/** @param {string} key */
function textAt(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string | null} text
 * @returns {unknown}
 */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

const released = parsed(textAt("divemaster.playground.1"));

/** @template T */
export class Stored {
  #key;
  #text;

  /**
   * @param {string} name
   * @param {T} initial
   */
  constructor(name, initial) {
    this.#key = PREFIX + name;
    this.#text = textAt(this.#key);
    this.value = /** @type {T} */ (parsed(this.#text) ?? releasedValue(released, name) ?? initial);
  }

  /** Takes up what another tab has written. If storage was cleared, this tab's value is the only copy, and stays. */
  reread() {
    const text = textAt(this.#key);
    if (text === this.#text) return;
    this.#text = text;
    this.value = /** @type {T} */ (parsed(text) ?? this.value);
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    try {
      const text = JSON.stringify(value);
      localStorage.setItem(this.#key, text);
      this.#text = text;
      unsaved.delete(this.#key);
    } catch {
      unsaved.add(this.#key);
    }
  }

  /** @param {() => void} listener Called when another tab has changed the value. */
  follow(listener) {
    addEventListener("storage", ({ key }) => {
      if (key !== this.#key) return;
      this.reread();
      listener();
    });
  }
}

/**
 * Something typed or chosen. Unless it `follows` the other tabs, each tab has its own, and a new tab takes the latest.
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function draft(name, initial, { follows = true } = {}) {
  const stored = new Stored(name, initial);
  if (follows) stored.follow(redraw);
  return stored;
}
