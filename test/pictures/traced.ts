// What the tests of tracing share.
import { expect } from "vitest";
import { decodePicture } from "../../src/formats/kinds/picture/index.js";
import { withTraceSettings } from "../../src/trace/options.js";
import { tracePixels } from "../../src/trace/pixels.js";
import { toJpeg } from "./images.js";
import { faultsOf, sceneOf } from "./scenes.js";
import { shapedMaze } from "./shapes.js";
import { STYLES } from "./styles.js";

export const SHAPES = ["round", "hexagonal", "triangular", "horseshoe", "square"];
export const NO_FAULTS = { wallsCrossed: 0, doorsMissed: 0 };
export const asPicture = ({ width, height, pixels }) => ({
  width,
  height,
  colorAt: (x, y) => pixels[y * width + x],
});
export const textOf = ({ notes }) => notes.map(({ text }) => text).join(" ");

export async function scene(shape, style, more = {}) {
  const maze = shapedMaze(shape, { size: 4, ends: style.ends, ...more });
  const { picture, place } = sceneOf(maze, { ...style, seed: more.seed });
  const pixelOf = (point) =>
    place(point).map((value) => Math.max(0, Math.min(picture.width - 1, Math.round(value))));
  const [from, to] = maze.endsAt(0.5).map(pixelOf);
  return {
    image: picture,
    picture: style.jpeg ? await decodePicture(toJpeg(picture, style.jpeg)) : asPicture(picture),
    ends: { from, to },
    faultsOf: ({ points }) => faultsOf(maze, place, points),
  };
}

/** The answer to each choice of the question that tracing throws, by its label. Each must settle the matter. */
export function choicesOf(picture, options = {}, trace = tracePixels) {
  try {
    trace(picture, options);
  } catch (error) {
    const choices = error.advice.filter(({ label }) => label);
    if (choices.length === 0) throw error;
    return choices.map(({ label, options: settings }) => ({
      label,
      ...trace(picture, withTraceSettings(options, settings)),
    }));
  }
  throw new Error("It was answered with no question.");
}

function answersTo(picture, options, { mayAsk }) {
  try {
    return [tracePixels(picture, options)];
  } catch (error) {
    if (!mayAsk) throw error;
    return choicesOf(picture, options);
  }
}

export async function expectRoute(name, shape, seed, areEndsGiven, size = 5) {
  const { picture, ends, faultsOf } = await scene(shape, STYLES[name], { seed, size });
  const answers = answersTo(picture, areEndsGiven ? ends : {}, STYLES[name]);
  expect(answers.map((answer) => [answer.escapable, faultsOf(answer)])).toContainEqual([true, NO_FAULTS]);
}

export async function expectNoEscape(name, shape, seed, size = 5) {
  const { picture, ends } = await scene(shape, STYLES[name], { seed, size, sealed: true });
  expect(
    answersTo(picture, ends, STYLES[name]).map(({ escapable, points }) => [escapable, points]),
  ).toContainEqual([false, []]);
}
