import { MazeError, show } from "./error.js";

export function badOption(name: string, found: unknown, wanted: string): MazeError {
  return new MazeError("bad-option", `${name} is ${show(found)}. It must be ${wanted}.`);
}

/** A misspelt option would otherwise be ignored, and give a wrong answer without a word. */
export function checkOptions(options: object, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badOption("The options argument", options, `an object with any of ${known.join(", ")}`);
  }
  for (const name in options) {
    if (!known.includes(name)) throw badOption("An option's name", name, `one of ${known.join(", ")}`);
  }
}

export function checkChoice(name: string, found: unknown, choices: readonly unknown[]): void {
  if (found !== undefined && !choices.includes(found)) {
    throw badOption(name, found, `one of ${choices.map(show).join(", ")}`);
  }
}

export function checkWhole(name: string, found: unknown, least: number, most: number = Infinity): void {
  if (!Number.isInteger(found) || (found as number) < least || (found as number) > most) {
    throw badOption(name, found, `a whole number from ${least} ${most < Infinity ? `to ${most}` : "up"}`);
  }
}

export function checkList(name: string, found: unknown, items: string): void {
  if (!Array.isArray(found)) throw badOption(name, found, `a list of ${items}`);
}
