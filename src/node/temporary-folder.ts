import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { writing } from "./io-error.js";

/** Runs `work` in a new, empty folder, which is removed afterwards, even on Ctrl-C. */
export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = writing(`a temporary folder in ${tmpdir()}`, () =>
    realpathSync(mkdtempSync(join(tmpdir(), "wayout-"))),
  );
  const remove = (): void => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // Windows may still have a file open. A folder left behind is better than a lost mark.
    }
  };
  const stopWatching = onExit(remove);
  try {
    return await work(folder);
  } finally {
    stopWatching();
    remove();
  }
}
