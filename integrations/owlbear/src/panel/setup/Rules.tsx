// A game's settings. The service lists them, with their labels and their places in the set-up.

import type { Schemas, State } from "../../service/types";
import { words } from "../../words";
import { useReply } from "../hooks";

/** This holds the JSON text of each value that was chosen, by the setting's pointer. A default has none. */
export type RulesDraft = Record<string, string>;

export const useGameInfo = (game: State["game"]): Schemas["GameEntry"] | undefined =>
  useReply((service) => service.games(), []).reply?.games.find(({ id }) => id === game);

export function withRules<Body extends object>(body: Body, draft: RulesDraft): Body {
  const whole = structuredClone(body);
  for (const [pointer, json] of Object.entries(draft).filter(([, json]) => json)) {
    const keys = pointer.split("/").slice(1);
    const last = keys.pop() ?? "";
    let parent: Record<string, object> = Object(whole);
    for (const key of keys) {
      parent[key] ??= {};
      parent = Object(parent[key]);
    }
    parent[last] = JSON.parse(json);
  }
  return whole;
}

interface Props {
  game: State["game"];
  value: RulesDraft;
  onChange(draft: RulesDraft): void;
}

/** The first setting is always shown, and the others are folded away unless one of them is set. */
export function Rules({ game, value: draft, onChange }: Props) {
  const [first, ...others] = useGameInfo(game)?.settings ?? [];
  const select = ({ pointer, values }: Schemas["Setting"]) => (
    <select
      key={pointer}
      aria-label={values[0]?.text}
      value={draft[pointer] ?? ""}
      onChange={(event) => onChange({ ...draft, [pointer]: event.currentTarget.value })}
    >
      {values.map(({ text, json = "" }) => (
        <option key={json} value={json}>
          {text}
        </option>
      ))}
    </select>
  );
  if (!first) return null;
  return (
    <section>
      {select(first)}
      <details open={others.some(({ pointer }) => draft[pointer]) || undefined}>
        <summary>{words().moreRules}</summary>
        <section>{others.map(select)}</section>
      </details>
    </section>
  );
}
