// Takes our own Python modules apart, so that they can be joined into one file. It relies on their tidy layout:
// a docstring comes first, and our own modules are imported only as `from x import y`.

/** Takes a path under src/grade, without ".py". */
export type ReadModule = (path: string) => string;

export interface PythonModule {
  path: string;
  /** The docstring. */
  summary: string;
  /** Without its imports of our own modules. */
  body: string;
}

const OWN_IMPORT = /^from (\.+|wayout_guest\.)(\S+) import (?:\([^)]*\)|.*)\n/gm;
const DEFINITION = /^(?:(?:def|class) (\w+)|(\w[\w, ]*?)(?:: [^=\n]+)? = )/gm;

/** The entry and all that it imports, each after the modules that it needs. */
export function modulesFrom(entry: string, read: ReadModule): PythonModule[] {
  const modules = new Map<string, PythonModule>();
  const visit = (path: string): void => {
    if (modules.has(path)) return;
    const [, summary, code] = /^"""(.*?)"""\n(.*)$/s.exec(read(path)) as RegExpExecArray;
    for (const [, prefix, name] of code.matchAll(OWN_IMPORT)) {
      const folder = prefix.startsWith(".")
        ? path.split("/").slice(0, -prefix.length)
        : ["guest/wayout_guest"];
      visit([...folder, ...name.split(".")].join("/"));
    }
    const body = code.replace(OWN_IMPORT, "").replace(/\n{4,}/g, "\n\n\n");
    modules.set(path, { path, summary, body: body.trim() });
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
      for (const name of assigned.split(", ")) {
        const owner = owners.get(name) ?? path;
        if (owner !== path)
          throw new Error(`${owner}.py and ${path}.py both define ${name}. Rename one of them.`);
        owners.set(name, path);
      }
    }
  }
}
