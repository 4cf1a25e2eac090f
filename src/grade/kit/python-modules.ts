// Takes our own Python modules apart, so that they can be joined into one file. It relies on their tidy layout:
// a docstring, then the imports, with our own modules imported only as `from x import y`.

/** Takes a path under src/grade, without ".py". */
export type ReadModule = (path: string) => string;

export interface PythonModule {
  path: string;
  /** The docstring. */
  summary: string;
  /** Its imports from the standard library. `names` is empty for a plain `import`. */
  imports: { from: string; names: string[] }[];
  body: string;
}

export const WIDTH = 110;
const IMPORT = /^(?:import (\S+)|from (\S+) import (\([^)]*\)|.*))\n/gm;
const DEFINITION = /^(?:(?:def|class) (\w+)|([\w, ]+?)(?:: [^=\n]+)? = )/gm;

/** The entry and all that it imports, each after the modules that it needs. */
export function modulesFrom(entry: string, read: ReadModule): PythonModule[] {
  const modules = new Map<string, PythonModule>();
  const visit = (path: string): void => {
    if (modules.has(path)) return;
    const [, summary, code] = /^"""(.*?)"""\n(.*)$/s.exec(read(path)) as RegExpExecArray;
    const imports: PythonModule["imports"] = [];
    for (const [, plain, from = plain, names = ""] of code.matchAll(IMPORT)) {
      if (from.startsWith("..")) visit(path.replace(/[^/]+\/[^/]+$/, from.slice(2)));
      else if (from.startsWith(".")) visit(path.replace(/[^/]+$/, from.slice(1)));
      else if (from.startsWith("wayout_guest.")) visit(`guest/${from.replaceAll(".", "/")}`);
      else imports.push({ from, names: names.match(/\w+(?: as \w+)?/g) ?? [] });
    }
    modules.set(path, { path, summary, imports, body: code.replace(IMPORT, "").trim() });
  };
  visit(entry);
  checkNames([...modules.values()]);
  return [...modules.values()];
}

/** In one file, a name that two modules define would quietly mean the later one in both. */
function checkNames(modules: readonly PythonModule[]): void {
  const owners = new Map<string, string>();
  for (const { path, body } of modules) {
    for (const [, defined, assigned = defined] of body.matchAll(DEFINITION)) {
      for (const name of assigned.startsWith(" ") ? [] : assigned.split(", ")) {
        const owner = owners.get(name) ?? path;
        if (owner !== path)
          throw new Error(`${owner}.py and ${path}.py both define ${name}. Rename one of them.`);
        owners.set(name, path);
      }
    }
  }
}

/** The modules' imports from the standard library, each once. */
export function joinImports(modules: readonly PythonModule[]): string {
  const imports = modules.flatMap((module) => module.imports);
  const sources = [...new Set(imports.map(({ from }) => from))].sort();
  const plain = sources.filter((source) =>
    imports.some(({ from, names }) => from === source && names.length === 0),
  );
  const named = sources.flatMap((source) => {
    const names = new Set(imports.filter(({ from }) => from === source).flatMap((each) => each.names));
    const sorted = [...names].sort(asRuffSorts);
    const line = `from ${source} import ${sorted.join(", ")}`;
    if (line.length > WIDTH) return [`from ${source} import (\n    ${sorted.join(",\n    ")},\n)`];
    return names.size > 0 ? [line] : [];
  });
  return [...plain.map((source) => `import ${source}`), ...named]
    .join("\n")
    .replace(/^import __future__\n/, "$&\n");
}

/** Names in capitals, such as IO, come first. */
function asRuffSorts(a: string, b: string): number {
  const isCapitals = (name: string): number => Number(name === name.toUpperCase());
  return isCapitals(b) - isCapitals(a) || (a < b ? -1 : 1);
}
