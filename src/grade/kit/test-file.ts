// Writes a kit's test file, such as exercise/test_pathfinder.py. It joins the Python in this folder, the grader's guest
// and the grader's mazes, so the kit loads and calls a solution with the very code that the command uses.
import type { Maze } from "../../maze/maze.js";
import { type Assignment, fileNameOf, tasksOf, testFileNameOf } from "../assignment/assignment.js";
import { mayAsk } from "../assignment/mazes.js";
import { factsOf } from "../facts.js";
import { testsOf } from "../grade.js";
import { type Group, mazesFor } from "../judge/mazes/group.js";
import { wrapped } from "../report/printable.js";
import { modulesFrom, type PythonModule, type ReadModule } from "./python-modules.js";

const WIDTH = 110;
const RULE = `# ${"-".repeat(WIDTH - 2)}`;

export function testFileOf(assignment: Assignment, groups: readonly Group[], read: ReadModule): string {
  const modules = modulesFrom("kit/run_tests", read).filter(({ path }) => path !== "kit/mazes");
  const entry = modules.at(-1) as PythonModule;
  const sections = modules.map((module) =>
    section(module === entry ? "Running the tests." : headingOf(module), module.body),
  );
  const summary = entry.summary.replace(/(test_)?pathfinder\.py/g, (_, isTest) =>
    isTest ? testFileNameOf(assignment) : JSON.stringify(fileNameOf(assignment)).slice(1, -1),
  );
  const blocks = [
    `"""${summary}"""\n\nimport unittest`,
    ...[...new Set(testsOf(groups).map(({ task }) => task))].map((task) => testClassOf(task, groups)),
    ...sections,
    section("The assignment and its mazes.", dataOf(assignment, groups)),
    'if __name__ == "__main__":\n    main()',
  ];
  return `${blocks.join("\n\n\n")}\n`;
}

function section(heading: string, body: string): string {
  return `${RULE}\n${heading.replace(/^/gm, "# ").replace(/ $/gm, "")}\n${RULE}\n\n${body}`;
}

function headingOf({ path, summary }: PythonModule): string {
  return path.startsWith("guest/")
    ? `From wayout's grader (${path.split("/").at(-1)}.py):\n${summary.trim()}`
    : summary;
}

function testClassOf(task: string, groups: readonly Group[]): string {
  const name = task.replace(/(?:^|[_.])(.)/g, (_, letter: string) => letter.toUpperCase());
  const methods = testsOf(groups)
    .filter((test) => test.task === task)
    .map(
      ({ group }) =>
        `    def test_${group.name.replace(/\W/g, "_")}(self) -> None:\n        check("${task}", "${group.name}")`,
    );
  return `class Test${name}(unittest.TestCase):\n${methods.join("\n\n")}`;
}

function wordsOf(group: Group, assignment: Assignment): string[] {
  const tasks = tasksOf(assignment);
  const asked = new Map(group.tasks.map((task) => [task, new Set(mazesFor(task, group, assignment))]));
  const wordOf = (maze: Maze, isAsked: (task: string) => boolean, mark = ""): string[] => {
    const askers = group.tasks.filter(isAsked).reduce((sum, task) => sum + 2 ** tasks.indexOf(task), 0);
    return askers > 0 ? [`${askers},${factsOf(maze).shortest ?? ""},${factsOf(maze).packed}${mark}`] : [];
  };
  return [
    ...group.mazes.flatMap((maze) => wordOf(maze, (task) => asked.get(task)?.has(maze) === true)),
    ...(group.large ?? []).flatMap((maze) =>
      wordOf(maze, (task) => mayAsk(task, maze, assignment), ",large"),
    ),
  ];
}

function dataOf(assignment: Assignment, groups: readonly Group[]): string {
  const { task: _, starter: __, groups: ___, ...described } = assignment;
  const tests = testsOf(groups).map(({ task, group }) => `    ("${task}", "${group.name}"),`);
  const mazes = groups.map(
    (group) => `    "${group.name}": """\n${wrapped(wordsOf(group, assignment).join(" "), WIDTH)}\n""",`,
  );
  return [
    `FILE_NAME = ${JSON.stringify(fileNameOf(assignment))}`,
    // In a raw string, JSON's own escapes stay as they are, and it never has three quotes in a row.
    `ASSIGNMENT = json.loads(r"""${JSON.stringify(described, null, 2)}""")`,
    "",
    "TESTS = [",
    ...tests,
    "]",
    "",
    "# Each word is a maze, in three parts with commas between them:",
    "# - the functions that are asked about it: 1 for the first, plus 2 for the second, plus 4 and so on;",
    "# - the steps to the nearest exit, or nothing if there is no way out;",
    '# - its rows, with "/" between them. A wall tile is "#", and any other cell is a digit in base 32: the sum of',
    "#   1 for north, 2 for east, 4 for south, 8 for west and 16 for exit. A start that is not at the top left",
    '#   follows, as "@" and its index.',
    '# On a maze that is marked "large", only a wrong answer counts.',
    "MAZES = {",
    ...mazes,
    "}",
  ].join("\n");
}
