// Describes what a JavaScript solution returned or threw.
import { type Asked, isCount, type Literal } from "../assignment/assignment.js";
import { isInLetters } from "../assignment/spelling.js";
import type { Returned } from "../host.js";

const SHOWN_ITEMS = 12;

type Description = Omit<Returned, "kind" | "ms">;

function typeOf(value: unknown): string {
  return typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
}

/** A value in a few words, much as a console shows it. */
export function show(value: unknown, depth = 2): string {
  if (typeof value === "string") return `'${JSON.stringify(value.slice(0, 60)).slice(1, -1)}'`;
  if (typeof value === "function") return `[Function: ${value.name || "anonymous"}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const type = typeOf(value);
  if (depth === 0) return `[${type}]`;
  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
  const all: unknown[] = isList ? [...value] : Object.entries(value);
  const items = all.slice(0, SHOWN_ITEMS).map((item) => {
    if (isList) return show(item, depth - 1);
    const [key, field] = item as [string, unknown];
    return `${key}: ${show(field, depth - 1)}`;
  });
  if (all.length > SHOWN_ITEMS) items.push(`... ${all.length - SHOWN_ITEMS} more items`);
  const inside = items.length > 0 ? ` ${items.join(", ")} ` : "";
  const text = type === "Array" ? `[${inside}]` : `${type === "Object" ? "" : `${type} `}{${inside}}`;
  return text.slice(0, 200);
}

function describe(value: unknown): Description {
  return { text: show(value), type: typeOf(value), nothing: value === undefined || value === null };
}

function describeTruth(value: unknown): Description {
  if (typeof value === "boolean") return { text: String(value), type: "boolean", truth: value };
  // A promise is true whatever it holds, so it is no answer even where truthy values are accepted.
  return { ...describe(value), truthy: value instanceof Promise ? undefined : Boolean(value) };
}

function isSame(value: unknown, wanted: Literal): boolean {
  if (!Array.isArray(wanted)) return value === wanted;
  return (
    Array.isArray(value) &&
    value.length === wanted.length &&
    wanted.every((item, at) => isSame(value[at], item))
  );
}

function isPair(item: unknown): item is [number, number] {
  return Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
}

function describeRoute(items: unknown[], { returns, directions }: Asked): Partial<Description> {
  const isKnown = returns === "cells" ? isPair : (item: unknown) => directions.includes(item as string);
  const oddAt = items.findIndex((item) => !isKnown(item));
  const known = oddAt < 0 ? items : items.slice(0, oddAt);
  const odd = oddAt < 0 ? undefined : show(items[oddAt]);
  // The pairs are copied, since a later call in the batch may change them.
  if (returns === "cells") return { cells: (known as number[][]).map(([row, col]) => [row, col]), odd };
  return { steps: known.map((step) => "nesw"[directions.indexOf(step as string)]).join(""), odd };
}

export function describeAnswer(given: unknown, asked: Asked, anyIterable: boolean): Description {
  if (asked.returns === "boolean") return describeTruth(given);
  const isIterable = typeof given === "object" && given !== null && Symbol.iterator in given;
  const isOrdered = isIterable && !(given instanceof Set || given instanceof Map);
  const value = anyIterable && isOrdered ? Array.from(given as Iterable<unknown>) : given;
  const isNone = (asked.none !== undefined && isSame(value, asked.none)) || undefined;
  const description = { ...describe(value), type: typeOf(given), isNone };
  if (isCount(asked))
    return { ...description, count: Number.isInteger(value) ? (value as number) : undefined };
  const isLetters = typeof value === "string" && asked.returns === "directions" && isInLetters(asked);
  const items = isLetters ? [...value] : value;
  return Array.isArray(items) ? { ...description, ...describeRoute(items, asked) } : description;
}
