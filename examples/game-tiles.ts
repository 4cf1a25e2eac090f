// A game on a TileMap: a hero walks around a swamp, and a horde chases the hero until a gate shuts.
// Run it with `npx tsx examples/game-tiles.ts`.
import { type Point, TileMap } from "wayout/game";

const SYMBOLS = ".~#";
const [GRASS, SWAMP, WALL] = [0, 1, 2];
const tiles = [
  "..........#.......",
  "...~~~~...#.......",
  "...~~~~...........",
  "...~~~~...#.......",
  "..........#.......",
].map((row) => [...row].map((symbol) => SYMBOLS.indexOf(symbol)));

const map = new TileMap(tiles, { costs: { [GRASS]: 1, [SWAMP]: 4 }, diagonals: true });
const camp = { x: 0, y: 2 };
const hero = { x: 16, y: 2 };
const gate = { x: 10, y: 2 };

function draw(title: string, marked: readonly Point[]): void {
  const symbolAt = (x: number, y: number): string =>
    marked.some((point) => point.x === x && point.y === y) ? "o" : SYMBOLS.charAt(map.get({ x, y }));
  console.log([title, ...tiles.map((row, y) => row.map((_, x) => symbolAt(x, y)).join(""))].join("\n"));
}

const walk = map.path(camp, hero, { smooth: true });
if (walk) draw(`The hero's waypoints, at a cost of ${walk.cost.toFixed(1)}:`, walk.points);

// One search serves the whole horde, however large it is.
const toHero = map.field([hero]);
let horde = [0, 1, 2, 3, 4].map((y) => ({ x: y, y }));
for (let tick = 0; tick < 5; tick++) horde = horde.map((orc) => toHero.next(orc) ?? orc);
draw("The horde after 5 ticks:", horde);

map.set(gate, WALL);
const siege = map.path(camp, hero, { closest: true });
if (siege && !siege.reached) draw("The gate is shut, so this is as close as an orc can get:", siege.points);
