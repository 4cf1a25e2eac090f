// Teaches Node to load a solution: TypeScript, imports of "wayout" where it is not installed, and a .js file whose
// kind of module is not the one that package.json names.
// `initialize`, `resolve` and `load` are Node's hooks for ES modules, and run on a thread of their own.
import { readFileSync } from "node:fs";
import Module, { createRequire, type LoadHook, type ResolveHook, register } from "node:module";
import { dirname, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { stripTypes } from "../../grade/guest/typescript.js";

const require = createRequire(import.meta.url);
const TYPESCRIPT = /\.[cm]?ts$/;
const COMMONJS = /\brequire\.main\b|\bmodule\.exports\b|\brequire\(|^exports\.|^export =/m;

const ES_MODULE = /^\s*(import|export)\b/m;

let solutionFile: string;

/** Where the solution leaves its Position class, which learners seldom export. */
export const POSITION_KEY = "wayout:Position";

function prepare(source: string, file: string, isCommonJs: boolean): string {
  const code = TYPESCRIPT.test(file) ? stripTypes(require("sucrase"), source, file, isCommonJs) : source;
  if (file !== solutionFile) return code;
  return `${code}\n;globalThis["${POSITION_KEY}"] = typeof Position === "function" ? Position : undefined;`;
}

/**
 * The kind of module that a learner's .js file is written as, if it shows that. `npm init` writes "type": "commonjs"
 * unasked, and a mark should not depend on whether that package.json was handed in too.
 */
function writtenAs(source: string, file: string): "module" | "commonjs" | undefined {
  if (!file.endsWith(".js") || !file.startsWith(dirname(solutionFile))) return undefined;
  if (relative(dirname(solutionFile), file).includes("node_modules")) return undefined;
  try {
    compileFunction(source);
    return COMMONJS.test(source) ? "commonjs" : undefined;
  } catch {
    return ES_MODULE.test(source) ? "module" : undefined;
  }
}

/** What else an import may mean, if Node cannot find it. */
function alternativesTo(specifier: string): string[] {
  if (/^wayout($|\/)/.test(specifier)) return [require.resolve(specifier)];
  if (!specifier.startsWith(".")) return [];
  return [specifier.replace(/js$/, "ts"), `${specifier}.ts`, `${specifier}.js`, `${specifier}/index.ts`];
}

export function initialize(file: string): void {
  solutionFile = file;
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    for (const other of alternativesTo(specifier)) {
      try {
        return await next(other.startsWith(".") ? other : pathToFileURL(other).href, context);
      } catch {}
    }
    throw error;
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith("file:")) return next(url, context);
  const file = fileURLToPath(url);
  if (!TYPESCRIPT.test(file)) {
    const format = writtenAs(readFileSync(file, "utf8"), file);
    const loaded = await next(url, format ? { ...context, format } : context);
    if (file !== solutionFile || loaded.format !== "module") return loaded;
  }
  const source = readFileSync(file, "utf8");
  const usesCommonJs = file.endsWith(".ts") && COMMONJS.test(source) && !source.includes("import.meta");
  if (usesCommonJs || file.endsWith(".cts")) return { format: "commonjs", shortCircuit: true };
  return { format: "module", source: prepare(source, file, false), shortCircuit: true };
};

/** Node 20 has no public hooks for `require`. These two are the ones that every TypeScript loader wraps. */
interface CommonJsLoader {
  _resolveFilename(specifier: string, ...rest: unknown[]): string;
  prototype: { _compile(source: string, file: string, ...rest: unknown[]): unknown };
}

export function installHooks(file: string): void {
  initialize(file);
  register(import.meta.url, { data: file });
  const loader = Module as unknown as CommonJsLoader;
  const { _resolveFilename: resolveFile } = loader;
  const { _compile: compile } = loader.prototype;
  loader._resolveFilename = (specifier, ...rest) => {
    try {
      return resolveFile.call(loader, specifier, ...rest);
    } catch (error) {
      for (const other of alternativesTo(specifier)) {
        try {
          return resolveFile.call(loader, other, ...rest);
        } catch {}
      }
      throw error;
    }
  };
  loader.prototype._compile = function (source, path, ...rest) {
    // The first of the other arguments is the kind of module that Node takes the file for.
    const format = TYPESCRIPT.test(path) ? undefined : (writtenAs(source, path) ?? rest[0]);
    return compile.call(this, prepare(source, path, true), path, format);
  };
}
