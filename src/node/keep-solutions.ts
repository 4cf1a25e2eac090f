// A learner's file is often the only copy, and `-o pathfinder.py` is an easy slip to make.
import { type BigIntStats, fstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { decodeText } from "../formats/shared/decode.js";
import { wouldBeLost } from "./io-error.js";

const CODE_FILE = /\.(pyw?|ipynb|[cm]?[jt]sx?)$/i;
/** A file of mazes, such as wayout writes, defines no function but the methods of `Position`. */
const FUNCTION = /\bdef +(?!__\w+__)|\bfunction\b|=>|\b(can_?escape|escape_?route) *[=:]/i;

/**
 * Refuses an output that would destroy somebody's code, or one of the `inputs`. `writeSafely` checks the
 * first by itself, so call this to name inputs, or to refuse before long work begins.
 */
export function checkOutput(output: string, inputs: readonly string[] = []): void {
  if (!statOf(output)?.isFile()) return;
  if (holdsCode(output)) throw wouldBeLost(output, "holds code");
  if (inputs.some((input) => isSameFile(output, input)))
    throw wouldBeLost(output, "is one of the files to be read");
}

/** Whether writing `output` would replace `input`, under any name. An input of "-" is standard input. */
export function isSameFile(output: string, input: string): boolean {
  const [old, read] = [statOf(output), statOf(input === "-" ? 0 : input)];
  return old?.isFile() === true && old.dev === read?.dev && old.ino === read.ino;
}

function holdsCode(path: string): boolean {
  return CODE_FILE.test(realpathSync(path)) && FUNCTION.test(decodeText(readFileSync(path)));
}

/** Whatever is wrong with a path is reported when it is read or written. */
function statOf(file: string | number): BigIntStats | undefined {
  try {
    // Windows numbers its files beyond what a double holds exactly.
    return typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}
