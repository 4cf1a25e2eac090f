// The command, the files that it opens, and the drafts that a browser keeps.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSourceFile } from "../../src/grade/source-file.js";
import { Drafts } from "../../web/workbench/drafts.js";
import { storageWith } from "../page/storage.js";
import { command, folderWith, ROOT } from "../support/command.js";

const embeddedIn = (page) => JSON.parse(/id="embedded-file">(.*?)<\/script>/s.exec(page)[1]);

test("the command writes the page, with a file's code as text", async () => {
  const code = 'print("</script><!-- $& é")\n';
  const cwd = folderWith({ "mine.py": code });
  expect(await command(["workbench", "mine.py", "-o", "mine.html"], { cwd })).toMatchObject({
    status: 0,
    stderr: "",
  });
  const page = readFileSync(join(cwd, "mine.html"), "utf8");
  expect(embeddedIn(page)).toEqual({ name: "mine.py", code });
  for (const notice of [
    "Mozilla Public License Version 2.0",
    "PYTHON SOFTWARE FOUNDATION",
    "== @codemirror/view ==",
    "== acorn ==",
    "== sucrase ==",
  ])
    expect(page.includes(notice), notice).toBe(true);
  expect(embeddedIn((await command(["workbench", "-o", "-"])).stdout)).toBe(null);
});

test.each([
  [["maze.txt", "-o", "a.html"], "ends in .py, .ipynb, .js or .ts"],
  [["picture.py", "-o", "a.html"], "not a text file"],
  [["missing.py", "-o", "a.html"], "missing.py"],
  [["-o", "picture.py"], "in .html"],
  [["--rubric", "maze.txt", "-o", "a.html"], "maze.txt"],
])("the command refuses %j", async (args, reason) => {
  const cwd = folderWith({ "maze.txt": "S.E", "picture.py": Uint8Array.of(137, 80, 0, 0, 0) });
  expect(await command(["workbench", ...args], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

test("a file is read the same however it was saved", () => {
  const code = "# coding: utf-8\nname = 'é'\n";
  const notebook = { cells: [{ cell_type: "code", source: [code.trimEnd()] }] };
  const saved = [
    ["a.py", Buffer.from(`\ufeff${code.replaceAll("\n", "\r\n")}`)],
    ["a.py", Buffer.from(`\ufeff${code}`, "utf16le")],
    ["a.py", Buffer.from(code.replace("utf-8", "cp1252"), "latin1")],
    ["a.ipynb", Buffer.from(JSON.stringify(notebook))],
  ];
  for (const [name, bytes] of saved) expect(readSourceFile(name, bytes)).toEqual({ name: "a.py", code });
  expect(() => readSourceFile("a.js", Buffer.from("// café", "latin1"))).toThrow(
    "Line 1 has a letter that is not UTF-8.",
  );
});

test("drafts of version 1 keep opening, and anything else in the storage is left alone", () => {
  const { original, storage: items } = JSON.parse(
    readFileSync(join(ROOT, "test/fixtures/workbench-v1.json"), "utf8"),
  );
  const others = { "wayout.workbench.2.a": '{"version":2}', "wayout.workbench.1.damaged": "{" };
  const storage = storageWith({ ...items, ...others });
  const drafts = new Drafts(original, () => storage);
  expect(drafts.current()).toEqual({
    version: 1,
    name: "pathfinder.py",
    code: "print('é')\n",
    savedAt: 1798200000000,
    drawn: "2c/i9",
  });
  expect(drafts.earlier().map(({ name }) => name)).toEqual(["first.ts"]);
  expect(new Drafts({ ...original, code: "another" }, () => storage).current()).toBeUndefined();

  for (let count = 0; count < 60; count++) drafts.setAside({ name: "a.py", code: String(count) });
  expect(drafts.earlier()).toHaveLength(50);
  drafts.forgetEarlier();
  expect({ ...storage }).toEqual({ [drafts.key]: items[drafts.key], ...others });
});

test("keeping a drawing leaves another tab's code alone, and keeps this tab's if the draft was deleted", () => {
  const storage = storageWith({});
  const drafts = new Drafts({ name: "a.py", code: "starter" }, () => storage);
  drafts.keep({ name: "a.py", code: "mine" }, { drawn: "2o" });
  expect(drafts.current()).toMatchObject({ code: "mine", drawn: "2o" });
  drafts.keep({ name: "a.py", code: "theirs" });
  drafts.keep({ name: "a.py", code: "mine" }, { orders: {} });
  expect(drafts.current()).toMatchObject({ code: "theirs", drawn: "2o" });
});
