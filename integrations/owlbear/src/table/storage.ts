// How the table and the waiting moves are laid out in the scene's metadata.

import type { Metadata } from "@owlbear-rodeo/sdk";
import { moveOfVersion1, type Request1, type Table1, tableOfVersion1 } from "./storage-1";
import type { Game, Move, Table } from "./table";

/** Owlbear asks for keys under a reversed domain name. */
export const NAMESPACE = "example.divemaster";
export const ADDRESS = `${NAMESPACE}/address`;
export const KEEPER = `${NAMESPACE}/keeper`;
/** A background page sets this key, with its connection's id, in its own player's metadata. */
export const LOADED = `${NAMESPACE}/loaded-`;
const TABLE = `${NAMESPACE}/table`;
const START = `${NAMESPACE}/start`;
const PAGE = `${NAMESPACE}/page-`;

/** Two frames that wrote one key would lose each other's moves, so a user's panel and background page have one each. */
export const REQUESTS = `${NAMESPACE}/request-`;
export const DRAGS = `${NAMESPACE}/drags-`;

/** Owlbear is reported to take 512 kB under one key. */
export const LARGEST_VALUE_BYTES = 500_000;

/** The turns and the log grow without end, so they are cut into pages, and a move rewrites only the last of each. */
const PAGE_LENGTH = 16_000;

interface StoredTable extends Omit<Table, "game"> {
  /** The two differ only in the moves, of which version 2 kept a list under each key. */
  version: 2 | 3;
  game?: Omit<Game, "start" | "turns" | "log"> & { pages: { turns: number; log: number } };
}

export function tableIn(metadata: Metadata): Table {
  const stored = metadata[TABLE] as StoredTable | Table1 | undefined;
  if (!stored) return { revision: 0, handled: [], refusals: [] };
  if (!("version" in stored)) return tableOfVersion1(stored);
  const { version, game, ...table } = stored;
  if (!game) return table;
  const { pages, ...rest } = game;
  const whole = <List extends "turns" | "log">(list: List) =>
    Array.from({ length: pages[list] }, (_, page) => metadata[`${PAGE}${list}-${page}`] ?? []).flat() as Game[List];
  return {
    ...table,
    game: { ...rest, start: metadata[START] as Game["start"], turns: whole("turns"), log: whole("log") },
  };
}

/** These are all the moves that users have written down, with some that were dealt with since. */
export const movesIn = (metadata: Metadata): Move[] =>
  Object.keys(metadata)
    .filter((key) => key.startsWith(REQUESTS) || key.startsWith(DRAGS))
    .flatMap((key) => (metadata[key] ?? []) as Move | Move[] | Request1)
    .map((stored) => ("after" in stored ? stored : moveOfVersion1(stored)));

function pagesOf(entries: unknown[]): unknown[][] {
  const pages: unknown[][] = [];
  let space = 0;
  for (const entry of entries) {
    const { length } = JSON.stringify(entry);
    if (length > space) {
      pages.push([]);
      space = PAGE_LENGTH;
    }
    pages.at(-1)?.push(entry);
    space -= length;
  }
  return pages;
}

function keysOf({ game, ...table }: Table): Metadata {
  if (!game) return { [TABLE]: { ...table, version: 3 } satisfies StoredTable };
  const { start, turns, log, ...rest } = game;
  const lists = { turns: pagesOf(turns), log: pagesOf(log) };
  const pages = { turns: lists.turns.length, log: lists.log.length };
  const keyed = Object.entries(lists).flatMap(([list, all]) => all.map((page, at) => [`${PAGE}${list}-${at}`, page]));
  const stored: StoredTable = { ...table, version: 3, game: { ...rest, pages } };
  return { ...Object.fromEntries(keyed), [START]: start, [TABLE]: stored };
}

/** This is the one write that makes the metadata hold `table`. It leaves out the keys that would not change. */
export function updateFor(metadata: Metadata, table: Table): Metadata {
  const emptied = Object.keys(metadata).filter((key) => key === START || key.startsWith(PAGE));
  const wanted = { ...Object.fromEntries(emptied.map((key) => [key, null])), ...keysOf(table) };
  const changed = Object.entries(wanted).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(metadata[key]),
  );
  return Object.fromEntries(changed);
}
