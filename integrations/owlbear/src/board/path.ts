// Deep Sea Adventure's board: the submarine, the path that winds down from it, and what each diver holds.

import type { Vector2 } from "@owlbear-rodeo/sdk";
import { type Dive, type Diver, nameOf } from "../service/types";
import { words } from "../words";
import {
  type Box,
  CELL,
  circle,
  type Figure,
  GOLD,
  INK,
  label,
  line,
  pieceColour,
  polygon,
  rectangle,
  shortened,
  tokenFigures,
  WHITE,
} from "./figures";

const PITCH = 2 * CELL;
const PER_ROW = 8;
const WIDTH = PER_ROW * PITCH;
const SURFACE = 2 * PITCH;
const HOLD = { width: 700, height: 300 };
const CHIP_FILLS = ["#c9ecf5", "#7cc6e0", "#3f8fc4", "#5a55b5"];
/** These points trace the submarine's lower edge, from its bow to its tail fin. */
const HULL = [
  { x: 0, y: 30 },
  { x: 25, y: 85 },
  { x: 80, y: 125 },
  { x: 160, y: 140 },
  { x: 1800, y: 140 },
  { x: 2110, y: 35 },
  { x: 2240, y: 120 },
];
const HEADINGS: Partial<Record<Diver["status"], string>> = { diving: "▼ ", returning: "▲ " };

function spaceAt(position: number): Vector2 {
  const [row, step] = [Math.floor((position - 1) / PER_ROW), (position - 1) % PER_ROW];
  return { x: ((row % 2 ? PER_ROW - 1 - step : step) + 0.5) * PITCH, y: SURFACE + (row + 0.5) * PITCH };
}

export const pathView = (state: Dive): Box => ({
  left: 0,
  top: 0,
  width: WIDTH + HOLD.width,
  height: Math.max(SURFACE + Math.ceil(state.path.length / PER_ROW) * PITCH, state.divers.length * HOLD.height) + 40,
});

/** A chip has two more sides than its level. A stack is fanned out, and says all its levels. */
function* stack(key: string, levels: number[], at: Vector2, radius: number): Generator<Figure> {
  for (const [index, level] of levels.entries()) {
    const shift = Math.round(((levels.length - 1 - index) * radius) / 5);
    const look = polygon(level + 2, radius, { fill: CHIP_FILLS[level - 1], stroke: INK, strokeWidth: 4 });
    yield { key: `chip ${index} ${key}`, at: { x: at.x - shift, y: at.y + shift }, z: 4 + index / levels.length, look };
  }
  const size = Math.round(radius * (levels.length > 1 ? 0.42 : 0.6));
  yield label(`levels ${key}`, at, levels.join("·"), size, (levels.at(-1) ?? 0) > 2 ? WHITE : INK);
}

function* submarine(state: Dive): Generator<Figure> {
  yield rectangle("sea", pathView(state), 0, { fill: "#0f4468" });
  yield label("round", { x: 60, y: 90 }, words().round(state.round), 64, WHITE, "LEFT");
  yield label("air", { x: 560, y: 90 }, words().air(state.air), 64, WHITE, "LEFT");
  for (let unit = 0; unit < state.air; unit++) {
    yield { key: `air ${unit}`, at: { x: 880 + unit * 48, y: 90 }, z: 1, look: circle(19, { fill: "#bfe9ff" }) };
  }
  const points = [...HULL, ...HULL.toReversed().map(({ x, y }) => ({ x, y: -y }))];
  yield { key: "submarine", at: { x: 60, y: 400 }, z: 2, look: { type: "outline", points, closed: true, fill: GOLD } };
  yield rectangle("tower", { left: 900, top: 180, width: 300, height: 90 }, 2, { fill: GOLD });
}

function* path(state: Dive): Generator<Figure> {
  if (state.path.length === 0) return;
  const rope = [{ x: PITCH / 2, y: 450 }, ...state.path.map((_, index) => spaceAt(index + 1))];
  yield { key: "rope", at: { x: 0, y: 0 }, z: 1, look: line(rope, { stroke: "#4c86ad", strokeWidth: 10 }) };
  for (const [index, levels] of state.path.entries()) {
    const [key, at] = [`space ${index + 1}`, spaceAt(index + 1)];
    yield { key, at, z: 3, look: circle(36, { fill: "#0f4468", stroke: "#8db7d3", strokeWidth: 6 }) };
    yield label(`number ${key}`, { x: at.x - 85, y: at.y - 90 }, String(index + 1), 38, "#8db7d3");
    if (levels.length > 0) yield* stack(key, levels, at, 84);
  }
}

function* pawn(diver: Diver, seat: number): Generator<Figure> {
  const token = { kind: "diver", id: diver.id, name: nameOf(diver), adopted: diver.meta } as const;
  const look = circle(54, {
    fill: pieceColour(seat),
    opacity: diver.status === "left" ? 0.3 : 1,
    stroke: WHITE,
    strokeWidth: 8,
  });
  const captions = [(HEADINGS[diver.status] ?? "") + token.name, ...(diver.status === "left" ? [words().left] : [])];
  if (diver.position === 0) {
    yield* tokenFigures(token, { at: { x: 300 + seat * 290, y: 370 }, width: 290, scale: 1 }, look, captions, INK);
  } else {
    const { x, y } = spaceAt(diver.position);
    yield* tokenFigures(token, { at: { x: x + 90, y: y + 10 }, width: PITCH, scale: 1 }, look, captions);
  }
}

/** A hold shows what a diver carries, and the values of what they have banked. */
function* hold(diver: Diver, seat: number): Generator<Figure> {
  const [left, top] = [WIDTH, 30 + seat * HOLD.height];
  const box = { left: left + 16, top: top + 8, width: HOLD.width - 32, height: HOLD.height - 28 };
  const dashed = diver.status === "left";
  yield rectangle(`hold ${seat}`, box, 1, { fill: "#0a3350", stroke: pieceColour(seat), strokeWidth: 8, dashed });
  yield label(`holder ${seat}`, { x: left + 44, y: top + 56 }, shortened(nameOf(diver), 12), 46, WHITE, "LEFT");
  const pitch = Math.min(100, Math.floor(540 / diver.carrying.length));
  for (const [index, levels] of diver.carrying.entries()) {
    yield* stack(`load ${seat} ${index}`, levels, { x: left + 90 + index * pitch, y: top + 150 }, 50);
  }
  const values = diver.treasure.map(({ value }) => value).join(" + ");
  if (values) yield label(`treasure ${seat}`, { x: left + 44, y: top + 240 }, values, 36, GOLD, "LEFT");
}

export const pathFigures = (state: Dive): Figure[] => [
  ...submarine(state),
  ...path(state),
  ...state.divers.flatMap((diver, seat) => [...pawn(diver, seat), ...hold(diver, seat)]),
];
