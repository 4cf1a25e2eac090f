import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import open from "open";

/** An opener that is still running after this long is taken to be the browser itself. */
const PATIENCE_MILLISECONDS = 1500;

/** Opens a file in the user's browser, or with the program that BROWSER names. Resolves to whether there was one. */
export async function openInBrowser(path: string): Promise<boolean> {
  const { BROWSER } = process.env;
  if (BROWSER === "none") return false;
  const { href } = pathToFileURL(path);
  try {
    const opener = BROWSER ? spawn(BROWSER, [href], { stdio: "ignore", detached: true }) : await open(href);
    opener.ref();
    await Promise.race([once(opener, "exit"), setTimeout(PATIENCE_MILLISECONDS, null, { ref: false })]);
    opener.unref();
    return !opener.exitCode;
  } catch {
    return false;
  }
}
