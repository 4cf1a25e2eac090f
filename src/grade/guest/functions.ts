// Finds the functions that an assignment asks for, in a JavaScript solution or in the teacher's wrapper.
import type { Asked } from "../assignment/assignment.js";
import type { Lookup } from "./wrapper.js";

/** The body of a function that is empty, or still as a starter has it. */
const STUB = /^[^{]*\{\s*(return\s*(false|null|-1|\[\s*\])\s*;?\s*)?\}$/;

export type Exports = Record<string, unknown>;
type Callable = (...values: unknown[]) => unknown;

export interface Found {
  /** As the solution spells it. */
  name: string;
  call: Callable;
  isEmpty: boolean;
  /** Whether it is a method that is called on its class, and not on a new object. */
  isStatic?: boolean;
}

export function inCamelCase(name: string): string {
  return name.replace(/(?<=[a-z\d])_[a-z]/g, (gap) => gap[1].toUpperCase());
}

/** A class counts if all its methods do. */
export function isStub(value: unknown): boolean {
  const { constructor: _, ...methods } = Object.getOwnPropertyDescriptors(Object(value).prototype ?? {});
  const bodies = Object.values(methods).map((method) => method.value);
  return (bodies.length > 0 ? bodies : [value]).every((body) =>
    STUB.test(String(body).replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "")),
  );
}

/** The object that exports a name: the module, its default export, or a TypeScript namespace. */
function exporterOf(module: Exports, name: string): Exports | undefined {
  const objects = Object.values(module).filter((value) => typeof value === "object");
  return [module, module.default, ...objects]
    .map((owner) => Object(owner) as Exports)
    .find((owner) => typeof owner[name] === "function");
}

/** Leaves out JavaScript's own globals, such as `escape`, which a lookup finds too. */
export function definedIn(module: Exports, lookup: Lookup): Lookup {
  return (name) => {
    const value = exporterOf(module, name)?.[name] ?? (/^[\w$]+$/.test(name) ? lookup(name) : undefined);
    const isBuiltIn = value === Reflect.get(globalThis, name) && /\[native code\]/.test(String(value));
    return isBuiltIn ? undefined : value;
  };
}

/** JavaScript may spell a name in camel case. */
export function findFunction(asked: Asked, module: Exports, defined: Lookup): Found | undefined {
  for (const name of [inCamelCase(asked.name), asked.name]) {
    const [first, method] = name.split(".");
    const exporter = exporterOf(module, first);
    const value = exporter || !asked.isExported ? defined(first) : undefined;
    const found = method ? methodOf(value, method) : functionOf(value, exporter);
    if (found) return { name, ...found };
  }
  return undefined;
}

function functionOf(value: unknown, owner: unknown): Omit<Found, "name"> | undefined {
  return typeof value === "function" ? { call: value.bind(owner), isEmpty: isStub(value) } : undefined;
}

/** Each call gets a new object, so that nothing is left over from the last. */
function methodOf(owner: unknown, method: string): Omit<Found, "name"> | undefined {
  const ofClass = functionOf(Object(owner)[method], owner);
  if (ofClass) return { ...ofClass, isStatic: true };
  if (typeof owner !== "function") return undefined;
  const shared: unknown = owner.prototype?.[method];
  // A method that is written as a field exists only once there is an object.
  if (!shared && !new RegExp(`\\b${method}\\s*=[^=]`).test(String(owner))) return undefined;
  const Owner = owner as new () => Record<string, Callable>;
  return { call: (...values) => new Owner()[method](...values), isEmpty: isStub(shared) };
}
