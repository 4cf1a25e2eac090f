// A sandbox for each language. Python's is started early, since that takes seconds.
import { isPython, type SourceFile } from "../../../src/grade/source-file.js";
import { element } from "../../shared/dom.js";
import javascriptWorker from "../hosts/javascript/worker.ts?script";
import type { PythonFiles } from "../hosts/messages.js";
import pythonWorker from "../hosts/python/worker.ts?script";
import { Sandbox } from "../hosts/sandbox.js";

let pythonFiles: Promise<PythonFiles> | undefined;

function bytesIn(id: string): Uint8Array<ArrayBuffer> {
  const holder = element(id);
  const text = atob(holder.textContent);
  holder.remove();
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

async function unpackPython(): Promise<PythonFiles> {
  // Python's files are the last thing in the page, and may still be on their way.
  await new Promise((resolve) =>
    document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : setTimeout(resolve),
  );
  const zipped = new Response(bytesIn("python-wasm")).body as ReadableStream;
  const wasm = await new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return { wasm, library: bytesIn("python-library").buffer };
}

const python = new Sandbox(pythonWorker, () => {
  pythonFiles ??= unpackPython();
  return pythonFiles;
});
const javascript = new Sandbox(javascriptWorker);

export const sandboxFor = (file: SourceFile): Sandbox => (isPython(file) ? python : javascript);
