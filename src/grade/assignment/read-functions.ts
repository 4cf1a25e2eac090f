// Reads a rubric's "functions".
import { DIRECTIONS } from "../../maze/direction.js";
import { show } from "../../maze/error.js";
import { MOST_CELLS } from "../facts.js";
import { firstRepeat } from "../lists.js";
import {
  type Asked,
  EXERCISE,
  isCount,
  type Literal,
  PARAMETERS,
  type Parameter,
  RETURNS,
} from "./assignment.js";
import { checkFields, choiceAt, objectAt, quoted, refusal, switchAt, wrongValue } from "./fields.js";

const CALL = /^\s*([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)?)\s*\(([^()]*)\)\s*$/;
const EXAMPLE = '{ "call": "solve(maze)", "returns": "steps" }';
const MOST_FUNCTIONS = 10;

/** `shortest` is the rubric's own, which holds for every route. */
export function readFunctions(value: unknown, shortest: boolean | undefined): Asked[] {
  if (value === undefined)
    return EXERCISE.functions.map((asked) => ({
      ...asked,
      shortest: asked.returns !== "boolean" && !!shortest,
    }));
  if (!Array.isArray(value) || value.length === 0 || value.length > MOST_FUNCTIONS)
    throw wrongValue('"functions"', value, `a list of 1 to ${MOST_FUNCTIONS} functions, as in [${EXAMPLE}]`);
  const functions = value.map((entry, at) => readFunction(entry, `entry ${at + 1} of "functions"`, shortest));
  const twice = firstRepeat(functions.map(({ name }) => name));
  if (twice) throw refusal(`"functions" lists ${twice} twice. Keep one "call" for it.`);
  return functions;
}

function readFunction(value: unknown, place: string, allShortest: boolean | undefined): Asked {
  const subject = `E${place.slice(1)}`;
  const entry = objectAt(subject, value, `an object, as in ${EXAMPLE}`);
  checkFields(subject, entry, ["call", "returns", "directions", "none", "shortest"]);
  const { name, parameters } = readCall(entry.call, `"call" of ${place}`);
  const field = (key: string): string => `"${key}" of ${name}`;
  const returns = choiceAt(field("returns"), entry.returns, RETURNS);
  const isMeant = {
    directions: returns === "directions",
    shortest: returns !== "boolean",
    none: returns !== "boolean" || entry.none === false,
  };
  const [stray] = Object.entries(isMeant).find(([key, meant]) => key in entry && !meant) ?? [];
  if (stray) throw refusal(`${field(stray)} has no meaning, since "returns" is "${returns}". Remove it.`);

  const directions =
    entry.directions === undefined ? DIRECTIONS : readDirections(entry.directions, field("directions"));
  const asked: Asked = { name, parameters, returns, directions, shortest: false };
  if (returns === "boolean") return asked;
  const shortest = switchAt(field("shortest"), entry.shortest);
  if (shortest === false && (isCount(asked) || allShortest)) {
    const why = isCount(asked)
      ? `"${returns}" is always of a shortest route`
      : 'the rubric\'s own "shortest" is true';
    throw refusal(`${field("shortest")} is false, but ${why}. Remove it.`);
  }
  return {
    ...asked,
    none: readNone(entry.none, asked, field("none")),
    shortest: isCount(asked) || !!(shortest ?? allShortest),
  };
}

function readCall(call: unknown, subject: string): Pick<Asked, "name" | "parameters"> {
  const [, name, inside] = (typeof call === "string" && CALL.exec(call)) || [];
  if (!name)
    throw wrongValue(subject, call, 'a call, as in "solve(maze, start, exit)" or "Solution.solve(maze)"');
  const words = inside.trim() === "" ? [] : inside.split(",").map((word) => word.trim());
  const unknown = words.find((word) => !PARAMETERS.includes(word as Parameter));
  if (unknown !== undefined) {
    throw refusal(
      `${subject} passes ${show(unknown)}. Say what each argument is with one of ${quoted(PARAMETERS)}. Students may name them as they like.`,
    );
  }
  const twice = firstRepeat(words);
  if (twice) throw refusal(`${subject} passes ${twice} twice.`);
  const halves = words.filter((word) => word.includes("_"));
  const needed = [
    "maze",
    ...halves.map((word) => word.replace(/_.*/, word.endsWith("row") ? "_col" : "_row")),
  ];
  const missing = needed.find((word) => !words.includes(word));
  if (missing) throw refusal(`${subject} must also pass ${missing}.`);
  return { name, parameters: words as Parameter[] };
}

function readDirections(value: unknown, subject: string): string[] {
  const isNames = Array.isArray(value) && value.every((name) => typeof name === "string" && name !== "");
  if (isNames && value.length === 4 && new Set(value).size === 4) return value;
  throw wrongValue(
    subject,
    value,
    'four different strings for north, east, south and west, as in ["U", "R", "D", "L"]',
  );
}

function isLiteral(value: unknown): value is Literal {
  if (Array.isArray(value)) return value.every(isLiteral);
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

function readNone(value: unknown = null, asked: Asked, subject: string): Literal {
  if (!isLiteral(value))
    throw wrongValue(
      subject,
      value,
      "null, a boolean, a finite number, a string or a list. A wrapper can turn any other value into one",
    );
  if (isCount(asked) && Number.isInteger(value) && Number(value) > 0 && Number(value) <= MOST_CELLS)
    throw refusal(
      `${subject} is ${value}, but that is also the answer for some routes. Choose another, such as -1.`,
    );
  return value;
}
