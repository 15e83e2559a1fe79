// The public API, which is all that the page knows of the rules.

export class Refused extends Error {
  constructor(error) {
    super(error.text);
    this.problems = error.problems ?? [];
  }
}

const urlOf = (game, route) => new URL(`v1/${game}/${route}`, document.baseURI).href;

// `witness` sees the exchange, whether or not it is refused.
export async function post(game, route, request, witness = () => {}) {
  const url = urlOf(game, route);
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(request) });
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  const reply = await (isJson ? response.json() : response.text());
  witness({ url, request, status: response.status, reply });
  if (!response.ok) throw new Refused(reply.error ?? { text: `HTTP ${response.status}` });
  return reply;
}

export async function ruleText(game, id, lang) {
  const response = await fetch(urlOf(game, "rules"), { headers: { "Accept-Language": lang } });
  return (await response.json()).rules?.find((rule) => rule.id === id)?.text;
}

const ACTIONS_AT_ONCE = 100;

// A long log goes in pieces, to stay within the service's limits.
export async function replay(game, log, lang) {
  let { state } = log;
  const actions = [];
  const events = [];
  do {
    const piece = log.actions.slice(actions.length, actions.length + ACTIONS_AT_ONCE);
    const reply = await post(game, "replay", { state, actions: piece, lang });
    actions.push(...reply.actions);
    events.push(...reply.events);
    if (!reply.legal) return { actions, violation: reply.violation };
    state = reply.state;
  } while (actions.length < log.actions.length);
  return { actions, state, events };
}

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export const asCurl = ({ url, request }) => `curl -s ${quoted(url)} --data-raw ${quoted(JSON.stringify(request))}`;

// Indented JSON in which whatever is short stays on one line.
export function pretty(value, indent = "") {
  const flat = JSON.stringify(value);
  if (value === null || typeof value !== "object" || flat.length < 48 || /^[[\]\d,]*$/.test(flat)) return flat;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const lines = entries.map(([key, item]) => inner + (isList ? "" : `${JSON.stringify(key)}: `) + pretty(item, inner));
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}
