// How a command hands over one of the HTML pages.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MazeError } from "../maze/error.js";
import { ioError } from "../node/io-error.js";
import { checkOutput } from "../node/keep-solutions.js";
import { writeSafely } from "../node/write-safely.js";
import { print, printNote } from "./terminal.js";

/** Keeps a mistyped name from overwriting a maze, a solution or one of the command's `inputs`. */
export function checkPageName(output: string | undefined, inputs: readonly string[]): void {
  if (output === undefined || output === "-") return;
  if (!/\.html?$/i.test(output))
    throw new MazeError("bad-option", `The page is HTML, so end the name ${output} in .html.`);
  checkOutput(output, inputs);
}

/** Writes the page to `output`. Without one, it opens the page in a browser, as a temporary file called `name`. */
export async function deliverPage(page: string, output: string | undefined, name: string): Promise<void> {
  if (output !== undefined) return output === "-" ? print(page) : writeSafely(output, page);
  const path = temporaryPath(name);
  await writeSafely(path, page);
  await print(`${path}\n`);
  const { openInBrowser } = await import("../node/browser.js");
  if (!(await openInBrowser(path))) printNote("Found no browser to start. Open that file in one.");
}

function temporaryPath(name: string): string {
  try {
    return join(mkdtempSync(join(tmpdir(), "wayout-")), name);
  } catch (error) {
    throw ioError("write", join(tmpdir(), name), error);
  }
}
