import { expect, test } from "vitest";
import { notebookToPython, withNotebookLines } from "../../src/grade/notebook.js";
import { notebookOf } from "./support.js";

const pythonOf = (...cells) => notebookToPython(notebookOf(...cells)).code;

test("code cells are joined, and each line knows its cell", () => {
  const text = { cell_type: "markdown", source: "# My maze" };
  expect(notebookToPython(notebookOf(text, "a = 1\nb = 2", { cell_type: "code", source: "c = 3" }))).toEqual({
    code: "a = 1\nb = 2\nc = 3\n",
    places: [
      { cell: 2, line: 1 },
      { cell: 2, line: 2 },
      { cell: 3, line: 1 },
    ],
  });
});

test.each([
  ["%matplotlib inline\n!pip install it's\nlen?\nfiles = !ls\na = 1", "\n\n\n\na = 1"],
  ["if a:\n    %time f()", "if a:\n    pass"],
  ["%%time\na = 1", "\na = 1"],
  ["%%writefile pathfinder.py\na = 1", "\na = 1"],
  ["%%writefile maze.txt\n+--+", ""],
  ["%%bash\nls -l", ""],
  ["pip install numpy\npip -q install x\ncd ../data\nls", "\n\n\n"],
  ["\n  if a:\n      b()\n  c()", "\nif a:\n    b()\nc()"],
  ["from IPython.display import HTML, Image as I", "HTML = I = lambda *things, **options: print(*things)"],
])("Jupyter's own lines are left out of %j", (cell, python) => {
  expect(pythonOf(cell)).toBe(`${python}\n`);
});

test.each([
  "a = (b\n     %c\n     != d)",
  "a = b \\\n    %c",
  'text = """\n%done\n!\nwhy?\n"""',
  "a = ')' # (\nb = a %c",
  "pip = 1\nls if pip else cd\nrun (maze)\ncat -= 1",
])("Python that looks like them is kept in %j", (cell) => {
  expect(pythonOf(cell)).toBe(`${cell}\n`);
});

test("display is defined for a notebook that uses it, and the lines keep their places", () => {
  const { code, places } = notebookToPython(
    notebookOf("from __future__ import annotations", "a = 1\ndisplay(a)"),
  );
  expect(code).toMatch(/^from __future__ .*\ndisplay = .*\na = 1\ndisplay\(a\)\n$/);
  expect(places.slice(2)).toEqual([1, 2].map((line) => ({ cell: 2, line })));
});

test("a fault's lines are given by cell", () => {
  const at = (file, number) => ({ file, number, text: "x" });
  const fault = {
    headline: "",
    paragraphs: [],
    line: at("steps.py", 1),
    suspect: at("hw.py", 3),
  };
  const code = notebookToPython(notebookOf("a", "b\nc"));
  expect(withNotebookLines({ faults: [fault], notes: [] }, "hw.py", "hw.ipynb", code).faults).toMatchObject([
    { line: at("steps.py", 1), suspect: at("hw.ipynb, cell 2", 2) },
  ]);
});

test.each([
  ["hw.py", "line 2 of cell 2"],
  ["steps.py", "line 3"],
])("the words about an error in %s call its line 3 %j", (file, place) => {
  const fault = { headline: "It fails on line 3", paragraphs: ["See line 3."], line: { file, number: 3 } };
  const code = notebookToPython(notebookOf("a", "b\nc"));
  expect(withNotebookLines({ faults: [fault], notes: [] }, "hw.py", "hw.ipynb", code).faults).toMatchObject([
    { headline: `It fails on ${place}`, paragraphs: [`See ${place}.`] },
  ]);
});

test.each(['{"cells": [', "null", "{}", '{"cells": [{"source": "a = 1"}]}'])(
  "%s is not a notebook",
  (json) => {
    expect(() => notebookToPython(json)).toThrow("The notebook is damaged");
  },
);
