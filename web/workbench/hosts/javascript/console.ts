// Makes `console` write text, much as it does in Node.

const MOST_ITEMS = 100;

function format(value: unknown, depth: number): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "function") return `[Function: ${value.name || "anonymous"}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const type: string = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  if (depth === 0) return `[${type}]`;
  const isList = Array.isArray(value) || value instanceof Set;
  const all: unknown[] = isList || value instanceof Map ? [...value] : Object.entries(value);
  const items = all.slice(0, MOST_ITEMS).map((item) => {
    if (isList) return format(item, depth - 1);
    const [key, field] = item as unknown[];
    return `${value instanceof Map ? `${format(key, depth - 1)} =>` : `${key}:`} ${format(field, depth - 1)}`;
  });
  if (all.length > MOST_ITEMS) items.push(`... ${all.length - MOST_ITEMS} more items`);
  const inside = items.length > 0 ? ` ${items.join(", ")} ` : "";
  return Array.isArray(value) ? `[${inside}]` : `${type === "Object" ? "" : `${type} `}{${inside}}`;
}

export function redirectConsole(write: (text: string) => void): void {
  const log = (...values: unknown[]): void =>
    write(`${values.map((value) => (typeof value === "string" ? value : format(value, 3))).join(" ")}\n`);
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, dir: log, table: log });
}
