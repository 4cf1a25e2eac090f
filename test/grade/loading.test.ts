import { describe, expect, test } from "vitest";
import { Guest } from "../../src/grade/guest/guest.js";
import { lineOf } from "../../src/grade/host.js";
import { syntaxErrorIn } from "../../src/node/solution/lines.js";
import { expectToLoad, QUICK_CASES, TYPED } from "./loading-cases.js";
import { edit, JS, PY, PY_POSITION } from "./solutions.js";
import { gradeAsJson } from "./support.js";

describe.concurrent("loading a solution", () => {
  test.for(QUICK_CASES)("copes with %s, and leaves no litter", expectToLoad);

  test("skips Python test code outside the main section, and says so", async (context) => {
    const source = `${PY}route = escape_route([[Position()]])\nprint(len(route))\ndef main():\n    can_escape(input())\nmain()\n`;
    const { passed, notes } = await gradeAsJson(context, { "s.py": source });
    expect(passed).toBe(true);
    expect(notes[0].message).toContain("Skipped the test code on lines 26, 27, 30.");
  });

  test.for([
    'input("Press Enter")',
    "import unittest\nunittest.main()",
    "from unittest import main as run\nrun()",
    "import sys as system\nsystem.exit(0)",
    "def ask():\n    return int(input())\ndef play():\n    ask()\nwhile True:\n    play()",
  ])("skips a script's %j", async (code, context) => {
    const { notes, faults } = await gradeAsJson(context, { "s.py": `${PY_POSITION}${code}\n` });
    expect([notes[0].code, faults[0].code]).toEqual(["skipped-code", "missing-function"]);
  });

  test("blames the real syntax error in an ES module that package.json calls CommonJS", async (context) => {
    const files = { "s.js": "export const a = 1;\nconst b = = 2;\n", "package.json": '{"type":"commonjs"}' };
    expect((await gradeAsJson(context, files)).faults).toMatchObject([
      { code: "syntax-error", line: { number: 2 } },
    ]);
  });

  test("finds a syntax error in what Node prints on Windows", () => {
    const lastWords =
      "C:\\s.js:3\r\nconst a = = 1;\r\r\n          ^\r\n\r\nSyntaxError: Unexpected token '='\r\n    at x\r\n";
    expect(syntaxErrorIn(lastWords)?.text).toBe("SyntaxError: Unexpected token '='");
  });

  test.for([
    ["syntax-error", "s.mjs", "const a = 1;\r\nconst b = = 2;\r\n", 2],
    ["load-error", "s.py", "import no_such_module\n", 1],
    ["load-error", "s.py", `${PY}1 / 0\n`, 26],
    ["exception", "s.py", "def share():\n    return 1 / 0\ndef can_escape(maze):\n    return share()\n", 2],
    ["load-error", "s.mjs", `${JS}escapeRoute([]);\n`, 8],
    ["bad-position", "s.py", edit(PY, ["= north, east", "= nroth, east"]), 5],
    ["syntax-error", "s.ts", "type A = 1;\n\nconst a: = 1;\n", 3],
    ["syntax-error", "s.cjs", "function canEscape() {\n  if (true) {\n}\n", 3],
    [
      "exception",
      "s.ts",
      `interface A {\n  a: 1;\n}\n${edit(TYPED, ["return route", "return maze.no.way"])}`,
      12,
    ],
  ])("gives the learner's line for a %s in %s", async ([code, file, source, number], context) => {
    const { faults } = await gradeAsJson(context, { [file]: source });
    expect(faults[0]).toMatchObject({ code, line: { file, number } });
  });
});

test("a line is found in a file with any line endings", () => {
  expect(lineOf("s.js", "a\rb\r\nc\nd", 3)).toEqual({ file: "s.js", number: 3, text: "c" });
});

test("an endless recursion is blamed on the call that fills the stack, not on the helper that ran last", () => {
  const guest = new Guest({ lineIn: (stack) => ({ text: /at (\w+)/.exec(stack)[1] }) });
  const error = new RangeError("Maximum call stack size exceeded");
  error.stack = `${error}\n    at isOpen${"\n    at visit".repeat(9)}`;
  expect(guest.stoppedBy(error)).toMatchObject({ kind: "recursion", line: { text: "visit" } });
});
