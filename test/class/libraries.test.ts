// What a contained solution may do with the folders on the teacher's PYTHONPATH.
import { readFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { gradeWork } from "../../src/node/solution/grade-work.js";
import { findPython } from "../../src/node/solution/runtime.js";
import { FEW_MAZES } from "../grade/mazes.js";
import { needPython } from "../grade/processes.js";
import { folderWith } from "../support/command.js";

test("it reads a library but cannot change it, and the home folder is never one", async (context) => {
  needPython(context);
  const [library, home] = [folderWith({ "tools.py": "ONE = 1" }), folderWith({ "marks.csv": "" })];
  const { program } = findPython();
  context.onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("PYTHONPATH", library + delimiter + home);
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  // Under a new spelling, Python is asked for its libraries again.
  const python = `${dirname(program)}/./${basename(program)}`;
  const faultsOf = async (code) => {
    const work = { main: "s.py", files: new Map([["s.py", () => Buffer.from(`import tools\n${code}`)]]) };
    const { faults } = await gradeWork(work, FEW_MAZES.slice(0, 1), { python });
    return faults.map(({ code, line }) => `${code} at line ${line.number}`);
  };
  expect(await faultsOf('open(tools.__file__, "w")')).toEqual(["forbidden at line 2"]);
  expect(await faultsOf(`open(${JSON.stringify(join(home, "marks.csv"))})`)).toEqual(["forbidden at line 2"]);
  expect(readFileSync(join(library, "tools.py"), "utf8")).toBe("ONE = 1");
});
