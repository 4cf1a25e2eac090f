// A picture of a round maze, for the Trace tab.
import { encode } from "fast-png";

export const SIDE = 400;
export const MIDDLE = [200, 200];
/** Each ring's radius, and the angles of its gaps in degrees, clockwise from east. With three ways in, the ends need clicks. */
const RINGS = [
  [45, 0],
  [90, 180],
  [135, 0],
  [180, 60, 180, 300],
];

export function roundMaze(rings = RINGS) {
  const data = new Uint8Array(SIDE * SIDE).map((_, at) => {
    const [x, y] = [(at % SIDE) - 200, Math.floor(at / SIDE) - 200];
    const isWall = rings.some(
      ([radius, ...gaps]) =>
        Math.abs(Math.hypot(x, y) - radius) < 2.5 &&
        gaps.every((degrees) => {
          const angle = (degrees * Math.PI) / 180;
          return Math.hypot(x - radius * Math.cos(angle), y - radius * Math.sin(angle)) > 20;
        }),
    );
    return isWall ? 0 : 255;
  });
  return encode({ width: SIDE, height: SIDE, channels: 1, data });
}
