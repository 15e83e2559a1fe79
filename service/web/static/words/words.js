// The page's own words. Rulings and events arrive worded from the service.

import { draft } from "../play/storage.js";
import { COLOSSAL_WORDS } from "./colossal.js";
import { DEEP_SEA_WORDS } from "./deep-sea.js";
import { PAGE_WORDS } from "./page.js";

/** @import { Lang } from "../types.js" */

/** @satisfies {Record<string, [english: string, japanese: string]>} */
const WORDS = { ...PAGE_WORDS, ...DEEP_SEA_WORDS, ...COLOSSAL_WORDS };

/** @typedef {keyof typeof WORDS} Word */

const preferred = /** @type {Lang} */ (navigator.language.startsWith("ja") ? "ja" : "en");

export const lang = draft("lang", preferred, { follows: false });

/**
 * @param {Word} word
 * @param {...(string | number)} values For the phrase's {0}, {1} and so on.
 */
export function say(word, ...values) {
  return WORDS[word][lang.value === "ja" ? 1 : 0].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}
