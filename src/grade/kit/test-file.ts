// Writes exercise/test_pathfinder.py: the Python modules in this folder, the grader's guest and the grader's
// mazes, joined into one file. The kit therefore loads and calls a solution with the very code that the command uses.
import { testsOf } from "../grade.js";
import { TASKS } from "../host.js";
import type { Group } from "../judge/battery.js";
import { isEscapable, mayAsk } from "../judge/facts.js";
import { pack } from "../packed.js";
import { joinImports, modulesFrom, type PythonModule, type ReadModule } from "./python-modules.js";

const WIDTH = 110;
const RULE = `# ${"-".repeat(WIDTH - 2)}`;

export function testFileOf(groups: readonly Group[], read: ReadModule): string {
  const modules = modulesFrom("kit/run_tests", read).filter(({ path }) => path !== "kit/mazes");
  const entry = modules.at(-1) as PythonModule;
  // For the classes of tests, which are written here.
  entry.imports.push({ from: "unittest", names: [] });
  const sections = modules.map((module) =>
    section(module === entry ? "Running the tests." : headingOf(module), module.body),
  );
  const blocks = [
    `"""${entry.summary}"""\n\n${joinImports(modules)}`,
    ...TASKS.map((task) => testClassOf(task, groups)),
    ...sections,
    section("The mazes.", dataOf(groups)),
    'if __name__ == "__main__":\n    main()',
  ];
  return hiddenFromPytest(`${blocks.join("\n\n\n")}\n`);
}

/** pytest takes every function whose name begins with "test" for a test, so a helper of that kind is renamed. */
function hiddenFromPytest(code: string): string {
  const names = code.match(/(?<=^def )test\w*/gm) ?? [];
  return names.reduce((renamed, name) => renamed.replace(new RegExp(`\\b${name}\\b`, "g"), `_${name}`), code);
}

function section(heading: string, body: string): string {
  return `${RULE}\n${heading.replace(/^/gm, "# ").replace(/ $/gm, "")}\n${RULE}\n\n${/^(def|class) /.test(body) ? "\n" : ""}${body}`;
}

function headingOf({ path, summary }: PythonModule): string {
  return path.startsWith("guest/")
    ? `From wayout's grader (${path.split("/").at(-1)}.py):\n${summary.trim()}`
    : summary;
}

function testClassOf(task: string, groups: readonly Group[]): string {
  const name = task.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
  const methods = testsOf(groups)
    .filter((test) => test.task === task)
    .map(
      ({ group }) =>
        `    def test_${group.name.replace(/\W/g, "_")}(self) -> None:\n        check("${task}", "${group.name}")`,
    );
  return `class Test${name}(unittest.TestCase):\n${methods.join("\n\n")}`;
}

function dataOf(groups: readonly Group[]): string {
  const tests = testsOf(groups).map(({ task, group }) => `    ("${task}", "${group.name}"),`);
  const mazes = groups.map(({ name, mazes }) => {
    const words = mazes.map(
      (maze) => (mayAsk("escape_route", maze) ? "+" : isEscapable(maze) ? "?" : "-") + pack(maze),
    );
    const lines = words.join(" ").replace(new RegExp(`(.{1,${WIDTH}}|\\S+)(?: |$)`, "g"), "$1\n");
    return `    "${name}": """\n${lines}""",`;
  });
  return [
    "TESTS = [",
    ...tests,
    "]",
    "",
    '# Each word is a maze. It begins with "+" if every exit can be reached, "?" if only some can, and "-" if none',
    '# can. Then come its rows, with "/" between them, and a digit in base 32 for each cell: the sum of',
    "# 1 for north, 2 for east, 4 for south, 8 for west and 16 for exit.",
    "MAZES = {",
    ...mazes,
    "}",
  ].join("\n");
}
