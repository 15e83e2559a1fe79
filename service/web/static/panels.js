// What both games have beside the board: complaints, the event log, the wire, and the editors.

import { asCurl, pretty, Refused } from "./api.js";
import { byId, el, present } from "./dom.js";
import { choices, persist, saved } from "./store.js";
import { act, canUndo, loadLog, redraw, run, undo, useState, view } from "./table.js";
import { say } from "./words.js";

// A folding panel that stays as the user left it.
export function folding(key, title, ...children) {
  const panel = el("details", { id: key }, el("summary", { "data-key": key }, title), children);
  remember(panel);
  return panel;
}

function remember(panel) {
  panel.open = Boolean(saved.open[panel.id]);
  panel.querySelector("summary").addEventListener("click", () => {
    saved.open[panel.id] = !panel.open;
    persist();
  });
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refused({ text: say("notJson", error.message) });
  }
}

function drawComplaint(target, complaint) {
  if (!complaint) return target.replaceChildren();
  const { lead, text, violation, rule, problems } = complaint;
  const items = problems?.map((problem) => el("li", {}, el("code", {}, problem.pointer), " ", problem.text));
  target.replaceChildren(
    ...present([
      lead && el("p", {}, lead),
      el("p", {}, el("strong", {}, text)),
      violation && el("p", { class: "help" }, el("code", {}, violation.code), ` · ${say("rule", violation.rule)} `, rule),
      items?.length > 0 && el("ul", {}, items),
    ]),
  );
  target.scrollIntoView({ block: "nearest" });
}

// Lines that are already there stay, so that a screen reader announces only the new ones.
function drawEvents(events) {
  const list = byId("events");
  const lines = [...list.children];
  const changed = lines.findIndex((line, index) => line.textContent !== events[index]?.text);
  const kept = changed < 0 ? lines.length : changed;
  for (const line of lines.slice(kept)) line.remove();
  for (const event of events.slice(kept)) list.append(el("li", { "data-type": event.type }, event.text));
  byId("latest").replaceChildren(...events.slice(-3).map((event) => el("div", {}, event.text)));
  if (kept < events.length) list.scrollTop = list.scrollHeight;
}

function drawExchange(exchange) {
  byId("request-line").textContent = exchange ? `POST ${new URL(exchange.url).pathname}` : "";
  // The short parts go first, where they can be seen without scrolling.
  const { state, ...rest } = exchange?.request ?? {};
  byId("request").textContent = exchange ? pretty({ ...rest, state }) : "";
  byId("reply-line").textContent = exchange ? `HTTP ${exchange.status}` : "";
  byId("reply").textContent = exchange ? pretty(exchange.reply) : "";
  byId("copy").disabled = !exchange;
  byId("copied").replaceChildren();
}

export function drawPanels(isShown, screen) {
  drawComplaint(byId("notice"), view.notice);
  drawComplaint(byId("problems"), view.problems);
  drawEvents(isShown ? view.events : []);
  drawExchange(choices().exchange);
  byId("undo").disabled = !canUndo();
  byId("save").disabled = !saved.logs[saved.game];
  byId("send-action").disabled = !isShown;
  byId("state-text").value = choices().stateText ?? (isShown ? pretty(view.inspection.state) : "");
  byId("action-text").value = choices().actionText ?? (isShown ? pretty(screen.sampleAction()) : "");
}

function saveLog() {
  const { state, actions } = saved.logs[saved.game];
  const href = URL.createObjectURL(new Blob([`${pretty({ state, actions })}\n`], { type: "application/json" }));
  el("a", { href, download: `${saved.game}.json` }).click();
  URL.revokeObjectURL(href);
}

async function copyCurl() {
  const command = asCurl(choices().exchange);
  try {
    await navigator.clipboard.writeText(command);
    byId("copied").textContent = say("copied");
  } catch {
    // Browsers offer no clipboard to a page on plain HTTP, except on localhost.
    const text = el("textarea", { readonly: true, "aria-label": "curl" }, command);
    byId("copied").replaceChildren(text);
    text.select();
  }
}

export function wirePanels(screen) {
  const on = (id, type, listener) => byId(id).addEventListener(type, listener);
  for (const id of ["wire", "any-action", "editor"]) remember(byId(id));
  for (const [id, draft] of [["state-text", "stateText"], ["action-text", "actionText"]]) {
    on(id, "input", ({ target }) => {
      choices()[draft] = target.value;
      persist();
    });
  }
  on("undo", "click", () => run(() => undo(screen().isAutomatic ?? (() => false))));
  on("save", "click", saveLog);
  on("load", "click", () => byId("log-file").click());
  on("log-file", "change", ({ target }) => {
    const [file] = target.files;
    if (file) run(async () => loadLog(parsed(await file.text())));
    target.value = "";
  });
  on("copy", "click", copyCurl);
  on("send-action", "click", () => run(() => act(parsed(byId("action-text").value))));
  on("use-state", "click", () => {
    const text = byId("state-text").value;
    // A whole request or reply will do too.
    run(() => useState(parsed(text)?.state ?? parsed(text)), "problems");
  });
  on("reset-state", "click", () => {
    delete choices().stateText;
    redraw();
  });
}
