import { l1, PLAIN_PEERS, wayout } from "./contenders.js";
import { generatedMap, noEscapeMap, SHAPES } from "./maps.js";
import { figure, isRightRoute, median, printTable, requireRight, rightSteps, timed } from "./measure.js";

const ROUNDS = 3;
const WARM_UP_MS = 300;

/** Milliseconds to load a map and to answer a query, each a mean over the maps, and the wrong answers. */
function race(load, maps) {
  globalThis.gc();
  const loadAll = () => timed(() => maps.map(({ tiles }) => load(tiles)));
  loadAll();
  const { result: loaded, ms: loadMs } = loadAll();
  let wrong = 0;
  const round = (isChecked) => {
    let [total, count] = [0, 0];
    for (const [index, { tiles, queries, steps }] of maps.entries()) {
      const { reset, ask, cells } = loaded[index];
      for (const [at, query] of queries.entries()) {
        reset?.();
        const { result, ms } = timed(() => ask(query.from, query.to));
        [total, count] = [total + ms, count + 1];
        if (isChecked && !isRightRoute(tiles, query, cells(result, query.from), steps[at])) wrong++;
      }
    }
    return total / count;
  };
  const began = performance.now();
  round(true);
  while (performance.now() - began < WARM_UP_MS) round(false);
  return {
    loadMs: loadMs / maps.length,
    askMs: median(Array.from({ length: ROUNDS }, () => round(false))),
    wrong,
  };
}

export function oneQuery() {
  const groups = [
    ...Object.keys(SHAPES).map((name) => [name, [generatedMap(name, 512, 20)]]),
    ["no escape", [noEscapeMap(512, 3)]],
    ["500 of 16x16", Array.from({ length: 500 }, (_, seed) => generatedMap("loops", 16, 1, seed))],
  ];
  const [asking, loading] = [[], []];
  for (const [name, unsolved] of groups) {
    const maps = unsolved.map((map) => ({ ...map, steps: rightSteps(map) }));
    const results = Object.entries({ wayout, ...PLAIN_PEERS, "l1 (indexed)": l1 }).map(([who, load]) => [
      who,
      race(load, maps),
    ]);
    const [ours, ...peers] = results.map(([, result]) => result);
    requireRight(ours.wrong, name);
    const fastest = Math.min(...peers.slice(0, -1).map(({ askMs }) => askMs));
    const columns = (cell) => Object.fromEntries(results.map(([who, result]) => [who, cell(result)]));
    const asked = columns(({ askMs, wrong }) => figure(askMs) + (wrong > 0 ? ` (${wrong} wrong)` : ""));
    asking.push({ map: name, ...asked, "lead over unindexed": `${figure(fastest / ours.askMs)}x` });
    loading.push({ map: name, ...columns(({ loadMs }) => figure(loadMs)) });
  }
  printTable("One query with its route, 512x512 (ms)", asking);
  printTable("Loading a map (ms)", loading);
}
