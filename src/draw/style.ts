// How pictures look, in SVG and PNG alike. The picture reader counts on it too: only walls are dark in all
// three channels, only the start is green, and only exits are red rings.
import type { Grid } from "../maze/grid.js";
import type { Scene } from "./scene.js";

/** 0xRRGGBB. */
export type Color = number;

export const COLORS = {
  paper: 0xffffff,
  wall: 0x1e293b,
  route: 0x2f6bf5,
  start: 0x22c55e,
  exit: 0xf43f4e,
  blocked: 0xf01818,
  reachable: 0xfdeaa8,
} as const;

/** In cells. Marks are measured from their middle. */
export const SIZES = {
  wall: 1 / 8,
  margin: 1 / 2,
  route: 0.28,
  start: 0.31,
  startOnExit: 0.13,
  exit: 0.34,
  exitHole: 0.17,
  exitCorner: 0.1,
  cross: 0.2,
  crossStroke: 0.14,
} as const;

/** In smaller cells a wall is under a pixel thick, and the marks lose their shapes. */
export const CLEAR_CELL_SIZE = 8;

export function comfortableCellSize({ rows, cols }: Grid): number {
  return Math.max(CLEAR_CELL_SIZE, Math.min(32, 8 * Math.floor(256 / Math.max(rows, cols))));
}

export function mix(from: Color, to: Color, share: number): Color {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** From near to far, each darker than the last, so that the order survives a grey printer. */
const HEAT_STOPS = [0xfffbd1, 0xffd68a, 0xffa8a0, 0xe08fd8, 0x9d8cf0];
const HEAT_LEVELS = 96;

function heatColor(level: number): Color {
  const along = (level / HEAT_LEVELS) * (HEAT_STOPS.length - 1);
  const stop = Math.min(Math.floor(along), HEAT_STOPS.length - 2);
  return mix(HEAT_STOPS[stop], HEAT_STOPS[stop + 1], along - stop);
}

/** Returns each floor cell's colour. */
export function floorColors({ heat, isShaded }: Scene): (index: number) => Color {
  const ramp = Array.from({ length: HEAT_LEVELS + 1 }, (_, level) => heatColor(level));
  return (index) => {
    const distance = heat?.at(index) ?? null;
    if (heat && distance !== null) return ramp[Math.round((HEAT_LEVELS * distance) / (heat.max || 1))];
    return isShaded?.(index) ? COLORS.reachable : COLORS.paper;
  };
}
