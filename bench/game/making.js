// What a game pays before its first answer: the time to make a map, and the size of the code.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { TileMap } from "wayout/game";
import { figure, meanAndRange, medianMs, printTable } from "../measure.js";
import { COSTS } from "./levels.js";

const RUNS = 7;
const KINDS = [
  ["patches", false],
  ["patches", true],
  ["plain", true],
];

export function making(levels) {
  const [alone, withPath] = [[], []];
  const table = levels.flatMap((level) =>
    KINDS.map(([costs, diagonals]) => {
      const make = () => new TileMap(level[costs], { costs: COSTS, diagonals });
      const [map, { from, to }] = [make(), level.short[0]];
      const fieldMs = medianMs(() => map.field([level.long.at(-1).to]), RUNS);
      const makeMs = medianMs(make, RUNS);
      // The first path makes the tables that only paths need.
      const firstMs = medianMs(() => make().path(from, to), RUNS);
      alone.push(makeMs / fieldMs);
      withPath.push(firstMs / fieldMs);
      return {
        map: level.name,
        costs,
        moves: diagonals ? "8-way" : "4-way",
        "new TileMap": figure(makeMs),
        "with its first path": figure(firstMs),
        "one field": figure(fieldMs),
      };
    }),
  );
  printTable("Making a map (ms)", table);
  console.log(`\nMaking a map, in fields: ${meanAndRange(alone)}`);
  console.log(`With its first path: ${meanAndRange(withPath)}`);
}

export async function size() {
  const { build } = await import("vite");
  const input = fileURLToPath(new URL("../../dist/game/index.js", import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  });
  console.log(`\nwayout/game, minified and gzipped: ${gzipSync(output[0].code).length} bytes`);
}
