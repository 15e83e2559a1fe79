// One tab of a stand-in for Owlbear Rodeo: it installs an extension by its manifest, and answers the real SDK.
// It is harsher than it need be: closing the popover destroys its frame, and an unknown call is an error.

import { drawItems, onMouse, onScreen, showBounds } from "./canvas.mjs";

const THEME = {
  mode: "DARK",
  primary: { main: "#bb99ff", contrastText: "rgba(0, 0, 0, 0.87)" },
  background: { default: "#1e2231", paper: "#2d3143" },
  text: { primary: "#fff", secondary: "rgba(255, 255, 255, 0.7)" },
};
const query = Object.fromEntries(new URLSearchParams(location.search));
const frames = new Map();
const updates = new EventTarget();
let me;
let room;
let selection;

// Owlbear fetches the manifest and the icon from its own page, so both need CORS.
const manifest = await (await fetch(query.manifest)).json();
const fromSite = (path) => new URL(path, new URL(query.manifest).origin);
if (!(await fetch(fromSite(manifest.action.icon))).ok) throw new Error("The icon is missing");
if (
  manifest.manifest_version !== 1 ||
  !manifest.version ||
  manifest.name.length > 45 ||
  manifest.description.length > 128
) {
  throw new Error("The manifest breaks a limit");
}

function scene() {
  if (!room.scene.ready) throw new Error("No scene is open");
  return room.scene;
}

/** Resolves once this tab has the write's effect. */
async function write(kind, data) {
  const body = JSON.stringify({ player: me, kind, data });
  const { error, version } = await (await fetch(`write${location.search}`, { method: "POST", body })).json();
  if (error) throw new Error(error);
  while (room.version < version)
    await new Promise((resolve) => updates.addEventListener("update", resolve, { once: true }));
}

let recentWrites = [];

/** The host takes only so many of a tab's writes in a second. A broadcast is counted too, which may be too strict. */
function limited(kind, data) {
  recentWrites = recentWrites.filter((time) => time > performance.now() - 1000);
  if (recentWrites.length >= room.writesASecond) {
    throw Object.assign(new Error("Too many requests"), { name: "RateLimitHit" });
  }
  recentWrites.push(performance.now());
  return write(kind, data);
}

function notify(message) {
  document.querySelector("#notifications").append(Object.assign(document.createElement("p"), { textContent: message }));
}

function openFrame(id, path, attributes) {
  if (frames.has(id)) return;
  const url = fromSite(path);
  url.searchParams.set("obrref", btoa(`${location.origin} ${query.room}`));
  const allow = (room.permitsFrames ? (manifest.permissions ?? []) : []).map(({ name }) => name).join("; ");
  const node = Object.assign(document.createElement("iframe"), { id, src: url, allow, ...attributes });
  const post = (message, data) => node.contentWindow?.postMessage({ id: message, data }, url.origin);
  frames.set(id, { node, post, subscriptions: new Map() });
  node.addEventListener("load", () => post("OBR_READY", { ref: id, userId: me.id }));
  document.body.append(node);
}

const { popover, width, height, title } = manifest.action;
const openPopover = () => openFrame("popover", popover, { width, height });
const others = () => room.players.filter((player) => player.connectionId !== me.connectionId);

const CALLS = {
  OBR_PLAYER_GET_CONNECTION_ID: () => ({ connectionId: me.connectionId }),
  OBR_PLAYER_GET_NAME: () => ({ name: me.name }),
  OBR_PLAYER_GET_ROLE: () => ({ role: me.role }),
  OBR_PLAYER_GET_METADATA: () => ({ metadata: me.metadata }),
  OBR_PLAYER_GET_SELECTION: () => ({ selection }),
  OBR_PARTY_GET_PLAYERS: () => ({ players: others() }),
  OBR_THEME_GET_THEME: () => ({ theme: THEME }),
  OBR_ROOM_GET_METADATA: () => ({ metadata: room.metadata }),
  OBR_SCENE_IS_READY: () => ({ ready: room.scene.ready }),
  OBR_SCENE_GET_METADATA: () => ({ metadata: scene().metadata }),
  OBR_SCENE_ITEMS_GET_ALL_ITEMS: () => ({ items: scene().items }),
  OBR_ACTION_GET_IS_OPEN: () => ({ isOpen: frames.has("popover") }),
  OBR_ACTION_OPEN: openPopover,
  OBR_NOTIFICATION_SHOW: ({ message }) => notify(message),
  OBR_VIEWPORT_ANIMATE_TO_BOUNDS: ({ bounds }) => showBounds(bounds),
};
const WRITES = /^OBR_((ROOM|SCENE|PLAYER)_SET_METADATA|SCENE_ITEMS_(ADD|UPDATE|DELETE)_ITEMS|BROADCAST_SEND_MESSAGE)$/;

