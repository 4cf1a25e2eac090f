// Times `wayout grade` on right solutions: the exercise's, and that of each assignment in examples/assignments.
// It prints each time as a multiple of the exercise's, and fails if a solution does not pass.
// Then it times the search for the faulty line in wrong solutions.
//
//     npm run build:node && node bench/grade.js [RUNS] [ANOTHER BUILT CHECKOUT, TO COMPARE WITH]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { batteryOf } from "../dist/grade/judge/battery.js";
import { gradeWork } from "../dist/node/solution/grade-work.js";
import { workAt } from "../dist/node/solution/work.js";

const pathOf = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

const CASES = [
  ["the exercise", pathOf("examples/pathfinder.py")],
  ...readdirSync(pathOf("examples/assignments")).map((name) => {
    const folder = pathOf(`examples/assignments/${name}`);
    return [name, `${folder}/solution.py`, "--rubric", `${folder}/rubric.json`];
  }),
];

function secondsToGrade(args, command = pathOf("dist/bin/wayout.js")) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, "grade", ...args]);
  if (status !== 0) throw new Error(`${stdout}${stderr}`);
  return (performance.now() - started) / 1000;
}

const other = process.argv.slice(3, 4).map((checkout) => join(checkout, "dist/bin/wayout.js"));
// The cases take turns, so that a change in the machine's speed affects them alike.
const runs = Array.from({ length: Number(process.argv[2] ?? 7) }, () => [
  ...CASES.map(([, ...args]) => secondsToGrade(args)),
  ...other.map((command) => secondsToGrade(CASES[0].slice(1), command)),
]);
const medians = runs[0].map((_, at) => runs.map((run) => run[at]).sort((a, b) => a - b)[runs.length >> 1]);
for (const [at, [name]] of CASES.entries())
  console.log(
    `${name.padEnd(14)}${medians[at].toFixed(2)} s   ${(medians[at] / medians[0]).toFixed(2)} times the exercise`,
  );
if (other.length > 0)
  console.log(
    `The exercise takes ${(medians[0] / medians.at(-1)).toFixed(2)} times as long as in the other checkout.`,
  );

const RIGHT = readFileSync(pathOf("exercise/solutions/pathfinder.py"), "utf8");
const MISTAKES = {
  "a wrong operator": RIGHT.replace(" not in ", " in "),
  "a wrong field": RIGHT.replace(/(if .*)\.exit/, "$1.north"),
  // No edit repairs this one, so every edit is tried.
  "both at once": RIGHT.replace(" not in ", " in ").replace(/(if .*)\.exit/, "$1.north"),
};
const folder = mkdtempSync(join(tmpdir(), "wayout-bench-"));
for (const [name, code] of Object.entries(MISTAKES)) {
  const file = join(folder, "pathfinder.py");
  writeFileSync(file, code);
  let started = 0;
  const onVerdict = () => (started = performance.now());
  const { faults } = await gradeWork(workAt(file), batteryOf(1, false), { onVerdict });
  const seconds = (performance.now() - started) / 1000;
  console.log(
    `The search adds ${seconds.toFixed(2)} s for ${name}, and names ${faults[0].suspect ? "a" : "no"} line.`,
  );
}
rmSync(folder, { recursive: true });
