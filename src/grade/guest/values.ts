// Describes what a JavaScript solution returned or threw.
import { DIRECTIONS, type Direction } from "../../maze/direction.js";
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

export function describeTruth(value: unknown): Description {
  if (typeof value === "boolean") return { text: String(value), type: "boolean", truth: value };
  // A promise is true whatever it holds, so it is no answer even where truthy values are accepted.
  return { ...describe(value), truthy: value instanceof Promise ? undefined : Boolean(value) };
}

export function describeRoute(value: unknown, anyIterable: boolean): Description {
  const isIterable = typeof value === "object" && value !== null && Symbol.iterator in value;
  const isOrdered = isIterable && !(value instanceof Set || value instanceof Map);
  const list = anyIterable && isOrdered ? Array.from(value as Iterable<unknown>) : value;
  if (!Array.isArray(list)) return describe(value);
  const odd = list.findIndex((step) => !DIRECTIONS.includes(step));
  const steps = (odd < 0 ? list : list.slice(0, odd)).map((step: Direction) => step[0]).join("");
  return { text: show(list), type: typeOf(value), steps, odd: odd < 0 ? undefined : show(list[odd]) };
}
