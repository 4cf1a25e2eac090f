import { expect, test } from "vitest";
import { fileNameFor } from "../../web/page/worker/file-name.js";

test.each([
  ["pathfinder.py", "py", [], "pathfinder-maze.py"],
  ["pathfinder.ipynb", "py", [], "pathfinder-maze.py"],
  ["Maze 77", "py", [], "Maze-77.py"],
  ["Maze 77", "svg", ["edited", "answer"], "Maze-77-edited-answer.svg"],
  ["photo.PNG", "png", [], "photo-copy.png"],
  ["a/b:c.txt", "json", [], "a-b-c.json"],
  ["?.txt", "json", [], "maze.json"],
])("from %s, a .%s file with %j is offered as %s", (source, extension, remarks, name) => {
  expect(fileNameFor(source, extension, remarks)).toBe(name);
});
