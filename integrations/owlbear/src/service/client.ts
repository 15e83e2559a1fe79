// Every call to Divemaster. A call answers its reply, or throws `Failure`.

import createClient from "openapi-fetch";
import { type Lang, wordsIn } from "../words";
import { placed } from "./problems";
import type { paths } from "./schema";
import type { Action, Area, Dive, Fight, Menu, Rights, Ruling, Schemas, Setup, State } from "./types";

/** A host that has put the service to sleep can take 50 seconds to wake it. */
const PATIENCE_MS = 70_000;

/** The service gave no ruling, for a reason that its message words. */
export class Failure extends Error {
  /** No answer came, and the same request may work later. */
  isOutage?: boolean;
  /** The request's first problem is here. */
  pointer?: string;
}

type Call<Reply> = Promise<{ data?: Reply; error?: Partial<Schemas["ErrorReply"]>; response: Response }>;

/** A menu is for a hunter, or else for the `actor`'s, or else for the GM. With `to`, it is about that area. */
export interface Subject {
  hunter?: string;
  to?: Area;
  actor?: string;
  /** The menu is then only about putting this part on `to`. */
  dropped_part?: string;
  show_hidden?: boolean;
}

export function connect(address: string, lang: Lang, seed?: string) {
  const { GET, POST } = createClient<paths>({
    baseUrl: address,
    fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }),
  });

  /** With the request's `body`, each problem says which piece and field it is about. */
  async function replyTo<Reply>(call: Call<Reply>, body?: object): Promise<Reply> {
    const { data, error, response } = (await call.catch(() => undefined)) ?? {};
    if (data) return data;
    if (!error?.error || [408, 429, 502, 503, 504].includes(response?.status ?? 0))
      throw Object.assign(new Failure(wordsIn(lang).serviceDown), { isOutage: true });
    const { text, problems } = error.error;
    const message = problems.map((problem) => placed(problem, body, wordsIn(lang))).join("\n") || text;
    throw Object.assign(new Failure(message), { pointer: problems[0]?.pointer });
  }

  /** The types cannot tell that the state and the other fields are of one game. The service checks it. */
  function post<Reply>(route: "replay" | "command" | "script" | "choices", state: State, fields: object) {
    const body = { state, ...fields, lang };
    return replyTo(POST(`/v1/${state.game}/${route}`, { body: body as never }) as Call<Reply>, body);
  }

  return {
    games: () => replyTo(GET("/v1/games", { headers: { "Accept-Language": lang } })),

    start: ({ game, body }: Setup): Promise<Ruling> =>
      replyTo(POST(`/v1/${game}/new`, { body: { ...body, lang } }), body),

    play: (state: State, actions: Action[], rights: Rights) =>
      post<Ruling>("replay", state, { actions, ...rights, seed }),

    async command(state: State, text: string, rights: Rights): Promise<Ruling> {
      const verdict = await post<Ruling & { action?: Action }>("command", state, { text, ...rights, seed });
      return { ...verdict, actions: verdict.action && [verdict.action] };
    },

    script: (state: State, text: string) => post<Ruling>("script", state, { text }),

    autoplay: (state: Dive, bots: string[]): Promise<Ruling> =>
      replyTo(POST("/v1/deep-sea-adventure/autoplay", { body: { state, bots, seed, lang } })),

    /** Without `everything`, it lists only the uses of a hunter's options that need no consent, or says why not. */
    menu: (state: State, subject: Subject, everything = true) =>
      post<Menu>("choices", state, { ...subject, everything }),

    inspectDive: (state: Dive) => replyTo(POST("/v1/deep-sea-adventure/inspect", { body: { state, lang } })),

    inspectFight: (state: Fight) => replyTo(POST("/v1/colossal-hunter/inspect", { body: { state, lang } })),

    sheet: (text: string, crafter: boolean) =>
      replyTo(POST("/v1/colossal-hunter/sheet", { body: { text, crafter, lang } })),
  };
}

export type Service = ReturnType<typeof connect>;
