import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { badFile, lineError } from "../../format.js";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value of the first of these keys that the object has, in any letter case. */
export function field(object: JsonObject, names: readonly string[]): unknown {
  for (const key in object) if (names.includes(key) || names.includes(key.toLowerCase())) return object[key];
  return undefined;
}

/** The forgiving parser is far slower, and a file this large was not typed by hand. */
const HAND_TYPED_LENGTH = 4_000_000;

/** Parses JSON, or a literal as people paste it from JavaScript: comments, trailing commas, bare keys. */
export async function parseJson(text: string): Promise<unknown> {
  checkShape(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.length > HAND_TYPED_LENGTH)
      throw badFile(`The JSON is damaged or cut off: ${(error as Error).message}`);
  }
  const { default: json5 } = await import("json5");
  try {
    return json5.parse(text.replace(/\b(True|False)\b/g, (word) => word.toLowerCase()));
  } catch (error) {
    const { message, lineNumber = 1 } = error as Error & { lineNumber?: number };
    const advice = /end of input/.test(message)
      ? "Is the file cut off?"
      : "The file must hold one JSON value.";
    throw lineError(lineNumber, `is not valid JSON: ${message.replace("JSON5: ", "")}. ${advice}`);
  }
}

/** Refuses what would take the parser too much memory, before it starts. */
function checkShape(text: string): void {
  let [depth, values, containers] = [0, 0, 0];
  // Our own files are limited when they are written, and must always open.
  const mostContainers = /^\s*\{\s*"format": ?"wayout"/.test(text) ? Infinity : LIMITS.lines;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"' || character === "\n") inString = false;
    } else if (character === '"') {
      inString = true;
    } else if (character === "]" || character === "}") {
      depth = Math.max(0, depth - 1);
    } else if (character === "," || character === "[" || character === "{") {
      checkLimit(++values, LIMITS.jsonValues, "values or more", "The JSON");
      if (character === ",") continue;
      checkLimit(++depth, LIMITS.nesting, "levels of brackets or more", "The JSON");
      checkLimit(++containers, mostContainers, "lists and objects or more", "The JSON");
    }
  }
}
