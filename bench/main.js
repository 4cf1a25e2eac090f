// npm run bench                   everything, on generated maps
// npm run bench -- one scale      only these parts
// npm run bench -- a.map b.map    the router on MovingAI maps, each with its a.map.scen beside it
import { cpus } from "node:os";
import { exercise } from "./exercise.js";
import { manyQueries } from "./many-queries.js";
import { generatedMap, movingAiMap, SHAPES } from "./maps.js";
import { oneQuery } from "./one-query.js";
import { scale } from "./scale.js";
import { worstCases } from "./worst-cases.js";

const PARTS = {
  exercise,
  one: oneQuery,
  worst: worstCases,
  many: () => manyQueries(Object.keys(SHAPES).map((name) => generatedMap(name, 512, 500))),
  scale,
};

const given = process.argv.slice(2).filter((name) => !name.endsWith(".scen"));
const maps = given.filter((name) => name.endsWith(".map"));
const parts = given.length > 0 ? given.filter((name) => !maps.includes(name)) : Object.keys(PARTS);
if (parts.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Give any of ${Object.keys(PARTS).join(", ")}, or MovingAI .map files.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of parts) PARTS[name]();
if (maps.length > 0) manyQueries(await Promise.all(maps.map(movingAiMap)));
