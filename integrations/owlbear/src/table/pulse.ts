// Why no move can be made just now. A browser may freeze a hidden tab, and Owlbear still lists it as present.
// So a keeper that has work broadcasts a beat, which tells a slow service from a frozen keeper.

import OBR from "@owlbear-rodeo/sdk";
import { isKeeper, type Room } from "./room";
import { NAMESPACE } from "./storage";
import { areBotsDue } from "./table";

const CHANNEL = `${NAMESPACE}/beat`;
const TICK_MS = 1000;
const SLOW_TICKS = 4;
const SILENT_TICKS = 10;

export type HoldUp = "gmAway" | "gmNotLoaded" | "gmSilent" | "slow" | undefined;

// These count ticks and not time, so that a tab that was itself frozen does not blame the keeper.
let waited = new Map<string, number>();
let sinceBeat = 0;
let latest: Room | undefined;

const workIn = ({ moves, table }: Room): string[] =>
  moves.map(({ id }) => id).concat(areBotsDue(table.game) && !table.trouble ? `bots ${table.revision}` : []);

export function observe(room: Room): void {
  // What waited before this frame opened may have waited for long.
  waited = new Map(workIn(room).map((id) => [id, waited.get(id) ?? (latest?.hasScene ? 0 : SLOW_TICKS)]));
  if (room.table.revision !== latest?.table.revision || room.keeper !== latest.keeper || !waited.size) sinceBeat = 0;
  latest = room;
}

export function holdUpIn(room: Room): HoldUp {
  if (!room.keeper) return room.users.some(({ role }) => role === "GM") ? "gmNotLoaded" : "gmAway";
  if (sinceBeat >= SILENT_TICKS) return "gmSilent";
  return workIn(room).some((id) => (waited.get(id) ?? 0) >= SLOW_TICKS) ? "slow" : undefined;
}

/** Starts this frame's counting. `onTick` is called while the keeper has work, since the hold-up may then change. */
export function takePulse(onTick: () => void): void {
  OBR.broadcast.onMessage(CHANNEL, () => (sinceBeat = 0));
  setInterval(() => {
    if (waited.size === 0) return;
    for (const [id, ticks] of waited) waited.set(id, ticks + 1);
    sinceBeat += 1;
    onTick();
  }, TICK_MS);
}

export function beat(): void {
  setInterval(() => {
    if (!latest || !isKeeper(latest) || waited.size === 0) return;
    OBR.broadcast.sendMessage(CHANNEL, {}, { destination: "ALL" }).catch(console.warn);
  }, 2 * TICK_MS);
}
