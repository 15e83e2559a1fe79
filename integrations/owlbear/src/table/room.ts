// The Owlbear room as the extension sees it. It is read whole after every change.

import OBR, { type Item, type Metadata, type Player } from "@owlbear-rodeo/sdk";
import { recall } from "../remembered";
import { ADDRESS, KEEPER, LOADED, movesIn, tableIn } from "./storage";
import type { Move, Refusal, Table } from "./table";
import { waitingMoves } from "./waiting";
import { pause } from "./writes";

/** The build that the service itself serves uses that service. */
export const OWN_SERVICE = import.meta.env.MODE === "served" ? new URL("..", location.href).href : undefined;

const CATCHING_UP_MS = 3000;

export type User = Pick<Player, "id" | "connectionId" | "name" | "role" | "metadata">;

export interface Room {
  me: User;
  /** Every open tab is a user, and so is this one. */
  users: User[];
  /** This is the connection of the one GM tab that writes the table and draws the board. */
  keeper?: string;
  address: string;
  hasScene: boolean;
  metadata: Metadata;
  items: Item[];
  table: Table;
  /** These wait for the keeper, in the order in which they were made. */
  moves: Move[];
}

// A tab that the browser had frozen wakes up with an old copy of the scene, and must not act on it.
let caughtUp = Promise.resolve();
document.addEventListener("resume", () => {
  caughtUp = pause(CATCHING_UP_MS);
});

export async function readRoom(): Promise<Room> {
  await caughtUp;
  const [connectionId, name, role, mine, others, settings, hasScene] = await Promise.all([
    OBR.player.getConnectionId(),
    OBR.player.getName(),
    OBR.player.getRole(),
    OBR.player.getMetadata(),
    OBR.party.getPlayers(),
    OBR.room.getMetadata(),
    OBR.scene.isReady(),
  ]);
  const me = { id: OBR.player.id, connectionId, name, role, metadata: mine };
  const users = [me, ...others];
  const [metadata, items]: [Metadata, Item[]] = hasScene
    ? await Promise.all([OBR.scene.getMetadata(), OBR.scene.items.getItems()])
    : [{}, []];
  const table = tableIn(metadata);
  const moves = waitingMoves(table, movesIn(metadata), items);
  const address = OWN_SERVICE ?? String(metadata[ADDRESS] ?? settings[ADDRESS] ?? "");
  return { me, users, keeper: keeperAmong(users, metadata), address, hasScene, metadata, items, table, moves };
}

/** The background page runs in this tab. */
export const hasLoaded = ({ metadata, connectionId }: User): boolean => metadata[LOADED + connectionId] === true;

/** Every tab works out the same keeper: the GM tab that last took over, or else the first. */
function keeperAmong(users: User[], metadata: Metadata): string | undefined {
  const tabs = users.filter((user) => user.role === "GM" && hasLoaded(user)).map((user) => user.connectionId);
  return tabs.find((tab) => tab === metadata[KEEPER]) ?? tabs.sort()[0];
}

export const isKeeper = (room: Room): boolean => room.hasScene && room.keeper === room.me.connectionId;

export const myMoves = (room: Room): Move[] => room.moves.filter((move) => move.user === room.me.id);

/** Closing a refusal is no move, so only this browser knows of it. */
export const myRefusals = ({ table, me }: Room): Refusal[] =>
  table.refusals.filter(({ id, user }) => user === me.id && !recall<string[]>("closed")?.includes(id));
