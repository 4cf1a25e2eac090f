// The maps of ../maps.js as a game has them: rows of ids, where 0 is a wall and any other id is its own cost.
import { seededRandom } from "../../dist/generate/random.js";
import { plainFlood } from "../measure.js";

export const WALL = 0;
export const COSTS = { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 };

const PATCH = 8;
const SHORT_STEPS = [5, 24];
const SHORT_QUERIES = 200;

/** `count` items, evenly spaced through the list. */
export function spaced(list, count) {
  const length = Math.min(count, list.length);
  return Array.from({ length }, (_, at) => list[Math.floor(((at + 0.5) * list.length) / length)]);
}

const pointOf = ({ row, col }) => ({ x: col, y: row });

export function level({ name, tiles, queries }) {
  const random = seededRandom(1);
  const painted = (costAt) => tiles.map((row, y) => row.map((wall, x) => (wall ? WALL : costAt(x, y))));
  const patches = tiles.map((row) => row.map(() => 1 + random(5)));
  const [flat, width] = [Uint8Array.from(tiles.flat()), tiles[0].length];
  const measured = spaced(queries, SHORT_QUERIES).map(({ from, to }) => {
    const steps = plainFlood(flat, width, from);
    const near = [];
    for (let at = 0; at < steps.length; at++) {
      if (steps[at] >= SHORT_STEPS[0] && steps[at] <= SHORT_STEPS[1]) near.push(at);
    }
    const end = near[random(near.length)];
    return {
      from: pointOf(from),
      to: pointOf(to),
      near: { x: end % width, y: Math.floor(end / width) },
      steps: steps[to.row * width + to.col],
    };
  });
  const byLength = measured
    .filter(({ steps, near }) => steps > 0 && near.x >= 0)
    .sort((a, b) => a.steps - b.steps);
  return {
    name,
    plain: painted(() => 1),
    patches: painted((x, y) => patches[Math.floor(y / PATCH)][Math.floor(x / PATCH)]),
    speckled: painted(() => 1 + random(5)),
    /** From the shortest to the longest. */
    queries: byLength,
    /** The longest quarter. */
    long: byLength.slice(-Math.ceil(byLength.length / 4)),
    short: byLength.map(({ from, near }) => ({ from, to: near })),
  };
}
