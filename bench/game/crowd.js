// Many agents with one goal.
import { TileMap } from "wayout/game";
import { seededRandom } from "../../dist/generate/random.js";
import { figure, medianMs, printTable, requireRight } from "../measure.js";
import { isSameCost, reachable, walkedCost } from "./check.js";
import { COSTS, spaced } from "./levels.js";

const AGENTS = 500;

function walk(field, from) {
  const points = [];
  for (let point = from; point; point = field.next(point)) points.push(point);
  return points;
}

/**
 * A field is right if no step from any tile would be cheaper than it says, and if following it costs what it says.
 * This checks the first for every tile that is joined to the goal, and the second for the agents.
 */
function wrongIn(field, rows, diagonals, joined, agents, to) {
  const beatable = joined.filter((from) => {
    for (let around = 0; around < 9; around++) {
      const next = { x: from.x + (around % 3) - 1, y: from.y + Math.floor(around / 3) - 1 };
      const step = walkedCost(rows, diagonals, { from, to: next }, [from, next]);
      if (step > 0 && (field.cost(from) ?? Infinity) > step + field.cost(next) + 1e-7) return true;
    }
    return false;
  });
  const isHonest = (from) =>
    isSameCost(walkedCost(rows, diagonals, { from, to }, walk(field, from)), field.cost(from));
  return beatable.length + agents.filter((from) => !isHonest(from)).length;
}

export function crowd(levels) {
  const table = levels.flatMap(({ name, patches: rows, long }) => {
    const goal = long.at(-1).to;
    const joined = reachable(rows, false, goal);
    const random = seededRandom(1);
    const agents = Array.from({ length: AGENTS }, () => joined[random(joined.length)]);
    const queries = spaced(long, 8);
    return [false, true].map((diagonals) => {
      const map = new TileMap(rows, { costs: COSTS, diagonals });
      const field = map.field([goal]);
      requireRight(wrongIn(field, rows, diagonals, joined, agents, goal), name);
      const pathMs = medianMs(() => queries.map(({ from, to }) => map.path(from, to)), 3) / queries.length;
      const fieldMs = medianMs(() => map.field([goal]));
      return {
        map: name,
        moves: diagonals ? "8-way" : "4-way",
        field: figure(fieldMs),
        "one long path": figure(pathMs),
        "field in paths": figure(fieldMs / pathMs),
        "a step for every agent": figure(medianMs(() => agents.map((agent) => field.next(agent)))),
      };
    });
  });
  printTable(`${AGENTS} agents with one goal, on terrain (ms)`, table);
}
