// Teaches Node to load a solution: TypeScript, imports of "wayout" where it is not installed, and a .js file whose
// kind of module is not the one that package.json names.
import { readFileSync } from "node:fs";
import Module, { createRequire, type LoadFnOutput, type LoadHook, type ResolveHook } from "node:module";
import { dirname, isAbsolute, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { stripTypes } from "../../grade/guest/typescript.js";
import { LOOKUP_CODE } from "../../grade/guest/wrapper.js";
import { withCheckpoints } from "./checkpoints.js";
import { isWithin } from "./paths.js";

const require = createRequire(import.meta.url);
const OUR_FOLDER = fileURLToPath(new URL("../..", import.meta.url));
const CODE = /\.[cm]?[jt]s$/;
const TYPESCRIPT = /\.[cm]?ts$/;
const COMMONJS = /\brequire\.main\b|\bmodule\.exports\b|\brequire\(|^exports\.|^export =/m;
const ES_MODULE = /^\s*(import|export)\b/m;

let solutionFile: string;

/** Where the solution leaves a way to look up its names, since learners often export nothing. */
export const LOOKUP_KEY = "wayout:lookup";

/** Whether a file is the solution, or a module of the learner's beside it. */
export function isLearners(file: string): boolean {
  const folder = dirname(solutionFile);
  const isLibrary = isWithin(file, OUR_FOLDER) || relative(folder, file).includes("node_modules");
  return (
    file === solutionFile || (isAbsolute(file) && CODE.test(file) && isWithin(file, folder) && !isLibrary)
  );
}

function prepare(source: string, file: string, toCommonJs: boolean): string {
  const plain = TYPESCRIPT.test(file) ? stripTypes(require("sucrase"), source, file, toCommonJs) : source;
  const code = isLearners(file) ? withCheckpoints(plain) : plain;
  if (file !== solutionFile) return code;
  return `${code}\n;globalThis["${LOOKUP_KEY}"] = ${LOOKUP_CODE};`;
}

/**
 * The kind of module that a file is written as. `npm init` writes "type": "commonjs" unasked, and a mark should not
 * depend on whether that package.json was handed in too.
 */
function writtenAs(source: string, file: string): "module" | "commonjs" {
  if (/\.[cm][jt]s$/.test(file)) return file.at(-3) === "c" ? "commonjs" : "module";
  if (file.endsWith(".ts"))
    return COMMONJS.test(source) && !source.includes("import.meta") ? "commonjs" : "module";
  try {
    compileFunction(source);
    return "commonjs";
  } catch {
    return COMMONJS.test(source) && !ES_MODULE.test(source) ? "commonjs" : "module";
  }
}

/** What else an import may mean, if Node cannot find it. */
function alternativesTo(specifier: string): string[] {
  if (/^wayout($|\/)/.test(specifier))
    return [join(OUR_FOLDER, specifier.slice("wayout".length), "index.js")];
  if (!specifier.startsWith(".")) return [];
  return [specifier.replace(/js$/, "ts"), `${specifier}.ts`, `${specifier}.js`, `${specifier}/index.ts`];
}

/** A contained solution runs in a copy, and finds its packages by NODE_PATH, which only `require` reads. */
function packageNamed(specifier: string): string[] {
  try {
    return [createRequire(solutionFile).resolve(specifier)];
  } catch {
    return [];
  }
}

function alternativesToImport(specifier: string): string[] {
  if (specifier.startsWith(".")) return alternativesTo(specifier);
  return [...alternativesTo(specifier), ...packageNamed(specifier)].map((path) => pathToFileURL(path).href);
}

function findEither<Found>(
  specifier: string,
  alternatives: (specifier: string) => string[],
  find: (specifier: string) => Found,
): Found {
  try {
    return find(specifier);
  } catch (error) {
    for (const other of alternatives(specifier)) {
      try {
        return find(other);
      } catch {}
    }
    throw error;
  }
}

/** Undefined for a file that Node loads as it is. CommonJS is prepared later, when Node compiles it. */
function loadOwn(url: string): LoadFnOutput | undefined {
  const file = url.startsWith("file:") ? fileURLToPath(url) : "";
  if (!TYPESCRIPT.test(file) && !isLearners(file)) return undefined;
  const source = readFileSync(file, "utf8");
  const format = writtenAs(source, file);
  return {
    format,
    source: format === "module" ? prepare(source, file, false) : undefined,
    shortCircuit: true,
  };
}

// Before Node 22.15, hooks for `import` must be these three exports, and they run on a thread of their own.

export function initialize(file: string): void {
  solutionFile = file;
  hookRequire();
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    for (const other of alternativesToImport(specifier)) {
      try {
        return await next(other, context);
      } catch {}
    }
    throw error;
  }
};

export const load: LoadHook = async (url, context, next) => loadOwn(url) ?? next(url, context);

/** What the types of Node 20 leave out. It has no public hooks for `require`, so every loader wraps the last two. */
interface Loader {
  registerHooks?(hooks: { resolve: ResolveHook; load: LoadHook }): void;
  _resolveFilename(specifier: string, ...rest: unknown[]): string;
  prototype: { _compile(source: string, file: string, ...rest: unknown[]): unknown };
}

const loader = Module as unknown as Loader;

function hookRequire(): void {
  const { _resolveFilename: resolveFile } = loader;
  const { _compile: compile } = loader.prototype;
  loader._resolveFilename = (specifier, ...rest) =>
    findEither(specifier, alternativesTo, (each) => resolveFile.call(loader, each, ...rest));
  loader.prototype._compile = function (source, path, ...rest) {
    // The first of the other arguments is the kind of module that Node takes the file for.
    const format = TYPESCRIPT.test(path) ? "commonjs" : isLearners(path) ? writtenAs(source, path) : rest[0];
    return compile.call(this, prepare(source, path, true), path, format);
  };
}

export function installHooks(file: string): void {
  initialize(file);
  const isRequire = ({ conditions }: { conditions: Iterable<string> }): boolean =>
    [...conditions].includes("require");
  if (!loader.registerHooks) Module.register(import.meta.url, { data: file });
  else
    loader.registerHooks({
      resolve: (specifier, context, next) =>
        findEither(specifier, isRequire(context) ? () => [] : alternativesToImport, (each) =>
          next(each, context),
        ),
      load: (url, context, next) => (isRequire(context) ? undefined : loadOwn(url)) ?? next(url, context),
    });
}
