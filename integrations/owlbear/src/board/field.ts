// Colossal Hunter's field. Its bottom left corner is the scene's origin, and altitudes rise from there.

import type { Vector2 } from "@owlbear-rodeo/sdk";
import { type Area, type Fight, nameOf, type Part, sameArea } from "../service/types";
import { type Game, seatOf } from "../table/table";
import { words } from "../words";
import {
  type Box,
  CELL,
  capsule,
  circle,
  type Figure,
  GOLD,
  INK,
  label,
  line,
  pieceColour,
  polygon,
  rectangle,
  type Slot,
  tokenFigures,
  WHITE,
} from "./figures";

const WIDTH = 4 * CELL;
const HEIGHT = 2 * CELL;
const GUTTER = 2 * CELL;
const FILLS = { water: "#17648f", ground: "#ead7a8", air: "#dceefa" };

/** A reply's state has these written out, though a request's need not. */
const sizeOf = ({ field }: Fight) => ({ columns: field?.columns ?? 0, altitudes: field?.altitudes ?? 0 });

const boxOf = ({ column, altitude }: Area): Box => ({
  left: (column - 1) * WIDTH,
  top: -altitude * HEIGHT,
  width: WIDTH,
  height: HEIGHT,
});

export function areaAt(state: Fight, { x, y }: Vector2): Area | undefined {
  const { columns, altitudes } = sizeOf(state);
  const [column, altitude] = [Math.floor(x / WIDTH) + 1, Math.floor(-y / HEIGHT) + 1];
  return column >= 1 && column <= columns && altitude >= 1 && altitude <= altitudes ? { column, altitude } : undefined;
}

function fillAt({ field }: Fight, altitude: number): string {
  if (!field?.ground_marker || altitude < field.ground_marker) return FILLS.water;
  return altitude === field.ground_marker ? FILLS.ground : FILLS.air;
}

const inkAt = (state: Fight, { altitude }: Area): string => (fillAt(state, altitude) === FILLS.water ? WHITE : INK);

function* ground(state: Fight): Generator<Figure> {
  const { columns, altitudes } = sizeOf(state);
  const [width, height] = [columns * WIDTH, altitudes * HEIGHT];
  const rule = { stroke: "#6f9bb8", strokeWidth: 4 };
  yield rectangle(
    "frame",
    { left: -GUTTER, top: -height - 40, width: width + GUTTER + 40, height: height + CELL + 40 },
    0,
    { fill: INK },
  );
  yield label("round", { x: -GUTTER / 2, y: CELL / 2 }, words().round(state.round), 44, GOLD);
  for (let altitude = 1; altitude <= altitudes; altitude++) {
    const row = { ...boxOf({ column: 1, altitude }), width };
    yield rectangle(`row ${altitude}`, row, 1, { fill: fillAt(state, altitude), ...rule });
    yield label(`altitude ${altitude}`, { x: -55, y: row.top + HEIGHT / 2 }, String(altitude), 60);
  }
  for (let column = 1; column <= columns; column++) {
    const look = line(
      [
        { x: 0, y: 0 },
        { x: 0, y: -height },
      ],
      rule,
    );
    yield { key: `divider ${column}`, at: { x: column * WIDTH, y: 0 }, z: 2, look };
    yield label(`column ${column}`, { x: (column - 0.5) * WIDTH, y: CELL / 2 }, String(column), 60);
  }
  if (state.field?.ground_marker) {
    const at = { x: -195, y: (0.5 - state.field.ground_marker) * HEIGHT };
    yield { key: "marker", at, z: 2, look: polygon(8, 92, { fill: GOLD }) };
    yield label("marker name", at, words().ground, 34, INK);
  }
}

function* bubbles(state: Fight): Generator<Figure> {
  for (const area of state.bubbles) {
    const { left, top } = boxOf(area);
    const look = capsule(WIDTH - HEIGHT, HEIGHT / 2 - 10, {
      fill: "#bfe9ff",
      opacity: 0.25,
      stroke: "#bfe9ff",
      strokeWidth: 5,
    });
    yield {
      key: `bubble ${area.column}-${area.altitude}`,
      at: { x: left + WIDTH / 2, y: top + HEIGHT / 2 },
      z: 3,
      look,
    };
  }
}

