import { l1, wayoutRouter } from "./contenders.js";
import {
  figure,
  geometricMean,
  isRightRoute,
  medianMs,
  printTable,
  requireRight,
  rightSteps,
  timed,
} from "./measure.js";

function race(load, { tiles, queries }, steps) {
  const prepareMs = medianMs(() => load(tiles), 3);
  const { distance, ask, cells } = load(tiles);
  const isRight = (query, at) =>
    distance(query.from, query.to) === steps[at] &&
    isRightRoute(tiles, query, cells(ask(query.from, query.to), query.from), steps[at]);
  const wrong = queries.filter((query, at) => !isRight(query, at)).length;
  const microseconds = (answer) => {
    const all = () => {
      for (const { from, to } of queries) answer(from, to);
    };
    globalThis.gc();
    for (let spent = 0; spent < 200; ) spent += timed(all).ms;
    return (1000 * medianMs(all, 3)) / queries.length;
  };
  return { prepareMs, distance: microseconds(distance), route: microseconds(ask), wrong };
}

export function manyQueries(maps) {
  const leads = [];
  const rows = maps.map((map) => {
    const steps = rightSteps(map);
    const [ours, theirs] = [wayoutRouter, l1].map((load) => race(load, map, steps));
    requireRight(ours.wrong, map.name);
    leads.push(theirs.distance / ours.distance);
    const both = (name) => `${figure(ours[name])} / ${figure(theirs[name])}`;
    return {
      map: map.name + (theirs.wrong > 0 ? ` (l1: ${theirs.wrong} wrong)` : ""),
      queries: steps.length,
      "mean steps": Math.round(steps.reduce((sum, each) => sum + each) / steps.length),
      "prepare (ms)": both("prepareMs"),
      "distance (µs)": both("distance"),
      lead: `${figure(leads.at(-1))}x`,
      "route (µs)": both("route"),
    };
  });
  printTable("Many queries on one map: wayout / l1-path-finder", rows);
  const mean = geometricMean(leads);
  console.log(`\nGeometric mean of the leads: ${figure(mean)}x`);
}
