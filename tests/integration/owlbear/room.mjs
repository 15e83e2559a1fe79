// A room as Owlbear's server would hold it, with the limits and permissions that its documentation gives,
// and those that other extensions' authors have measured.

const ROOM_METADATA_BYTES = 16_000;
const SCENE_VALUE_BYTES = 512_000;
const ITEMS_AT_ONCE = 80;
const LAYERS = ["MAP", "DRAWING", "PROP", "MOUNT", "CHARACTER", "ATTACHMENT", "NOTE", "TEXT"];

function demand(condition, message) {
  if (!condition) throw new Error(message);
}

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

/** Each person's clock is out by its own number of hours. */
function clockOf({ name }) {
  const hours = [...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % 24;
  return new Date(Date.now() + (hours - 12) * 3_600_000).toISOString();
}

function merged(metadata, update) {
  for (const key of Object.keys(update)) demand(/^\w+(\.[\w-]+)+\//.test(key), `${key} is not under a reversed domain`);
  return { ...metadata, ...update };
}

function checked(item) {
  demand(LAYERS.includes(item.layer), `No layer ${item.layer}`);
  const points = [item.position, ...(item.points ?? [])];
  demand(
    points.every(({ x, y }) => Number.isFinite(x) && Number.isFinite(y)),
    `${item.name} is nowhere`,
  );
  merged({}, item.metadata);
  return item;
}

export class Room {
  players = [];
  /** This is the strictest room in which players can still move a token. */
  permissions = ["CHARACTER_UPDATE", "CHARACTER_OWNER_ONLY"];
  metadata = {};
  scene = { ready: true, metadata: {}, items: [] };
  writesASecond = 10;
  /** A frame gets the permissions that its manifest asks for. */
  permitsFrames = true;
  /** Tests read which tabs have written each key of the scene, and name a kind of write to turn away. */
  writers = {};
  refusing = "";

  #permit(player, verb, item) {
    if (player.role === "GM") return;
    demand(this.permissions.includes(`${item.layer}_${verb}`), `A player may not ${verb} on ${item.layer}`);
    const ownersOnly = item.layer === "CHARACTER" && this.permissions.includes("CHARACTER_OWNER_ONLY");
    demand(!ownersOnly || item.createdUserId === player.id, `${item.name} has another owner`);
  }

  #item(id) {
    const item = this.scene.items.find((each) => each.id === id);
    demand(item, `No item ${id}`);
    return item;
  }

  #attachedTo = (id) => this.scene.items.filter((item) => item.attachedTo === id);

  write(player, kind, data) {
    demand(kind !== this.refusing, "The scene is being saved");
    demand(this.scene.ready || !kind.startsWith("OBR_SCENE"), "No scene is open");
    this[kind](player, data);
  }

  OBR_ROOM_SET_METADATA(_player, { update }) {
    const metadata = merged(this.metadata, update);
    // A write that does not fit reports success, and is dropped.
    if (bytesOf(metadata) < ROOM_METADATA_BYTES) this.metadata = metadata;
  }

  OBR_PLAYER_SET_METADATA({ connectionId }, { update }) {
    const player = this.players.find((each) => each.connectionId === connectionId);
    player.metadata = merged(player.metadata, update);
  }

  OBR_SCENE_SET_METADATA(player, { update }) {
    for (const [key, value] of Object.entries(update))
      demand(bytesOf(value) <= SCENE_VALUE_BYTES, `${key} is too large`);
    this.scene.metadata = merged(this.scene.metadata, update);
    for (const key of Object.keys(update))
      this.writers[key] = [...new Set([...(this.writers[key] ?? []), player.connectionId])];
  }

  OBR_SCENE_ITEMS_ADD_ITEMS(player, { items }) {
    demand(items.length <= ITEMS_AT_ONCE, "Too many items at once");
    for (const item of items) this.#permit(player, "CREATE", checked(item));
    this.scene.items.push(...items);
  }

  OBR_SCENE_ITEMS_UPDATE_ITEMS(player, { updates }) {
    for (const update of updates) {
      const item = this.#item(update.id);
      this.#permit(player, "UPDATE", item);
      demand(update.type === item.type, `${item.name} cannot change its type`);
      const [from, to] = [item.position, checked({ ...item, ...update }).position];
      Object.assign(item, update, { lastModified: clockOf(player), lastModifiedUserId: player.id });
      for (const each of this.#attachedTo(item.id)) {
        each.position = { x: each.position.x + to.x - from.x, y: each.position.y + to.y - from.y };
      }
    }
  }

  OBR_SCENE_ITEMS_DELETE_ITEMS(player, { ids }) {
    for (const id of ids) this.#permit(player, "DELETE", this.#item(id));
    this.scene.items = this.scene.items.filter(({ id, attachedTo }) => !ids.includes(id) && !ids.includes(attachedTo));
  }

  /** Tests do here what a GM does in Owlbear's own menus, and what its server does under load. */
  ARRANGE(_player, { ready = this.scene.ready, ...settings }) {
    Object.assign(this, settings);
    this.scene.ready = ready;
  }
}
