// Pyodide's standard library comes as source, and compiling the modules that it starts with is most of its start-up.
// So they are compiled here instead, by that same Python.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide, version } from "pyodide";

const COMPILE = `
import io, sys, zipfile
from importlib.util import MAGIC_NUMBER
from marshal import dumps

[path] = [entry for entry in sys.path if entry.endswith(".zip")]
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
# These flags and an empty hash say that there is no source to compare the code with.
header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
result = io.BytesIO()
with zipfile.ZipFile(path) as old, zipfile.ZipFile(result, "w") as new:
    for entry in old.infolist():
        contents, file = old.read(entry), f"{path}/{entry.filename}"
        if file in loaded:
            contents = header + dumps(compile(contents, file, "exec", dont_inherit=True))
            entry.filename += "c"
        new.writestr(entry, contents)
result.getvalue()`;

/** The library as a zip file. It takes seconds to make, so it is kept in `cacheFolder` for the next build. */
export async function pythonLibrary(cacheFolder: string): Promise<Buffer> {
  const path = join(cacheFolder, `python-library-${version}.zip`);
  if (!existsSync(path)) {
    const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(path, python.runPython(COMPILE).toJs());
  }
  return readFileSync(path);
}
