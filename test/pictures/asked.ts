import { expect } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { withSettings } from "../../src/formats/options.js";
import { refusal } from "../support/mazes.js";

/** Expects a question, and reads the file as its first choice says, or as the first that matches `label`. */
export async function readAsked(file, options = {}, label = /./) {
  const { advice } = await refusal(() => readMaze(file, options));
  const choice = advice.find((each) => label.test(each.label ?? ""));
  expect(choice, JSON.stringify(advice)).toBeDefined();
  return readMaze(file, withSettings(options, choice.options));
}
