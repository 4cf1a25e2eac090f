// Checks on the values in a rubric. Each error names the field, says what it holds, and says what it may hold.
import { isObject, type JsonObject } from "../../formats/kinds/json/parse.js";
import { MazeError, show } from "../../maze/error.js";

export function refusal(message: string): MazeError {
  return new MazeError("bad-file", message);
}

export function wrongValue(subject: string, found: unknown, wanted: string): MazeError {
  return refusal(`${subject} is ${found === undefined ? "missing" : show(found)}. It must be ${wanted}.`);
}

export function quoted(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join(", ");
}

export function objectAt(subject: string, value: unknown, wanted: string): JsonObject {
  if (isObject(value)) return value;
  throw wrongValue(subject, value, wanted);
}

export function checkFields(subject: string, object: JsonObject, known: readonly string[]): void {
  const unknown = Object.keys(object).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw refusal(`${subject} has an unknown field, ${show(unknown)}. It may have ${quoted(known)}.`);
}

export function choiceAt<Choice extends string>(
  subject: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw wrongValue(subject, value, `one of ${quoted(choices)}`);
}

export function switchAt(subject: string, value: unknown): boolean | undefined {
  if (value === undefined || typeof value === "boolean") return value;
  throw wrongValue(subject, value, "true or false");
}
