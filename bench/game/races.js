import { figure, printTable, requireRight, timed } from "../measure.js";
import { isSameCost, rightCost, walkedCost } from "./check.js";
import { easystarjs, PATHFINDING, wayout } from "./contenders.js";
import { spaced } from "./levels.js";

const EIGHT_WAY_QUERIES = 12;
const LONG_QUERIES = 4;
/** Short queries get more rounds, since they are quick and their times vary more. */
const ROUNDS = { short: 5, long: 2 };
const WARM_UP_MS = 150;

/**
 * Runs the queries on each contender, and gives each one's mean time and count of wrong answers.
 * A query's best round counts, which leaves out most of a shared machine's noise.
 */
function race(loaders, rows, diagonals, queries, rounds) {
  const right = queries.map((query) => rightCost(rows, diagonals, query));
  return Object.entries(loaders).map(([name, load]) => {
    const { result: contender, ms: loadMs } = timed(() => load(rows, diagonals));
    const attempt = ({ from, to }) => {
      contender.clone?.();
      return timed(() => contender.ask(from, to));
    };
    // No contender should pay for collecting another's garbage.
    globalThis.gc?.();
    const began = performance.now();
    for (let at = 0; performance.now() - began < WARM_UP_MS; at++) attempt(queries[at % queries.length]);
    const runs = Array.from({ length: rounds }, () => queries.map(attempt));
    const isRight = (query, at) =>
      runs.every((run) =>
        isSameCost(walkedCost(rows, diagonals, query, contender.points(run[at].result)), right[at]),
      );
    const best = queries.map((_, at) => Math.min(...runs.map((run) => run[at].ms)));
    return {
      name,
      loadMs,
      ms: best.reduce((sum, ms) => sum + ms) / best.length,
      wrong: queries.length - queries.filter(isRight).length,
    };
  });
}

function printSummary(title, leads) {
  const mean = Math.exp(leads.reduce((sum, lead) => sum + Math.log(lead), 0) / leads.length);
  const range = `${figure(Math.min(...leads))}x to ${figure(Math.max(...leads))}x`;
  console.log(`\n${title}: geometric mean ${figure(mean)}x, from ${range}`);
}

export function eightWay(levels) {
  const leads = [];
  const table = levels.map(({ name, plain, queries }) => {
    console.error(`Eight-way on ${name}…`);
    const results = race(
      { wayout, easystarjs, ...PATHFINDING },
      plain,
      true,
      spaced(queries, EIGHT_WAY_QUERIES),
      ROUNDS.long,
    );
    const [ours, ...peers] = results;
    requireRight(ours.wrong, name);
    leads.push(Math.min(...peers.map(({ ms }) => ms)) / ours.ms);
    const cells = results.map(({ name, ms, wrong }) => [
      name,
      figure(ms) + (wrong ? ` (${wrong} not shortest)` : ""),
    ]);
    return {
      map: name,
      ...Object.fromEntries(cells),
      lead: `${figure(leads.at(-1))}x`,
      "new TileMap": figure(ours.loadMs),
    };
  });
  printTable(
    `Eight-way at one cost: mean of ${EIGHT_WAY_QUERIES} queries (ms). The lead is over the fastest peer.`,
    table,
  );
  printSummary("Eight-way leads", leads);
}

export function terrain(levels) {
  const leads = [];
  const table = levels.flatMap((level) =>
    ["patches", "speckled"].map((costs) => {
      console.error(`Terrain on ${level.name}, ${costs}…`);
      const row = { map: level.name, costs };
      for (const diagonals of [false, true]) {
        for (const [length, queries] of Object.entries({
          short: level.short,
          long: spaced(level.long, LONG_QUERIES),
        })) {
          const [ours, theirs] = race(
            { wayout, easystarjs },
            level[costs],
            diagonals,
            queries,
            ROUNDS[length],
          );
          requireRight(ours.wrong, level.name);
          leads.push(theirs.ms / ours.ms);
          row[`${diagonals ? 8 : 4}-way, ${length}`] =
            `${figure(ours.ms)} / ${figure(theirs.ms)}, ${figure(leads.at(-1))}x`;
        }
      }
      return row;
    }),
  );
  printTable("Terrain costs 1 to 5: wayout / easystarjs (ms), and the lead", table);
  printSummary("Terrain leads", leads);
}
