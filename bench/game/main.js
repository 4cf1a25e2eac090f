// After a build, and with --expose-gc for steadier times:
// node bench/game/main.js                      every section, on generated maps
// node bench/game/main.js terrain rooms        only these sections, or these generated maps
// node bench/game/main.js eight a.map b.map    on MovingAI maps, each with its a.map.scen beside it
import { cpus } from "node:os";
import { generatedMap, movingAiMap } from "../maps.js";
import { avoiding } from "./avoiding.js";
import { changes, cutOff } from "./changes.js";
import { crowd } from "./crowd.js";
import { level } from "./levels.js";
import { making, size } from "./making.js";
import { eightWay, terrain } from "./races.js";

const SECTIONS = {
  eight: eightWay,
  terrain,
  set: changes,
  "cut-off": cutOff,
  field: crowd,
  make: making,
  avoid: avoiding,
  size,
};
const SHAPES = ["perfect", "loops", "wide corridors", "rooms", "obstacles"];

const given = process.argv.slice(2).filter((name) => !name.endsWith(".scen"));
const files = given.filter((name) => name.endsWith(".map"));
const shapes = given.filter((name) => SHAPES.includes(name));
const sections = given.filter((name) => Object.hasOwn(SECTIONS, name));
if (files.length + shapes.length + sections.length < given.length) {
  console.error(`Give any of ${[...Object.keys(SECTIONS), ...SHAPES].join(", ")}, or MovingAI .map files.`);
  process.exit(2);
}

const maps = await Promise.all(files.map(movingAiMap));
for (const name of files.length + shapes.length > 0 ? shapes : SHAPES)
  maps.push(generatedMap(name, 512, 200));
const levels = maps.map(level);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of sections.length > 0 ? sections : Object.keys(SECTIONS)) await SECTIONS[name](levels);
