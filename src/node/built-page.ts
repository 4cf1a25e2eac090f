import { readFile } from "node:fs/promises";
import { packageFile } from "./package-file.js";

/** The element in which a page keeps what it should open on. It holds `null` as built. */
const SLOT = /(?<=<script type="application\/json" id="embedded-[\w-]+">)\s*null\s*(?=<\/script>)/;

/** One of the pages in dist, such as "page.html", with `data` embedded as JSON. */
export async function builtPage(name: string, data?: object): Promise<string> {
  const page = await readFile(packageFile(`dist/${name}`), "utf8");
  if (data === undefined) return page;
  // Without a "<", no text can end the script element. A function keeps "$&" in the text from expanding.
  return page.replace(SLOT, () => JSON.stringify(data).replaceAll("<", "\\u003c"));
}
