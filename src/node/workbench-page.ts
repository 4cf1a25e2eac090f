import { fileURLToPath } from "node:url";
import type { SourceFile } from "../grade/source-file.js";
import { readBytes } from "./files.js";

/** The place in web/workbench/index.html that holds a file. web/workbench/files.ts reads it. */
const SLOT = /(?<=<script type="application\/json" id="embedded-file">)\s*null\s*(?=<\/script>)/;

/** The workbench's HTML. It opens on `file`, or without one on the starter. */
export async function workbenchPage(file?: SourceFile): Promise<string> {
  const page = new TextDecoder().decode(
    await readBytes(fileURLToPath(new URL("../workbench.html", import.meta.url))),
  );
  // Without a "<", no code can end the script element. A function keeps "$&" in the code from expanding.
  return page.replace(SLOT, () => JSON.stringify(file ?? null).replaceAll("<", "\\u003c"));
}
