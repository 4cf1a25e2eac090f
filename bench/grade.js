// Times `wayout grade` on right solutions: the exercise's, and that of each assignment in examples/assignments.
// It prints each time as a multiple of the exercise's, and fails if a solution does not pass.
//
//     npm run build:node && node bench/grade.js [RUNS]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const pathOf = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

const CASES = [
  ["the exercise", pathOf("examples/pathfinder.py")],
  ...readdirSync(pathOf("examples/assignments")).map((name) => {
    const folder = pathOf(`examples/assignments/${name}`);
    return [name, `${folder}/solution.py`, "--rubric", `${folder}/rubric.json`];
  }),
];

function secondsToGrade(args) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [
    pathOf("dist/bin/wayout.js"),
    "grade",
    ...args,
  ]);
  if (status !== 0) throw new Error(`${stdout}${stderr}`);
  return (performance.now() - started) / 1000;
}

// The cases take turns, so that a change in the machine's speed affects them alike.
const runs = Array.from({ length: Number(process.argv[2] ?? 7) }, () =>
  CASES.map(([, ...args]) => secondsToGrade(args)),
);
const medians = CASES.map((_, at) => runs.map((run) => run[at]).sort((a, b) => a - b)[runs.length >> 1]);
for (const [at, [name]] of CASES.entries())
  console.log(
    `${name.padEnd(14)}${medians[at].toFixed(2)} s   ${(medians[at] / medians[0]).toFixed(2)} times the exercise`,
  );
