// Puts Python into the workbench.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

const pathOf = createRequire(import.meta.url).resolve;

/**
 * Pyodide's standard library comes as source, and compiling the modules that it starts with is a third of the
 * workbench's start. So they are compiled here instead, by that same Python.
 */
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

async function makeElements(): Promise<string> {
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const holder = (id: string, bytes: Uint8Array): string =>
    `<script type="application/octet-stream" id="${id}">${Buffer.from(bytes).toString("base64")}</script>\n`;
  return (
    holder("python-wasm", gzipSync(readFileSync(pathOf("pyodide/pyodide.asm.wasm")))) +
    holder("python-library", python.runPython(COMPILE).toJs())
  );
}

/** They take seconds to make, so they are kept until Pyodide or this file changes. */
async function cachedElements(folder: string): Promise<string> {
  const hash = createHash("sha256");
  for (const source of ["pyodide/package.json", "./python.ts"]) hash.update(readFileSync(pathOf(source)));
  const path = join(folder, `python-${hash.digest("hex").slice(0, 16)}.html`);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.part`, await makeElements());
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path, "utf8");
}

/**
 * Ends the page with its script and then Python's files. The script does not wait for those megabytes, so on a slow
 * connection the editor works while they are still arriving.
 */
export function embedPython(): Plugin {
  return {
    name: "embed-python",
    enforce: "post",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const page = Object.values(bundle).find(({ fileName }) =>
          fileName.endsWith(".html"),
        ) as Rolldown.OutputAsset;
        const html = String(page.source);
        const start = html.indexOf('<script type="module"');
        const end = html.indexOf("</script>", start) + "</script>".length;
        const script = html.slice(start, end).replace("<script", "<script async");
        const python = await cachedElements(this.environment.config.cacheDir);
        page.source = (html.slice(0, start) + html.slice(end)).replace(
          "</body>",
          () => `${script}\n${python}</body>`,
        );
      },
    },
  };
}
