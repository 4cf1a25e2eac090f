import { chmodSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND } from "../support/command.js";
import { folderFor, PYTHON, run } from "./processes.js";
import { PY_POSITION } from "./solutions.js";

// Shell scripts stand in for what Windows has on its PATH.
describe.concurrent.skipIf(process.platform === "win32")("Python is found", () => {
  const CASES = {
    "through the py launcher alone": { scripts: {}, link: "first/py" },
    "behind the placeholder that opens the Store": {
      scripts: { "first/python": "exit 49" },
      link: "second/python",
    },
    "as an alias that can be run, but is not a file": {
      scripts: { "first/python3": `exec store-python -c "import sys; sys.executable = 'store-python'; $2"` },
      link: "first/store-python",
    },
  };
  test.for(Object.entries(CASES))("%s", async ([, { scripts, link }], context) => {
    const files = Object.fromEntries(
      Object.entries(scripts).map(([name, code]) => [name, `#!/bin/sh\n${code}\n`]),
    );
    const cwd = folderFor(context, { "s.py": PY_POSITION, "first/empty": "", "second/empty": "", ...files });
    for (const name of Object.keys(scripts)) chmodSync(join(cwd, name), 0o755);
    symlinkSync(PYTHON, join(cwd, link));
    const env = { ...process.env, PATH: [join(cwd, "first"), join(cwd, "second")].join(delimiter) };
    const { stdout } = await run(process.execPath, [COMMAND, "grade", "s.py"], { cwd, env });
    expect(stdout).toContain("can_escape is missing");
  });
});
