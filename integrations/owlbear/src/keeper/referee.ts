// The keeper's way to the service, which gets every answer in both languages.

import { connect, Failure, type Service } from "../service/client";
import type { Action, Ruling, State } from "../service/types";
import { inBoth, type Lang, type Phrase, type Text } from "../words";

/** A move comes to nothing, for a reason that its user is told. */
export class Denied extends Error {
  constructor(
    readonly text: Text,
    readonly replies?: Record<Lang, Ruling>,
    readonly failure?: Failure,
  ) {
    super(text.en);
  }
}

export const denied = (reason: Phrase): Denied => new Denied(inBoth((words) => words[reason]));

export interface Outcome {
  state: State;
  actions: Action[];
  events: Text[];
  more: boolean;
}

/** One seed makes both languages roll the same dice. It serves for this call only, and is stored nowhere. */
export async function consult<Reply>(
  address: string,
  call: (service: Service) => Promise<Reply>,
): Promise<Record<Lang, Reply>> {
  const seed = crypto.randomUUID();
  const askIn = (lang: Lang) =>
    call(connect(address, lang, seed)).catch((error) => {
      if (error instanceof Failure) return error;
      throw error;
    });
  const [en, ja] = await Promise.all([askIn("en"), askIn("ja")]);
  if (!(en instanceof Failure || ja instanceof Failure)) return { en, ja };
  const [first, last = first] = [en, ja].filter((reply) => reply instanceof Failure);
  throw new Denied({ en: first?.message ?? "", ja: last?.message ?? "" }, undefined, first);
}

export function violationIn(replies: Record<Lang, Ruling>): Denied {
  const text = inBoth((words, lang) => {
    const { violation, line } = replies[lang];
    return line ? words.onLine(line, violation?.text ?? "") : (violation?.text ?? "");
  });
  return new Denied(text, replies);
}

/** Answers what a legal move leads to. An illegal one throws its violation. */
export async function rule(address: string, call: (service: Service) => Promise<Ruling>): Promise<Outcome> {
  const replies = await consult(address, call);
  const { state, actions = [], events = [], more = false, violation } = replies.en;
  if (violation || !state) throw violationIn(replies);
  const texts = events.map(({ text }, index) => ({ en: text, ja: replies.ja.events?.[index]?.text ?? text }));
  return { state, actions, events: texts, more };
}
