// Tells the inside of a maze from its outside, whatever its shape.
import { reachedFromCorner } from "./pieces.js";
import { distancesFrom, greatestNear, type Mask, maskOf, type Size } from "./raster.js";

/** Outside a maze, even in a notch of its outer wall, at least three of the eight directions lead away from it. */
export const ENCLOSED = 6;
/** In corridors. A narrower way in from outside is an opening. */
const NARROWEST_BAY = 3.2;

/** For each pixel, in how many of the eight compass directions there is a wall. */
export function enclosureOf(size: Size, walls: Mask): Uint8Array {
  const { width, height } = size;
  // A diagonal look would slip through a line that is one pixel thick.
  const thick = greatestNear(size, walls, 1);
  const counts = new Uint8Array(walls.length);
  const seen = new Uint8Array(walls.length);
  for (const step of [1, width - 1, width, width + 1]) {
    for (const sign of [1, -1]) {
      const [first, back] = [sign > 0 ? width + 1 : (height - 1) * width - 2, sign * step];
      seen.fill(0);
      for (let row = 2, start = first; row < height; row++, start += sign * width) {
        for (let col = 2, at = start; col < width; col++, at += sign) {
          seen[at] = thick[at] | seen[at - back];
          counts[at] += seen[at];
        }
      }
    }
  }
  return counts;
}

/** What the walls do not enclose, and the bays in the maze's outline that are much wider than a corridor. */
export function outsideOf(size: Size, walls: Mask, corridor: number): Mask {
  const enclosure = enclosureOf(size, walls);
  const clearance = distancesFrom(size, walls);
  const radius = (NARROWEST_BAY / 2) * corridor;
  const open = reachedFromCorner(size, (at) => enclosure[at] < ENCLOSED || clearance[at] > radius);
  // A disc rolled round the bays covers them right up to their walls.
  const bays = maskOf(size, (at) => open[at] === 1 && clearance[at] > radius);
  const fromBays = distancesFrom(size, bays);
  return maskOf(size, (at) => open[at] === 1 || fromBays[at] < radius);
}
