// Mutates our own samples and reads them. For a long run: npx tsx test/support/fuzz.ts 1000000 [SEED]
import { fileURLToPath } from "node:url";
import { drawText } from "../../src/draw/index.js";
import { readMaze, writeMaze } from "../../src/formats/index.js";
import { readQueries } from "../../src/formats/kinds/queries.js";
import { generate, Maze, MazeError, solve } from "../../src/index.js";
import { parseAnyRoute } from "../../src/route/parse-any.js";
import { SAMPLES } from "./files.js";
import { chance, pick } from "./mazes.js";

const TOKENS = [
  ...`\n\n  \t,;"'[](){}:=*.-+|_#01239SEGXoa^<>v─│┌┼╵█🧱\0\r\x1b`,
  "```",
  "true",
  "null",
  "-1",
  "99999",
  "1e9",
  "3 3\n",
  "Position(",
  "for x in m:\n ",
  "def ",
  "[[",
  "]]",
  "__proto__",
  "None",
  "lambda:",
  " if ",
  "del ",
  "start = (1, 2)\n",
  "0 = wall",
  "1 2\n",
  "1.0",
  "/*",
  '"""',
  "<-- END",
];
const OPTIONS = [
  {},
  {},
  {},
  {},
  { mismatch: "open" },
  { wall: "#" },
  { floor: " x" },
  { wall: "0", floor: "5,6" },
  { variable: "maze" },
  { exits: [{ row: 0, col: 1 }] },
  { start: { row: 0, col: 0 }, exits: [{ row: 1, col: 1 }] },
];
const ROUTES = [
  "east, south WEST",
  "EESSNW",
  "3 east, 12 south",
  `["north", 'west']`,
  "(0,0) (0,1) (1,1)",
  "right forward left",
];
const QUERIES = [
  "version 1\n0\tm.map\t9\t9\t1\t2\t3\t4\t5.6\n",
  "from_row,from_col,to_row,to_col\n1,2,3,4\n",
];
/** Files whose symbols, size or ends must be worked out. */
const UNUSUAL = [
  "x = wall, * = path\nxxxxx\nm*k*x\nx*xcx\nxxxxx\n",
  "3 4\n0 0\n2 3\n0.0 -1 0 0\n0 0 0 -1\n-1 -1 0 0\n",
  "4,3,,\nS,M,,\n,,,M\n,M,,E\n",
  "         #####\nSTART -->    #\n         ###   <-- END\n         #####\n",
  "int[][] maze = {{1, 0, 1}, // top\n {1, 0, 1}, {1, 0, 0}};\nint startRow = 0, startCol = 1;\nsolve(maze, 0, 1);\n",
  'import a\nmaze = ["#S#", "#.E"]\nother = """\n+-+-+\n|S E|\n+-+-+\n"""\n',
  "[[1 0 1]\n [1 0 1]\n [1 0 1]]\n",
  '{"width": 3, "wall": 0, "data": [1, 0, 1, 1, 1, 1], "start": [0, 0], "end_pos": [0, 2]}',
  '[[{"wall": false, "isStart": true}, {"type": "end"}]]',
];
const PROGRAM = `class Position:
    seen: bool = False
    def __init__(self, north=False, east=False, *, west=False, exit=False):
        self.north, self.east, self.west, self.exit = north, east, west, exit
def blank(n):
    return [[None] * n for _ in range(1)]
def main():
    g = blank(2); g[0][0] = Position(east=not 0)
    g[0][-1] = Position(west=True, exit=True)
    for row in g: print(row, {"a": 1})
    can_escape(g)
if __name__ == "__main__":
    main()
`;

function mutate(text, random, donors) {
  const below = (bound) => Math.floor(random() * bound);
  const at = below(text.length + 1);
  const [head, tail] = [text.slice(0, at), text.slice(at)];
  const lines = text.split("\n");
  const line = below(lines.length);
  return pick(random, [
    () => head + pick(random, TOKENS) + tail,
    () => head + pick(random, TOKENS) + tail.slice(1),
    () => head + (text[below(text.length)] ?? "") + tail.slice(1),
    () => head + tail.slice(1 + below(6)),
    () => head,
    () => head + pick(random, donors).slice(below(40), below(120)) + tail,
    () => lines.toSpliced(line, 1).join("\n"),
    () => lines.toSpliced(line, 0, pick(random, lines)).join("\n"),
    () => text.replaceAll(text[at] ?? "", pick(random, TOKENS)).slice(0, 5000),
  ])();
}

async function checkValid(file, options) {
  const { maze } = await readMaze(file, options);
  if (maze.rows * maze.cols > 10_000) return;
  try {
    // Building it again checks every door, and that no end lies in a wall.
    const rows = maze.toPositions();
    if (JSON.stringify(Maze.fromPositions(rows).toPositions()) !== JSON.stringify(rows))
      throw new Error("A door leads outside.");
    maze.with({});
    if (maze.start) solve(maze);
  } catch (cause) {
    throw new Error("The maze that was read is not valid.", { cause });
  }
}

/** Returns how many inputs were read, and those that gave neither a valid maze nor a MazeError. */
export async function fuzz(count, seed) {
  const random = chance(seed);
  const small = generate({ rows: 4, cols: 5, seed: 1 }).with({ solid: [{ row: 2, col: 2 }] });
  const written = await Promise.all(
    ["json", "box", "ascii", "tiles"].map((format) => writeMaze(small, format, { onNote() {} })),
  );
  const binary = await writeMaze(generate({ rows: 16, cols: 16, seed: 1 }), "micromouse-binary", {
    onNote() {},
  });
  const { maze: tiled } = await readMaze(SAMPLES.tiles[0]);
  const files = [
    ...Object.values(SAMPLES).map(([text]) => text),
    ...written,
    ...UNUSUAL,
    drawText(tiled, { route: solve(tiled).route }),
    PROGRAM,
    PROGRAM,
  ];
  const formats = [...new Set(Object.values(SAMPLES).map(([, format]) => format)), "array"];
  const anyOptions = () => (random() < 0.1 ? { format: pick(random, formats) } : pick(random, OPTIONS));
  const targets = [
    ...Array(16).fill([files, (text) => checkValid(text, anyOptions())]),
    [
      [Buffer.from(binary).toString("latin1"), ...files],
      (text) => checkValid(Buffer.from(text, "latin1"), anyOptions()),
    ],
    [ROUTES, (text) => parseAnyRoute(text, { row: 0, col: 0 }, "north")],
    [QUERIES, (text) => readQueries(Buffer.from(text), { rows: 9, cols: 9 })],
  ];
  const result = { accepted: 0, findings: [] };
  for (let run = 0; run < count && result.findings.length < 20; run++) {
    const [samples, read] = pick(random, targets);
    let text = pick(random, samples);
    do text = mutate(text, random, files);
    while (random() < 0.5);
    try {
      await read(text);
      result.accepted++;
    } catch (error) {
      if (!(error instanceof MazeError))
        result.findings.push({ text, error: (error.cause ?? error).stack.split("\n", 2).join() });
    }
  }
  return result;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const result = await fuzz(Number(process.argv[2]), Number(process.argv[3] ?? 1));
  console.log(JSON.stringify(result, null, 1));
  process.exitCode = result.findings.length > 0 ? 1 : 0;
}
