import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { canEscape, generate, move, solve } from "wayout";
import { figure, median, medianMs, printTable, timed } from "./measure.js";

const THIS_FILE = fileURLToPath(import.meta.url);
const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Runs in a process of its own, whose memory is then this maze's alone. */
function measureSize(size) {
  solve(generate({ rows: 300, cols: 300, seed: 2 }));

  const before = process.memoryUsage.rss();
  const cells = size * size;
  const { result: maze, ms: generateMs } = timed(() => generate({ rows: size, cols: size, seed: 1 }));
  // The same search as solve's, without the route.
  canEscape(maze);
  const bytes = process.memoryUsage.rss() - before;
  const { result, ms: solveMs } = timed(() => solve(maze));
  const oneStep = { exits: [move(maze.start, result.route[0])] };
  const thousand = (options) => () => {
    for (let query = 0; query < 1000; query++) solve(maze, options);
  };
  return {
    maze: `${size}x${size}`,
    steps: result.steps,
    "generate (ns a cell)": figure((generateMs * 1e6) / cells),
    "solve (ns a cell)": figure((solveMs * 1e6) / cells),
    "bytes a cell": figure(bytes / cells),
    "a one-step query (µs)": figure(medianMs(thousand(oneStep))),
    "with costs (µs)": figure(medianMs(thousand({ ...oneStep, turnCost: 1 }))),
  };
}

export function scale() {
  printTable(
    "Scale",
    [1000, 10_000].map((size) => JSON.parse(execFileSync(process.execPath, [THIS_FILE, String(size)]))),
  );
  const commands = [
    ["-e", "0"],
    [inRoot("dist/bin/wayout.js"), "solve", inRoot("examples/maze.txt")],
  ];
  const runs = Array.from({ length: 31 }, () =>
    commands.map((args) => timed(() => execFileSync(process.execPath, args)).ms),
  );
  const [bare, ours] = [0, 1].map((which) => median(runs.map((run) => run[which])));
  printTable("Start-up (ms)", [
    { "node -e 0": figure(bare), "wayout solve": figure(ours), more: figure(ours - bare) },
  ]);
}

if (process.argv[1] === THIS_FILE) console.log(JSON.stringify(measureSize(Number(process.argv[2]))));
