// Builds a class as Canvas exports it, and grades it three times: with --trust, contained, and contained with every
// processor kept busy. It prints the times, and fails if the marks differ or a verdict is wrong.
//
//     npm run build:node && node bench/class.js [STUDENTS, 40 by default]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";

const pathOf = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const depthFirst = readFileSync(pathOf("exercise/solutions/pathfinder.py"), "utf8");
const breadthFirst = readFileSync(pathOf("examples/pathfinder.py"), "utf8");

function changed(code, from, to) {
  if (!code.includes(from)) throw new Error(`The solution no longer has ${from}`);
  return code.replace(from, to);
}

/** Of every twenty students, ten are right, eight are wrong and two never finish. */
const KINDS = [
  ...Array(5).fill(["right", depthFirst]),
  ...Array(5).fill(["right", breadthFirst]),
  ...Array(2).fill(["wrong", changed(depthFirst, "route.pop()", "pass")]),
  ["wrong", changed(depthFirst, "if here.west:", "if False:")],
  ["wrong", changed(depthFirst, "(row + 1, col)", "(col, row + 1)")],
  ["wrong", changed(breadthFirst, "route[::-1]", "route")],
  ["wrong", changed(breadthFirst, "search(maze) is not None", "search(maze)")],
  ["wrong", changed(breadthFirst, "while queue:", "while queue")],
  ["wrong", readFileSync(pathOf("exercise/pathfinder.py"), "utf8")],
  ["endless", changed(depthFirst, "visited.add(cell)", "pass")],
  ["endless", changed(breadthFirst, "queue.popleft()", "queue[0]")],
];

function gradeClass(folder, ...flags) {
  // A regrade would keep the earlier mark of a student whose grading fails, and so hide the difference.
  rmSync(join(folder, "marks.csv"), { force: true });
  const started = performance.now();
  const args = ["grade", "class.zip", "--csv", "marks.csv", "--feedback", "feedback", ...flags];
  const { status, stderr } = spawnSync(process.execPath, [pathOf("dist/bin/wayout.js"), ...args], {
    cwd: folder,
  });
  if (status > 1) throw new Error(String(stderr));
  const rows = Papa.parse(readFileSync(join(folder, "marks.csv"), "utf8").trim(), { header: true }).data;
  const level = /Solutions are .*/.exec(stderr)?.[0];
  return { rows, level, seconds: ((performance.now() - started) / 1000).toFixed(1) };
}

/** The score, and the points for each test. */
const marksOf = (row) =>
  Object.keys(row)
    .flatMap((column) => (/score|: /.test(column) ? row[column] : []))
    .join();

const students = Number(process.argv[2] ?? 40);
const folder = mkdtempSync(join(tmpdir(), "wayout-bench-"));
const files = Array.from({ length: students }, (_, at) => {
  // Steps of 7 spread the kinds through the class.
  const [kind, code] = KINDS[(at * 7) % KINDS.length];
  return [`student${at}${kind}_${1000 + at}_${5000 + at}_pathfinder.py`, strToU8(`# Student ${at}\n${code}`)];
});
writeFileSync(join(folder, "class.zip"), zipSync(Object.fromEntries(files)));

try {
  const trusted = gradeClass(folder, "--trust");
  console.log(
    `${students} students on ${availableParallelism()} processors, with --trust: ${trusted.seconds} s`,
  );
  const first = gradeClass(folder);
  const ratio = (first.seconds / trusted.seconds).toFixed(2);
  console.log(`Contained: ${first.seconds} s, or ${ratio} times as long. ${first.level}`);
  for (let at = 0; at < availableParallelism(); at++) new Worker("for (;;);", { eval: true }).unref();
  const second = gradeClass(folder);
  console.log(`The same with every processor busy: ${second.seconds} s`);

  const differing = first.rows.filter((row, at) =>
    [trusted, second].some(({ rows }) => marksOf(row) !== marksOf(rows[at])),
  );
  const misjudged = first.rows.filter(
    (row) => row.student.endsWith("right") !== (row.score === row.max_score),
  );
  console.log(`Rows: ${first.rows.length}`);
  console.log(
    `Marks that differ between the runs: ${differing.map(({ student }) => student).join(", ") || "none"}`,
  );
  console.log(`Wrong verdicts: ${misjudged.map(({ student }) => student).join(", ") || "none"}`);
  process.exitCode = Number(differing.length + misjudged.length > 0 || first.rows.length !== students);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
