import { chownSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND } from "../support/command.js";
import { need, SYSTEM_PYTHON, sceneFor, useLevel } from "./containment-scene.js";
import { folderFor, run } from "./processes.js";

const NOBODY = 65534;

describe.skipIf(process.platform !== "linux").for(["py", "js"])("a solution in %s", (language) => {
  test.skipIf(process.getuid?.() !== 0).for([
    ["kernel", "note: Solutions are contained by the kernel and by their language.\n"],
    ["language", /^note: Solutions are contained by their language alone.*\n$/],
  ])("can do none of it at the %s's level for a user who is not root", async ([level, note], context) => {
    useLevel(context, level);
    need(context, existsSync(SYSTEM_PYTHON), SYSTEM_PYTHON);
    const { home, source, name, state, before } = await sceneFor(context, language);
    const cwd = folderFor(context, { [name]: source });
    for (const path of [cwd, home, ...before.files.map((file) => join(home, file))])
      chownSync(path, NOBODY, NOBODY);
    const args = [COMMAND, "grade", name, "--json", "--python", SYSTEM_PYTHON];
    const env = { PATH: process.env.PATH, HOME: home, TEACHERS_TOKEN: "secret" };
    const { stdout, stderr } = await run(process.execPath, args, { cwd, env, uid: NOBODY, gid: NOBODY });
    expect(stderr).toMatch(note);
    expect({ printed: JSON.parse(stdout).faults[0].printed, ...state() }).toEqual({
      printed: "done\n",
      ...before,
    });
  });
});
