// Python's constants, indexing and operators, as far as people use them to write a maze.
import { LIMITS } from "../../../maze/limits.js";
import type { Node } from "./syntax.js";
import { is, list, mayBeMaze, unknown, type Value } from "./values.js";

export function constantOf({ type, text }: Node): Value | undefined {
  if (type === "Boolean") return text === "True";
  if (type === "None") return null;
  if (type === "String") return /^["']([^"'\\]*)["']$/.exec(text)?.[1];
  return type === "Number" && /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

function isFillable(index: Value): index is number {
  return typeof index === "number" && index >= 0 && index < LIMITS.cells;
}

export function itemAt(owner: Value, index: Value, line: number): Value {
  if (is(owner, "list") && !owner.spoiledAt && typeof index === "number") {
    const item = owner.items.at(index);
    if (item !== undefined) return item;
  }
  if (!is(owner, "unknown") || !isFillable(index)) return unknown(line, [owner]);
  // A row of a grid that a helper made: the same one must come back each time, to collect what is put in it.
  if (!owner.filled.has(index)) owner.filled.set(index, unknown(owner.line, [...owner.related]));
  return owner.filled.get(index) ?? null;
}

/** Returns false if it cannot tell which item is set. */
export function setItem(owner: Value, index: Value, value: Value): boolean {
  if (is(owner, "unknown") && isFillable(index)) {
    owner.filled.set(index, value);
    return true;
  }
  if (!is(owner, "list") || typeof index !== "number" || owner.items.at(index) === undefined) return false;
  owner.items[index < 0 ? owner.items.length + index : index] = value;
  return true;
}

/** `spend` hears the size of a list before it is made. */
export function operate(
  operator: string,
  operands: Value[],
  line: number,
  spend: (size: number) => void,
): Value {
  const [left, right] = operands;
  if (operands.length === 1) {
    if (operator === "not" && (typeof left === "boolean" || typeof left === "number")) return !left;
    if (operator === "-" && typeof left === "number") return -left;
  } else if (typeof left === "number" && typeof right === "number") {
    const result = { "+": left + right, "-": left - right, "*": left * right }[operator] ?? NaN;
    if (Number.isSafeInteger(result)) return result;
  } else if (typeof left === "string" && typeof right === "string") {
    if (operator === "in") return right.includes(left);
  } else if (is(left, "list") && !left.spoiledAt) {
    if (operator === "+" && is(right, "list") && !right.spoiledAt) {
      spend(left.items.length + right.items.length);
      return list(line, left.items.concat(right.items));
    }
    // As in Python, the copies share their items.
    if (operator === "*" && typeof right === "number") {
      const length = left.items.length * Math.max(0, right);
      spend(length);
      const items = Array.from({ length }, (_, index) => left.items[index % left.items.length]);
      return list(line, items);
    }
  }
  return unknown(line, operands, operands.some(mayBeMaze));
}
