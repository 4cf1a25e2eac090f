// Mazes written in many styles: each is read rightly, or asked about with a choice that is right.
import { expect, test } from "vitest";
import { withSettings } from "../../src/formats/options.js";
import { openMaze } from "../../src/formats/read.js";
import { generate, MazeError } from "../../src/index.js";

function randomFrom(seed) {
  let state = Math.imul(seed, 2654435761);
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * below);
  };
}

const WALL_AND_FLOOR = ["# ", "#.", "█ ", "10", "01", "X ", "XO", "*.", "W.", "+ ", "kj", "@-", "0 ", "BW"];
const START_AND_EXIT = [
  "SE",
  "SG",
  "AB",
  "SF",
  "23",
  "P$",
  "mc",
  "IO",
  "@X",
  "s9",
  "gaps",
  "stated",
  "flags",
];
const LAYOUTS = {
  characters: (rows) => rows.map((row) => row.join("")).join("\n"),
  spaced: (rows) => rows.map((row) => row.join(" ")).join("\n"),
  csv: (rows) => rows.map((row) => row.join(",")).join("\n"),
  json: (rows) => JSON.stringify(rows),
  program: (rows) => `import sys\nmaze = [\n${rows.map((row) => `  ${JSON.stringify(row)},\n`).join("")}]`,
};

/** Rows of "#" and ".": corridors inside an outer wall, the same without it, or obstacles on open ground. */
function tilesOf(shape, random) {
  const rows = 3 + random(6);
  const cols = random(3) ? 3 + random(6) : rows;
  const cells = generate({ rows, cols, seed: random(1e9), loops: random(2) / 10 }).toPositions();
  const isFloor = (y, x) => {
    if (shape === "obstacles") return random(5) > 0 && !(y === 2 && x > 2);
    const cell = cells[(y - 1) >> 1]?.[(x - 1) >> 1];
    return cell && (y % 2 ? x % 2 || cell.east : x % 2 && cell.south);
  };
  const tiles = Array.from({ length: 2 * rows + 1 }, (_, y) =>
    Array.from({ length: 2 * cols + 1 }, (_, x) => (isFloor(y, x) ? "." : "#")),
  );
  return shape === "walled" ? tiles : tiles.slice(1, -1).map((row) => row.slice(1, -1));
}

function styled(seed) {
  const random = randomFrom(seed);
  const pick = (list) => list[random(list.length)];
  const [wall, floor] = pick(WALL_AND_FLOOR);
  const ends = pick(
    START_AND_EXIT.filter((each) => each.length > 2 || !(each.includes(wall) || each.includes(floor))),
  );
  // Spaces cannot show where a maze with no outer wall ends.
  const shape = ends === "gaps" || floor === " " ? "walled" : pick(["walled", "walled", "bare", "obstacles"]);
  const layout = pick(
    Object.keys(LAYOUTS).filter((name) => floor !== " " || !["spaced", "csv"].includes(name)),
  );
  const tiles = tilesOf(shape, random);
  const inset = Number(shape === "walled");
  const inWall = Number(inset && (ends === "gaps" || random(2)));
  const [top, bottom] = [inset - inWall, tiles.length - 1 - inset + inWall];
  const [left, right] = [inset, tiles[0].length - 1 - inset];
  // Gaps alone cannot show that a maze runs upwards.
  const [isUp, isLeft] = [ends !== "gaps" && random(3) === 0, random(4) === 0];
  const start = { row: isUp ? bottom : top, col: isLeft ? right : left };
  const exit = { row: isUp ? top : bottom, col: isLeft ? left : right };
  for (const { row, col } of [start, exit]) tiles[row][col] = ".";
  const rows = tiles.map((row) => row.map((tile) => (tile === "#" ? wall : floor)));
  if (ends.length === 2) [rows[start.row][start.col], rows[exit.row][exit.col]] = ends;
  const pairOf = random(3) ? ({ row, col }) => `(${row}, ${col})` : ({ row, col }) => `(${col}, ${row})`;
  const isStated = ends === "stated" || (ends.length === 2 && random(4) === 0);
  const stated = isStated ? `start = ${pairOf(start)}\nend = ${pairOf(exit)}\n` : "";
  const title = layout === "program" ? "" : pick(["", "", "Level one\n"]);
  const size = ["json", "program"].includes(layout) ? "" : pick(["", `${rows.length} ${rows[0].length}\n`]);
  return {
    file: `${title}${stated}${size}${LAYOUTS[layout](rows)}\n`,
    options: ends === "flags" ? { start, exits: [exit] } : {},
    wanted: JSON.stringify({ tiles, start, exits: [exit] }),
    isPlain:
      wall === "#" &&
      !((isUp || isLeft) && ends === "SE") &&
      ["SE", "SG", "AB", "gaps", "flags"].includes(ends),
  };
}

async function outcomeOf(file, options) {
  try {
    const { maze } = await openMaze(file, options, { ends: "needed" });
    const tiles = Array.from({ length: maze.rows }, (_, row) =>
      Array.from({ length: maze.cols }, (_, col) => (maze.isSolid({ row, col }) ? "#" : ".")),
    );
    return JSON.stringify({ tiles, start: maze.start, exits: maze.exits });
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

test("a maze in any style is read rightly, or asked about with a right choice", async () => {
  const [faults, count] = [[], 400];
  let asked = 0;
  for (let seed = 1; seed <= count; seed++) {
    const { file, options, wanted, isPlain } = styled(seed);
    const outcome = await outcomeOf(file, options);
    if (outcome === wanted) continue;
    asked++;
    const choices = outcome.advice?.filter(({ label }) => label) ?? [];
    const answers = [];
    for (const choice of choices) answers.push(await outcomeOf(file, withSettings(options, choice.options)));
    const isSettled = answers.every((answer) => typeof answer === "string");
    if (isPlain || !answers.includes(wanted) || !isSettled || outcome.advice.length > 4)
      faults.push(
        `Seed ${seed}, ${isSettled ? "" : "asked twice, "}${outcome.message ?? "misread"}\n${file}`,
      );
  }
  expect(faults.slice(0, 40).join("\n")).toBe("");
  expect(asked).toBeLessThan(count / 2);
});
