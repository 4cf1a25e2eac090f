import { l1, PLAIN_PEERS, wayout } from "./contenders.js";
import { generatedMap, noEscapeMap, SHAPES } from "./maps.js";
import { figure, isRightRoute, printTable, requireRight, rightSteps, timed } from "./measure.js";

const QUERIES = 30;
const ROUNDS = 3;
const WARM_UP_MS = 400;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Loads the maps, and keeps each query's best time, which leaves out most of a shared machine's noise. */
function contestant(name, load, maps) {
  const loadAll = () => timed(() => maps.map(({ tiles }) => load(tiles)));
  const first = loadAll();
  const { result: loaded, ms } = first.ms > 200 ? first : loadAll();
  const trials = maps.flatMap(({ tiles, queries, steps }, map) =>
    queries.map((query, at) => ({
      ...loaded[map],
      tiles,
      query,
      steps: steps[at],
      askMs: Infinity,
      cloneMs: Infinity,
    })),
  );
  const attempt = ({ clone, ask, query }) => [
    clone ? timed(clone).ms : 0,
    timed(() => ask(query.from, query.to)),
  ];
  return {
    name,
    loadMs: ms / maps.length,
    warmUp() {
      const began = performance.now();
      for (let at = 0; performance.now() - began < WARM_UP_MS; at++) attempt(trials[at % trials.length]);
    },
    round() {
      for (const trial of trials) {
        const [cloneMs, { result, ms: askMs }] = attempt(trial);
        trial.cloneMs = Math.min(trial.cloneMs, cloneMs);
        trial.askMs = Math.min(trial.askMs, askMs);
        trial.isWrong ||= !isRightRoute(
          trial.tiles,
          trial.query,
          trial.cells(result, trial.query.from),
          trial.steps,
        );
      }
    },
    searchMs: () => mean(trials.map(({ askMs }) => askMs)),
    queryMs: () => mean(trials.map(({ askMs, cloneMs }) => askMs + cloneMs)),
    wrong: () => trials.filter(({ isWrong }) => isWrong).length,
  };
}

export function oneQuery() {
  const groups = [
    ...Object.keys(SHAPES).map((name) => [name, [generatedMap(name, 512, QUERIES)]]),
    ["no escape", [noEscapeMap(512, 3)]],
    ["500 of 16x16", Array.from({ length: 500 }, (_, seed) => generatedMap("loops", 16, 1, seed))],
  ];
  const [asking, loading] = [[], []];
  for (const [map, unsolved] of groups) {
    console.error(`Racing on ${map}…`);
    const maps = unsolved.map((each) => ({ ...each, steps: rightSteps(each) }));
    const field = Object.entries({ wayout, ...PLAIN_PEERS, "l1 (indexed)": l1 }).map(([name, load]) =>
      contestant(name, load, maps),
    );
    globalThis.gc();
    for (const each of field) each.warmUp();
    for (let round = 0; round < ROUNDS; round++) for (const each of field) each.round();

    const [ours, ...peers] = field.slice(0, -1);
    requireRight(ours.wrong(), map);
    const lead = (time) => `${figure(Math.min(...peers.map(time)) / time(ours))}x`;
    const columns = (cell) => Object.fromEntries(field.map((each) => [each.name, cell(each)]));
    asking.push({
      map,
      ...columns((each) => figure(each.queryMs()) + (each.wrong() > 0 ? ` (${each.wrong()} wrong)` : "")),
      lead: lead((each) => each.queryMs()),
      "if clones were free": lead((each) => each.searchMs()),
    });
    loading.push({ map, ...columns(({ loadMs }) => figure(loadMs)) });
  }
  printTable(
    "One query with its route, 512x512 (ms). The lead is over the fastest peer that builds no index.",
    asking,
  );
  printTable("Loading a map (ms)", loading);
}
