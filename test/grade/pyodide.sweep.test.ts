// The Python guest must work in a browser's Python, which has no alarm, no thread and no second process.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { beforeAll, expect, test } from "vitest";
import { grade } from "../../src/grade/grade.js";
import { batteryOf } from "../../src/grade/judge/battery.js";
import type { Grade } from "../../src/grade/result.js";
import { ROOT } from "../support/command.js";
import { edit, PY, WRONG } from "./solutions.js";

const BATTERY = batteryOf(1, false);
let gradeSource: (source: string) => Promise<Grade>;

beforeAll(async () => {
  const python = await loadPyodide();
  const folder = join(ROOT, "src/grade/guest/wayout_guest");
  for (const path of ["/guest/wayout_guest", "/learner"]) python.FS.mkdirTree(path);
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".py")))
    python.FS.writeFile(`/guest/wayout_guest/${name}`, readFileSync(join(folder, name)));
  // Python polls this as it runs. The clock counts the polls, so that no verdict here depends on real time.
  let polls = 0;
  python.globals.set("clock", () => polls / 10_000);
  const guest = python.runPython(`
import signal, sys
sys.path.append("/guest")
from wayout_guest.guest import Guest
guest = Guest("/learner/s.py", clock)
signal.signal(signal.SIGINT, guest.check_time)
guest`);
  python.setInterruptBuffer({
    get 0() {
      return ++polls % 100 === 0 ? 2 : 0;
    },
    set 0(_) {},
  });
  const host = {
    load: async (assignment) => JSON.parse(guest.load(8, python.toPy(assignment))),
    call: async (batch) => JSON.parse(guest.call(JSON.stringify(batch))),
    stop: async () => {},
  };
  gradeSource = (source) => {
    python.FS.writeFile("/learner/s.py", source);
    return grade({ language: "python", source, host }, BATTERY);
  };
});

test("a right solution passes, with annotations that are never evaluated", async () => {
  const source = edit(PY, ["exit=False):", "exit=False, parent: Later = None):"]);
  expect(await gradeSource(source)).toMatchObject({ faults: [], notes: [] });
});

test.each(["teleports", "keeps state", "loops for ever", "recurses for ever", "has a syntax error"])(
  "one interpreter finds the fault in a solution that %s",
  async (name) => {
    expect((await gradeSource(WRONG[name].py)).faults).toMatchObject([{ code: WRONG[name].code }]);
  },
);
