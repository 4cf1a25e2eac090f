import { readMaze } from "../../src/formats/index.js";
import { withSettings } from "../../src/formats/options.js";
import { openMaze } from "../../src/formats/read.js";
import { solve } from "../../src/index.js";

/** A file's answer in one line, as in "2x3 from 0,0: 4". */
export async function answerOf(file, options = {}) {
  const { maze } = await readMaze(file, options);
  const size = `${maze.rows}x${maze.cols}`;
  if (!maze.start) return `${size} with no start`;
  return `${size} from ${maze.start.row},${maze.start.col}: ${maze.exits.length === 0 ? "no exit" : (solve(maze).steps ?? "none")}`;
}

/** The answer that each choice of a file's question leads to. It fails if there is no question, or a second one. */
export async function choicesOf(file, options = {}) {
  const error = await openMaze(file, options, { ends: "needed" }).then(
    () => new Error("The file was answered with no question."),
    (thrown) => thrown,
  );
  const choices = error.advice?.filter(({ label }) => label) ?? [];
  if (choices.length === 0 || error.advice.length > 4) throw error;
  return Promise.all(choices.map((choice) => answerOf(file, withSettings(options, choice.options))));
}

export const lines = (...texts) => `${texts.join("\n")}\n`;

const JSON_CELL = (top, right, bottom, left) => ({
  top: !!top,
  right: !!right,
  bottom: !!bottom,
  left: !!left,
});

/** One small file of each text family, with its format and its answer. */
export const SAMPLES = {
  "plus, two wide": [
    lines("+--+--+--+", "   |     |", "+  +  +  +", "|     |   ", "+--+--+--+"),
    "ascii",
    "2x3 from 0,0: 5",
  ],
  "plus, marked": [
    lines("+---+---+---+", "| E | *   * |", "+   +   +   +", "| *   * | S |", "+---+---+---+"),
    "ascii",
    "2x3 from 1,2: 5",
  ],
  micromouse: [
    lines(
      "o---o---o---o",
      "|           |",
      "o   o---o   o",
      "|   |       |",
      "o   o---o---o",
      "|           |",
      "o---o---o---o",
    ),
    "micromouse",
    "3x3 from 2,0: 6",
  ],
  box: [lines("┌─┬───┐", "⇦ │   │", "│ │ │ │", "│   │ ⇦", "└───┴─┘"), "box", "2x3 from 1,2: 5"],
  "compact box": [lines("┌─┬───┐", "│ ╵ ╷ │", "├─╴ ├─┤", "│ ╶─┘ │", "└─────┘"), "box", "4x3 from 0,0: 7"],
  underscore: [lines(" _____", "| |   |", "|___| |", "|_____|"), "underscore", "3x3 from 0,0: 6"],
  tiles: [lines("#######", "S #   #", "# # # #", "#   # E", "#######"), "tiles", "5x7 from 1,0: 12"],
  "tiles with gaps": [lines("# ###", "#   #", "### #", "#   #", "# ###"), "tiles", "5x5 from 0,1: 8"],
  "tiles with a size": [lines("3 4", "A#..", ".#.#", "...B"), "tiles", "3x4 from 0,0: 5"],
  "tiles two wide": [
    lines("██████████", "S:::██  ██", "██::██  ██", "██:::::::G", "██████████"),
    "tiles",
    "5x5 from 1,0: 6",
  ],
  "tiles with spaces": [lines("# s # #", "# - - #", "# # g #"), "tiles", "3x4 from 0,1: 3"],
  csv: [lines("1,2,1,1", "1,0,0,1", "1,1,0,3", "1,1,1,1"), "csv", "4x4 from 0,1: 4"],
  num: [
    lines(
      "0 0 0 1 1 1",
      "0 1 0 1 0 1",
      "0 2 1 0 0 1",
      "1 0 0 0 1 1",
      "1 1 0 1 0 1",
      "1 2 1 0 0 0",
      "2 0 0 1 1 0",
      "2 1 0 1 0 1",
      "2 2 1 1 0 0",
    ),
    "num",
    "3x3 from 2,0: 4",
  ],
  pyamaze: [
    lines("  cell  ,E,W,N,S", '"(1, 1)",1,0,0,0', '"(2, 1)",1,0,0,0', '"(1, 2)",0,1,0,1', '"(2, 2)",0,1,1,0'),
    "pyamaze",
    "2x2 from 1,1: 2",
  ],
  "wall tables": [lines("2 3", "1 0 1", "0 1 1", "0 0 0", "1 1 1"), "wall-tables", "2x3 from 0,0: 5"],
  "wall codes": [lines("13,5,3", "9,3,10", "14,12,6"), "csv", "3x3 from 0,0: 4"],
  hex: [lines("B93", "C6E", "", "0,0", "2,1", "SENES"), "hex", "2x3 from 0,0: 5"],
  movingai: [
    lines("type octile", "height 2", "width 3", "map", "S@G", ".T."),
    "movingai",
    "2x3 with no start",
  ],
  positions: [
    lines(
      "[",
      '[{"east": true}, {"west": true, "south": true}],',
      '[{}, {"north": true, "exit": true}]',
      "]",
    ),
    "json",
    "2x2 from 0,0: 2",
  ],
  "JSON walls": [
    JSON.stringify(
      [
        [JSON_CELL(1, 0, 1, 1), JSON_CELL(1, 1, 0, 0)],
        [JSON_CELL(1, 1, 1, 1), JSON_CELL(0, 1, 1, 1)],
      ],
      null,
      1,
    ),
    "json",
    "2x2 from 0,0: 2",
  ],
  "JSON matrix": [
    lines('{"grid": [[0, 1, 0],', "[0, 0, 0]],", '"start": {"x": 2, "y": 0}, "goal": [0, 0]}'),
    "json",
    "2x3 from 0,2: 4",
  ],
  python: [
    lines(
      "from pathfinder import Position",
      "a = Position(east=True)",
      "maze = [[a, Position(False, False, False, True, True)]]",
    ),
    "python",
    "1x2 from 0,0: 1",
  ],
};
