// Makes the scene show a list of figures, changing only the items that differ.

import OBR, { type Item } from "@owlbear-rodeo/sdk";
import { paced } from "../table/writes";
import { CELL, type Figure } from "./figures";
import { itemOf } from "./items";
import { isAt, MARK, type Mark, markOf } from "./marks";

/** No limit is documented, and other extensions are known to add this many items in one write. */
const ITEMS_AT_ONCE = 80;

/** Finds the item that shows each figure, where there is one yet, by the figure's key. */
function match(figures: Figure[], items: Item[]): Map<string, Item> {
  const made = items.filter((item) => markOf(item)?.item === item.id && !markOf(item)?.adopted);
  const byKey = new Map(made.map((item) => [markOf(item)?.key, item]));
  const free = new Map(items.map((item) => [item.id, item]));
  const shown = new Map<string, Item>();
  for (const { key, token } of figures) {
    const item = free.get(token?.adopted ?? "") ?? byKey.get(key);
    if (!item) continue;
    free.delete(item.id);
    shown.set(key, item);
  }
  return shown;
}

const drawingOf = (figure: Figure, leader?: Item): string =>
  JSON.stringify([figure.look, figure.z, figure.token, leader?.id]);

/** Gives an item the figure's place and mark and, unless it was adopted, its look. */
function dress(item: Item, figure: Figure, leader?: Item): Item {
  const { key, at, token } = figure;
  const [adopted, drawn] = [item.id === token?.adopted, drawingOf(figure, leader)];
  if (!adopted && markOf(item)?.drawn !== drawn) {
    const { id, type, metadata, lastModified, lastModifiedUserId, visible, ...look } = itemOf(figure, leader);
    Object.assign(item, look);
  }
  if (token?.owner) item.createdUserId = token.owner;
  item.position = at;
  const piece = token && { piece: { kind: token.kind, id: token.id } };
  item.metadata[MARK] = { item: item.id, key, home: at, drawn, adopted, ...piece } satisfies Mark;
  return item;
}

function isCurrent(item: Item, figure: Figure, leader?: Item): boolean {
  const mark = markOf(item);
  return mark?.drawn === drawingOf(figure, leader) && isAt(item, figure.at) && isAt(item, mark.home);
}

/** A plan is what must change in the scene. */
interface Plan {
  add: Item[];
  update: Map<Item, (draft: Item) => void>;
  remove: Item[];
}

/** While the game goes on, a removed piece's token is set down below the field, where it covers nobody. */
function letGo(item: Item, isGameOver: boolean): void {
  if (!isGameOver && markOf(item)?.item === item.id) item.position = { x: item.position.x, y: 2 * CELL };
  delete item.metadata[MARK];
}

/** Items that the board no longer has are deleted, and adopted ones are let go. A `held` token stays where it is. */
function planFor(figures: Figure[], items: Item[], held: string[]): Plan {
  const plan: Plan = { add: [], update: new Map(), remove: [] };
  const shown = match(figures, items);
  const kept = new Set(shown.values());
  for (const item of items.filter((each) => markOf(each) && !kept.has(each))) {
    if (markOf(item)?.adopted) plan.update.set(item, (draft) => letGo(draft, figures.length === 0));
    else plan.remove.push(item);
  }
  for (const figure of figures) {
    const [item, leader] = [shown.get(figure.key), shown.get(figure.follows ?? "")];
    if (held.includes((leader ?? item)?.id ?? "")) continue;
    // Owlbear moves an attachment with its token, so a caption is placed only once its token stands.
    if (figure.follows && (!leader || plan.update.has(leader))) continue;
    if (!item) plan.add.push(dress(itemOf(figure, leader), figure, leader));
    else if (!isCurrent(item, figure, leader)) plan.update.set(item, (draft) => dress(draft, figure, leader));
  }
  return plan;
}

/** Starts the plan's next write, if it has one. */
function nextWrite({ add, update, remove }: Plan): Promise<void> | undefined {
  if (update.size > 0) {
    const changes = [...update.values()];
    return OBR.scene.items.updateItems([...update.keys()], (drafts) => {
      for (const [index, draft] of drafts.entries()) changes[index]?.(draft);
    });
  }
  if (remove.length > 0) return OBR.scene.items.deleteItems(remove.map(({ id }) => id));
  return add.length > 0 ? OBR.scene.items.addItems(add.slice(0, ITEMS_AT_ONCE)) : undefined;
}

/** Makes one write towards showing the figures. That changes the scene, so the keeper is called again for the next. */
export async function draw(figures: Figure[], items: Item[], held: string[]): Promise<void> {
  const write = nextWrite(planFor(figures, items, held));
  if (write) await paced(write);
}
