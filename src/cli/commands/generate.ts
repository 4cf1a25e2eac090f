import { type Command, Option } from "commander";
import { toSaved } from "../../formats/kinds/json/saved.js";
import { CONTEST_SIZE } from "../../generate/contest.js";
import { type GenerateOptions, generate, PLACEMENTS } from "../../generate/generate.js";
import { TEXTURES } from "../../generate/textures.js";
import type { Maze } from "../../maze/maze.js";
import { writeSafely } from "../../node/write-safely.js";
import { solve } from "../../search/solve.js";
import { answerFields } from "../answer.js";
import { examples, oneOf, parseNumber, parseWhole } from "../arguments.js";
import { addWriteFlags, saveMaze, type WriteFlags } from "../maze-output.js";
import { showPhase, showProgress } from "../progress.js";
import { print, printNote } from "../terminal.js";

interface Flags extends Omit<GenerateOptions, "rows" | "cols" | "seed" | "escapable">, WriteFlags {
  rows?: number;
  cols?: number;
  seed?: number;
  escape: boolean;
  count?: number;
}

export function addGenerate(program: Command): void {
  const command = program
    .command("generate")
    .description("make a maze")
    .option("--rows <n>", "its height in cells (default: 10, or 16 for a contest maze)", parseWhole)
    .option("--cols <n>", "its width in cells (default: 15, or 16 for a contest maze)", parseWhole)
    .option(
      "--seed <n>",
      "the same seed and options always give the same maze (default: a new one, printed)",
      parseWhole,
    )
    .addOption(oneOf("--texture <name>", "how it is carved", Object.keys(TEXTURES)).default("backtracker"))
    .option("--loops <share>", "the share of inner walls to knock out, from 0 to 1", parseNumber)
    .option("--exit-count <n>", "how many exits", parseWhole, 1)
    .addOption(
      oneOf("--placement <where>", "where the exits go; contest makes a micromouse maze", PLACEMENTS).default(
        "corner",
      ),
    )
    .option("--no-escape", "cut every exit off from the start")
    .addOption(
      new Option(
        "--count <n>",
        "write this many mazes, with seeds that count up: numbered files for .svg and .png, or else JSON Lines with answers",
      )
        .argParser(parseWhole)
        .conflicts("to"),
    );
  addWriteFlags(command)
    .addHelpText(
      "after",
      examples(
        "wayout generate --rows 8 --cols 12 --seed 7",
        "wayout generate --rows 40 --cols 30 --texture wilson --placement farthest -o puzzle.svg",
        "wayout generate --placement contest --seed 7 -o contest-7.txt",
        "wayout generate --count 10 --rows 30 --cols 20 -o book.svg",
        "wayout generate --count 1000 --loops 0.1 --seed 1 -o mazes.jsonl",
      ),
    )
    .action(run);
}

async function run({ output, to, count, escape: escapable, seed: given, ...shape }: Flags): Promise<void> {
  const seed = given ?? Math.floor(Math.random() * 2 ** 32);
  const size = shape.placement === "contest" ? CONTEST_SIZE : { rows: 10, cols: 15 };
  const options = { ...size, ...shape, seed, escapable };
  if (given === undefined) printNote(`To make this again, add --seed ${seed}`);
  if (count === undefined) {
    showPhase("Generating", options.rows * options.cols);
    return saveMaze(generate(options), { output, to });
  }
  const mazes = series(options, count);
  if (output === undefined || output === "-") return print(dataSet(mazes));
  return /\.(svg|png)$/i.test(output)
    ? savePictures(mazes, output, count)
    : writeSafely(output, dataSet(mazes));
}

interface Seeded {
  maze: Maze;
  seed: number;
}

function* series(options: GenerateOptions, count: number): Generator<Seeded> {
  for (let done = 0; done < count; done++) {
    showProgress(done, count);
    // The first seed is left as it was given, so that one out of range is refused and not wrapped.
    const seed = done === 0 ? options.seed : (options.seed + done) >>> 0;
    yield { maze: generate({ ...options, seed }), seed };
  }
}

/** Each line is a maze in our own JSON, with its seed and its answer beside it. */
function* dataSet(mazes: Iterable<Seeded>): Generator<string> {
  for (const { maze, seed } of mazes)
    yield `${JSON.stringify({ ...toSaved(maze), seed, ...answerFields(solve(maze)) })}\n`;
}

/** Ten mazes for book.svg go to book-01.svg to book-10.svg, so that they sort in order. */
async function savePictures(mazes: Iterable<Seeded>, output: string, count: number): Promise<void> {
  const nameOf = (number: number): string =>
    output.replace(/\.\w+$/, `-${String(number).padStart(String(count).length, "0")}$&`);
  let written = 0;
  for (const { maze } of mazes) await saveMaze(maze, { output: nameOf(++written) });
  if (written > 0) printNote(`Wrote ${nameOf(1)}${written > 1 ? ` to ${nameOf(written)}` : ""}.`);
}