/** The pieces of one area stand side by side. A crowd of more than four stands in several rows, and is smaller. */
function slotOf(state: Fight, piece: { at: Area }): Slot {
  const crowd: { at: Area }[] = [...state.hunters, ...state.parts].filter((other) => sameArea(other.at, piece.at));
  const rows = Math.ceil(Math.sqrt((crowd.length * CELL) / WIDTH));
  const perRow = Math.ceil(crowd.length / rows);
  const [row, place] = [Math.floor(crowd.indexOf(piece) / perRow), crowd.indexOf(piece) % perRow];
  const { left, top } = boxOf(piece.at);
  const [width, scale] = [WIDTH / perRow, 1 / rows];
  return {
    at: { x: left + Math.round((place + 0.5) * width), y: top + Math.round((row * HEIGHT + 90) * scale) },
    width,
    scale,
  };
}

/** A hidden number is "?" to all but the GM. */
export const numbersOfPart = (part: Part, isForGm = false): string[] =>
  (["hp", "target_number"] as const).flatMap((key) => {
    const isHidden = part.hidden === key || part.hidden === "both";
    const shown = isHidden ? (isForGm ? words().hidden(String(part[key])) : "?") : part[key];
    return typeof part[key] === "number" ? `${words().fields[key]} ${shown}` : [];
  });

function* pieces(state: Fight, game: Game): Generator<Figure> {
  for (const [index, hunter] of state.hunters.entries()) {
    const { id, meta: adopted, at } = hunter;
    const token = { kind: "hunter", id, name: nameOf(hunter), adopted, owner: seatOf(game, id)?.user?.id } as const;
    const slot = slotOf(state, hunter);
    const look = circle(62 * slot.scale, { fill: pieceColour(index), stroke: WHITE, strokeWidth: 8 * slot.scale });
    yield* tokenFigures(token, slot, look, [token.name, `${words().fields.ap} ${hunter.ap}`], inkAt(state, at));
  }
  for (const part of state.parts) {
    const token = { kind: "part", id: part.id, name: nameOf(part), adopted: part.meta } as const;
    const slot = slotOf(state, part);
    const look = polygon(6, 70 * slot.scale, {
      fill: "#3b2f4a",
      opacity: part.hp === 0 ? 0.2 : 1,
      stroke: "#ff9f80",
      strokeWidth: 8 * slot.scale,
      dashed: part.hp === 0,
    });
    yield* tokenFigures(token, slot, look, [token.name, ...numbersOfPart(part)], inkAt(state, part.at));
  }
}

/** A frame marks where a hunter was dropped, while their player chooses how to get there. */
function* offers(state: Fight, game: Game): Generator<Figure> {
  for (const { id: offer, hunter, to } of game.offers) {
    const { left, top } = boxOf(to);
    const stroke = pieceColour(state.hunters.findIndex(({ id }) => id === hunter));
    const box = { left: left + 12, top: top + 12, width: WIDTH - 24, height: HEIGHT - 24 };
    yield rectangle(`offer ${offer}`, box, 4, { stroke, strokeWidth: 14, dashed: true });
  }
}

export const fieldFigures = (state: Fight, game: Game): Figure[] => [
  ...ground(state),
  ...bubbles(state),
  ...offers(state, game),
  ...pieces(state, game),
];

/** The view leaves out the empty sky. */
export function fieldView(state: Fight): Box {
  const { columns, altitudes } = sizeOf(state);
  const highest = Math.max(
    state.field?.ground_marker ?? altitudes,
    ...[...state.hunters, ...state.parts].map(({ at }) => at.altitude),
  );
  const height = Math.min(altitudes, highest + 2) * HEIGHT;
  return { left: -GUTTER, top: -height, width: columns * WIDTH + GUTTER, height: height + CELL };
}