/** Each subscription has an event, and a function that reads what the event carries. */
const FEEDS = {
  OBR_PLAYER_SUBSCRIBE: ["OBR_PLAYER_EVENT_CHANGE", () => ({ player: { ...me, selection } })],
  OBR_PARTY_SUBSCRIBE: ["OBR_PARTY_EVENT_CHANGE", CALLS.OBR_PARTY_GET_PLAYERS],
  OBR_THEME_SUBSCRIBE: ["OBR_THEME_EVENT_CHANGE", CALLS.OBR_THEME_GET_THEME],
  OBR_ROOM_METADATA_SUBSCRIBE: ["OBR_ROOM_METADATA_EVENT_CHANGE", CALLS.OBR_ROOM_GET_METADATA],
  OBR_SCENE_READY_SUBSCRIBE: ["OBR_SCENE_EVENT_READY_CHANGE", CALLS.OBR_SCENE_IS_READY],
  OBR_SCENE_METADATA_SUBSCRIBE: ["OBR_SCENE_METADATA_EVENT_CHANGE", () => ({ metadata: room.scene.metadata })],
  OBR_SCENE_ITEMS_SUBSCRIBE: ["OBR_SCENE_ITEMS_EVENT_CHANGE", () => ({ items: room.scene.items })],
};

function feedFrames() {
  for (const [id, [event, read]] of Object.entries(FEEDS)) {
    const json = JSON.stringify(read());
    for (const { post, subscriptions } of frames.values()) {
      if (!subscriptions.has(id) || subscriptions.get(id) === json) continue;
      subscriptions.set(id, json);
      post(event, read());
    }
  }
}

addEventListener("message", async ({ data: { id, data, ref, nonce }, source }) => {
  const frame = frames.get(ref);
  if (frame?.node.contentWindow !== source) return;
  if (id === "OBR_BROADCAST_SUBSCRIBE") return frame.subscriptions.set(data.channel, true);
  if (FEEDS[id]) return frame.subscriptions.set(id, JSON.stringify(FEEDS[id][1]()));
  try {
    frame.post(`${id}_RESPONSE${nonce}`, (await (WRITES.test(id) ? limited(id, data) : CALLS[id](data))) ?? {});
  } catch ({ name, message }) {
    console.error(`${id}: ${name}: ${message}`);
    frame.post(`${id}_ERROR${nonce}`, { error: { name, message } });
  }
});

onMouse({
  select(id, adding) {
    selection = id && [...((adding && selection) || []), id];
    feedFrames();
  },
  drop(id, by) {
    const { type, position, locked } = scene().items.find((item) => item.id === id);
    const update = { id, type, position: { x: position.x + by.x, y: position.y + by.y } };
    if (!locked) write("OBR_SCENE_ITEMS_UPDATE_ITEMS", { updates: [update] }).catch(({ message }) => notify(message));
  },
});

const button = Object.assign(document.querySelector("#action"), { textContent: title });
button.addEventListener("click", () => {
  if (!frames.has("popover")) return openPopover();
  frames.get("popover").node.remove();
  frames.delete("popover");
});

const stream = new EventSource(`join${location.search}`);
stream.addEventListener("joined", ({ data }) => {
  me = JSON.parse(data);
});
stream.addEventListener("broadcast", (event) => {
  const { channel, data, connectionId } = JSON.parse(event.data);
  for (const { post, subscriptions } of frames.values()) {
    if (subscriptions.has(channel)) post(`OBR_BROADCAST_MESSAGE_${channel}`, { data, connectionId });
  }
});
stream.addEventListener("message", ({ data }) => {
  room = JSON.parse(data);
  me = room.players.find(({ connectionId }) => connectionId === me.connectionId);
  window.host = { me, room, write, onScreen, openPopover };
  drawItems(room.scene.ready ? room.scene.items : []);
  openFrame("background", manifest.background_url, { hidden: true });
  feedFrames();
  updates.dispatchEvent(new Event("update"));
});
