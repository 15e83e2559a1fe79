// Colossal Hunter in Foundry VTT 13 or later. Paste this into a script macro, and run it as the GM.
// The first run starts a fight on the current scene; each later run offers what can be done in it.

const SERVICE = "http://127.0.0.1:8000";
const LANG = "en"; // Or "ja".
const SETUP = {
  field: { ground_marker: 3 },
  hunters: [
    {
      id: "kai",
      name: "Kai",
      ap: 6,
      ap_per_round: 6,
      humanity: 10,
      options: [
        { id: "plunge", name: "Plunge", ap: 3, move: "down 2 or less", attack: { bonus: 2, range: 1, damage: 8 } },
      ],
    },
  ],
  parts: [{ id: "fin", name: "Fin", at: { column: 2, altitude: 2 }, target_number: 10, hp: 16 }],
  prepared: [{ id: "wave", name: "Tidal wave", altitudes: [1, 2], changes: [{ of: "ap", by: -2 }], shift: "dive" }],
};

const { DialogV2 } = foundry.applications.api;
const { scene } = canvas;
// A fight is stored as text, because Foundry would merge an object into the one that is there.
const fight = () => scene.getFlag("world", "divemaster");
const earlierFights = () => scene.getFlag("world", "divemasterEarlier") ?? [];
const say = (en, ja) => (LANG === "ja" ? ja : en);
const asHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const report = (error) => void ui.notifications.error(asHtml(error.message));

async function post(route, body) {
  const request = { method: "POST", body: JSON.stringify({ ...body, lang: LANG }) };
  const response = await fetch(`${SERVICE}/v1/colossal-hunter/${route}`, request).catch(() => {
    throw new Error(say(`Cannot reach ${SERVICE}. The browser's console says why.`, `${SERVICE} に接続できません。`));
  });
  if (response.ok && route === "render") return response.text();
  const reply = await response.json().catch(() => null);
  if (response.ok && (reply?.state || reply?.choices || reply?.violation)) return reply;
  if (!reply?.error?.problems) throw new Error(`${say("Unexpected reply", "想定外の応答")}: HTTP ${response.status}`);
  throw new Error([reply.error.text, ...reply.error.problems.map((each) => `${each.pointer}: ${each.text}`)].join(" "));
}

// Only the GM's dialog asks for hidden numbers. The events go to every player's chat, so no move does.
async function gmsView() {
  const state = JSON.parse(fight());
  const see = (route, body) => post(route, { state, show_hidden: true, ...body });
  const menu = async (name, hunter) => ({ name, ...(await see("choices", { hunter, everything: true })) });
  const groups = await Promise.all([...state.hunters.map(({ id, name = id }) => menu(name, id)), menu("GM")]);
  return { groups, board: state.parts?.some((part) => part.hidden) && (await see("render", { format: "text" })) };
}

// Answers a typed `line` and a picked `choice`, or "restart", or null if the dialog is closed.
function ask(groups, board) {
  const offered = groups.flatMap((group) => group.choices);
  const option = (value, text) => `<option value="${asHtml(String(value))}">${asHtml(text)}</option>`;
  const entry = (each) => option(offered.indexOf(each), each.detail ? `${each.text}: ${each.detail}` : each.text);
  const label = ({ name, more }) => asHtml(more ? name + say(" (type the rest)", "（残りは入力）") : name);
  const list = (group) => `<optgroup label="${label(group)}">${group.choices.map(entry).join("")}</optgroup>`;
  const examples = groups.flatMap((group) => group.examples ?? []).map((each) => option(each.command, each.text));
  const read = ({ line, choice }) => ({ line: line.value.trim(), choice: offered[choice.value] });
  return DialogV2.prompt({
    window: { title: scene.name },
    content: `${board ? `<pre style="max-height: 50vh; overflow: auto">${asHtml(board)}</pre>` : ""}
      <select name="choice">${groups.map(list).join("")}</select>
      <input type="text" name="line" list="divemaster-lines" placeholder="${say("Or type a line", "またはコマンドを入力")}">
      <datalist id="divemaster-lines">${[...new Set(examples)].join("")}</datalist>`,
    ok: { label: say("Play", "実行"), callback: (_event, button) => read(button.form.elements) },
    buttons: [{ action: "restart", label: say("Start over", "最初から") }],
  });
}

// Asks first, and keeps the current fight. Answers `start` if the GM agrees.
async function replaceWith(start) {
  const content = say("Replace this fight? You can bring it back.", "この戦闘を置き換えますか？後で戻せます。");
  const labels = { yes: { label: say("Replace", "置き換える") }, no: { label: say("Cancel", "やめる") } };
  if (!(await DialogV2.confirm({ window: { title: scene.name }, content, ...labels }))) return null;
  await scene.setFlag("world", "divemasterEarlier", [{ time: Date.now(), fight: fight() }, ...earlierFights()]);
  return start;
}

async function nextReply() {
  if (!game.user.isGM) throw new Error(say("Only the GM can run this macro.", "このマクロは GM だけが実行できます。"));
  if (!scene) throw new Error(say("Open a scene first: the fight is kept on it.", "先にシーンを開いてください。"));
  if (!fight()) return post("new", SETUP);
  // A damaged fight has no menu, but it can still be replaced.
  const { groups, board } = (await gmsView().catch(report)) ?? { groups: [] };
  const choices = earlierFights().map((each) => ({ ...each, text: new Date(each.time).toLocaleString(LANG) }));
  if (choices.length) groups.push({ name: say("Earlier fights", "以前の戦闘"), choices });
  const answer = await ask(groups, board);
  if (answer === "restart") return replaceWith(await post("new", SETUP));
  // The fight is read again, because another run may have changed it while the dialog was open.
  if (answer?.line) return post("command", { state: JSON.parse(fight()), text: answer.line });
  if (answer?.choice?.actions) return post("replay", { state: JSON.parse(fight()), actions: answer.choice.actions });
  const events = [{ text: say("An earlier fight is back.", "以前の戦闘に戻しました。") }];
  return answer?.choice && replaceWith({ state: JSON.parse(answer.choice.fight), events });
}

async function run() {
  const reply = await nextReply();
  if (!reply) return;
  if (reply.violation) return ui.notifications.warn(asHtml(`${reply.violation.text} (${reply.violation.rule})`));
  await scene.setFlag("world", "divemaster", JSON.stringify(reply.state));
  await ChatMessage.create({ content: reply.events.map((event) => `<p>${asHtml(event.text)}</p>`).join("") });
}

await run().catch(report);
