import { figure, geometricMean, meanAndRange, printTable, requireRight, timed } from "../measure.js";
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
    const contender = load(rows, diagonals);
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
      ms: best.reduce((sum, ms) => sum + ms) / best.length,
      wrong: queries.length - queries.filter(isRight).length,
    };
  });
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
    };
  });
  printTable(
    `Eight-way at one cost: mean of ${EIGHT_WAY_QUERIES} queries (ms). The lead is over the fastest peer.`,
    table,
  );
  console.log(`\nEight-way leads: ${meanAndRange(leads)}`);
}

/** The time that `prepare` takes, and the bytes that it keeps for each tile. */
function costOfPreparing(contender, tileCount) {
  const bytes = () => {
    // Memory outside the heap is only given back by a second collection.
    globalThis.gc?.();
    globalThis.gc?.();
    return process.memoryUsage().arrayBuffers;
  };
  const before = bytes();
  const { ms } = timed(contender.prepare);
  return { ms, bytes: (bytes() - before) / tileCount };
}

/** One map with one layout of costs and one kind of moves: a result for its short queries, and one for its long ones. */
function terrainRaces(level, costs, diagonals) {
  const rows = level[costs];
  const contenders = [wayout, wayout, easystarjs].map((load) => load(rows, diagonals));
  const preparing = costOfPreparing(contenders[1], rows.length * rows[0].length);
  const loaders = Object.fromEntries(contenders.map((contender, at) => [at, () => contender]));
  const lengths = { short: level.short, long: spaced(level.long, LONG_QUERIES) };
  return Object.entries(lengths).map(([length, queries]) => {
    const [plain, prepared, theirs] = race(loaders, rows, diagonals, queries, ROUNDS[length]);
    requireRight(plain.wrong + prepared.wrong, level.name);
    const kind = { map: level.name, costs, moves: diagonals ? "8-way" : "4-way", length };
    return { kind, plain: plain.ms, prepared: prepared.ms, theirs: theirs.ms, preparing };
  });
}

export function terrain(levels) {
  const results = levels.flatMap((level) => {
    console.error(`Terrain on ${level.name}…`);
    return ["patches", "speckled"].flatMap((costs) =>
      [false, true].flatMap((diagonals) => terrainRaces(level, costs, diagonals)),
    );
  });
  printTable(
    "Terrain costs 1 to 5 (ms)",
    results.map(({ kind, plain, prepared, theirs }) => ({
      ...kind,
      wayout: figure(plain),
      prepared: figure(prepared),
      easystarjs: figure(theirs),
    })),
  );
  const summary = (map, some) => {
    const [short, long] = ["short", "long"].map((length) =>
      some.filter(({ kind }) => kind.length === length),
    );
    const lead = (list, ours) => `${figure(geometricMean(list.map((each) => each.theirs / each[ours])))}x`;
    const mean = (of) => long.reduce((sum, each) => sum + of(each), 0) / long.length;
    const preparingMs = mean(({ preparing }) => preparing.ms);
    return {
      map,
      short: lead(short, "plain"),
      "short, prepared": lead(short, "prepared"),
      long: lead(long, "plain"),
      "long, prepared": lead(long, "prepared"),
      both: lead(some, "plain"),
      "both, prepared": lead(some, "prepared"),
      "prepare (ms)": figure(preparingMs),
      "bytes a tile": figure(mean(({ preparing }) => preparing.bytes)),
      "long paths to pay": Math.ceil(
        preparingMs /
          Math.max(
            mean(({ plain, prepared }) => plain - prepared),
            0,
          ),
      ),
    };
  };
  printTable("Terrain: geometric means of the leads over easystarjs, and the cost of preparing", [
    ...levels.map(({ name }) =>
      summary(
        name,
        results.filter(({ kind }) => kind.map === name),
      ),
    ),
    summary("all", results),
  ]);
}
