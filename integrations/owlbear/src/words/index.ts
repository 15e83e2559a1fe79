// The extension's own words. Events, reasons, choices and help arrive worded from the service.

import { recall } from "../remembered";
import { en } from "./en";
import { ja } from "./ja";

export type Lang = "en" | "ja";
export type Words = typeof en;

/** What is stored for everyone is stored in both languages, and each reader picks theirs. */
export type Text = Record<Lang, string>;

export const myLang = (): Lang => recall<Lang>("lang") ?? (navigator.language.startsWith("ja") ? "ja" : "en");

export const wordsIn = (lang: Lang): Words => (lang === "ja" ? ja : en);

export const words = (): Words => wordsIn(myLang());

export const inBoth = (say: (words: Words, lang: Lang) => string): Text => ({
  en: say(en, "en"),
  ja: say(ja, "ja"),
});

/** These are the keys of the words that take no argument. */
export type Phrase = { [Key in keyof Words]: Words[Key] extends string ? Key : never }[keyof Words];
