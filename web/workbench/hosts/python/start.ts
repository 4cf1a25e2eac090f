// Starts Pyodide from bytes that are already here, with no request.
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: Pyodide has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { PythonFiles } from "../messages.js";

/** The command gives a solution as much. Past it, Python raises MemoryError. */
const MEMORY_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

/** `onLine` gets whatever is written straight to the standard streams, such as a traceback when Python dies. */
export async function startPython(files: PythonFiles, onLine: (line: string) => void): Promise<PyodideAPI> {
  // Pyodide can only fetch its files, so for a moment `fetch` is a function that returns them.
  const realFetch = fetch;
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? files.wasm : files.library, {
      headers: { "Content-Type": "application/wasm" },
    });
  capMemory();
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///pyodide/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    // With a fixed hash seed Python's sets keep one order, and a run can be repeated.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    jsglobals: {},
    stdout: onLine,
    stderr: onLine,
  });
  globalThis.fetch = realFetch;
  return python;
}

function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
