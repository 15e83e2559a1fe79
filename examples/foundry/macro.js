// Colossal Hunter in Foundry VTT 13 or later. Paste this into a script macro, and run it as the GM.
// The first run starts a fight on the current scene; each later run offers what can be done in it.

const SERVICE = "http://127.0.0.1:8000";
const LANG = "en"; // Or "ja".
const SETUP = {
  field: { ground_marker: 3 },
  hunters: [
    { id: "kai", name: "Kai", ap: 6, ap_per_round: 6, humanity: 10, options: [
      { id: "plunge", name: "Plunge", ap: 3, move: "down 2 or less", attack: { bonus: 2, range: 1, damage: 8 } },
    ] },
  ],
  parts: [{ id: "fin", name: "Fin", at: { column: 2, altitude: 2 }, target_number: 10, hp: 16 }],
};

const asHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

async function post(route, body) {
  const response = await fetch(`${SERVICE}/v1/colossal-hunter/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...body, lang: LANG }),
  });
  const reply = await response.json();
  if (reply.error) throw new Error([reply.error.text, ...reply.error.problems.map((p) => `${p.pointer}: ${p.text}`)].join(" "));
  return reply;
}

// Pairs of a label and an action.
async function choices(state) {
  const { hunters } = await post("inspect", { state });
  const found = hunters.flatMap(({ id: hunter, options, bubble_payments: payments }, seat) => {
    const { name = hunter, at, options: sheet } = state.hunters[seat];
    const uses = options.flatMap(({ id: option, usable, destinations = [undefined], parts = [undefined] }, index) =>
      usable
        ? destinations.flatMap((to) => parts.map((part) => [
            [`${name}: ${sheet[index].name ?? option}`, to && `to ${to.column}-${to.altitude}`, part && `at ${part}`].filter(Boolean).join(" "),
            { type: "use_option", hunter, option, to, part },
          ]))
        : [],
    );
    const bubbles = payments.map((pay) => [`${name}: bubble here (${pay})`, { type: "place_bubble", hunter, at, pay }]);
    return [...uses, ...bubbles, [`${name}: limit break`, { type: "limit_break", hunter }]];
  });
  const attacks = state.hunters.map(({ id, name = id, at }) => [`GM: attack ${name}`, { type: "colossal_attack", areas: [at] }]);
  const others = ["dive", "surface", "rapid_dive", "rapid_surface", "clearing"].map((type) => [`GM: ${type}`, { type }]);
  return [...found, ...attacks, ...others, ["GM: start over", null]];
}

async function nextReply(scene) {
  // Kept as text, so that each save replaces the state whole instead of being merged into it.
  const stored = () => JSON.parse(scene.getFlag("world", "divemaster") ?? "null");
  if (!stored()) return post("new", SETUP);
  const offered = await choices(stored());
  const index = await foundry.applications.api.DialogV2.prompt({
    window: { title: "Colossal Hunter" },
    content: `<select name="choice">${offered.map(([label], i) => `<option value="${i}">${asHtml(label)}</option>`).join("")}</select>`,
    ok: { label: "OK", callback: (event, button) => button.form.elements.choice.value },
    rejectClose: false,
  });
  if (!offered[index]) return null; // The dialog was closed.
  const [, action] = offered[index];
  return action ? post("adjudicate", { state: stored(), action }) : post("new", SETUP);
}

try {
  const { scene } = canvas;
  if (!scene) throw new Error("Open a scene first: the fight is kept on it.");
  const reply = await nextReply(scene);
  if (reply?.violation) ui.notifications.warn(asHtml(`${reply.violation.text} (${reply.violation.rule})`));
  if (reply?.state) {
    await scene.setFlag("world", "divemaster", JSON.stringify(reply.state));
    await ChatMessage.create({ content: reply.events.map((event) => `<p>${asHtml(event.text)}</p>`).join("") });
  }
} catch (error) {
  ui.notifications.error(asHtml(error.message));
}
