// Each maze gets a private copy of the mouse's folder.
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FolderCopies } from "../../src/node/mouse/folder-copy.js";
import { treeWith as anyTreeWith } from "../class/support.js";
import { command, folderWith, jsonLines } from "../support/command.js";
import { runMouse } from "./support.js";

const treeWith = (files) => fs.realpathSync(anyTreeWith(files));
const read = (...path) => fs.readFileSync(join(...path), "utf8");
const contentsOf = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => (fs.statSync(join(folder, name)).isFile() ? `${name}: ${read(folder, name)}` : name));

test.each(["1", "3"])(
  "with --jobs %s, a saved map reaches no other maze, nor the builder's folder",
  async (jobs) => {
    const code = `if (fs.existsSync("map") || fs.readFileSync("count", "utf8") !== "0") process.exit(1);
    fs.writeFileSync("map", ""); fs.writeFileSync(__dirname + "/count", "1"); solve();`;
    const { results, path } = await runMouse(code, ["--count", "4", "--jobs", jobs, "--json"], {
      count: "0",
    });
    expect(results.map(({ ending }) => ending)).toEqual(Array(4).fill("exited"));
    expect([fs.existsSync(path("map")), read(path("count"))]).toEqual([false, "0"]);
  },
);

test("whatever a mouse did to its copy is undone before the next one gets it", async () => {
  const root = treeWith({ same: "1", gone: "2", "deep/file": "3", "was-folder/file": "4", kept: "5" });
  const before = contentsOf(root);
  const copies = new FolderCopies(root, fs.realpathSync(folderWith()));
  const first = await copies.lend(async ({ cwd }) => {
    fs.writeFileSync(join(cwd, "same"), "x");
    fs.rmSync(join(cwd, "gone"));
    fs.appendFileSync(join(cwd, "deep/file"), "x");
    fs.mkdirSync(join(cwd, "deep/new/newer"), { recursive: true });
    fs.rmSync(join(cwd, "was-folder"), { recursive: true });
    fs.writeFileSync(join(cwd, "was-folder"), "x");
    await copies.lend(async (other) => expect(contentsOf(other.cwd)).toEqual(before));
    return cwd;
  });
  await copies.lend(async ({ cwd }) => {
    expect([cwd, contentsOf(cwd), contentsOf(root)]).toEqual([first, before, before]);
    expect(fs.statSync(join(cwd, "kept")).mtimeMs).toBeCloseTo(fs.statSync(join(root, "kept")).mtimeMs, 0);
  });
});

test.skipIf(process.platform === "win32")("links stay in the copy, and packages are shared", async () => {
  const root = treeWith({ "data/map": "0", "node_modules/a/index.js": "", "env/pyvenv.cfg": "" });
  fs.symlinkSync("data/map", join(root, "near"));
  fs.symlinkSync(join(root, "data"), join(root, "far"));
  await new FolderCopies(root, fs.realpathSync(folderWith())).lend(async ({ cwd }) => {
    for (const name of ["near", "far/map"]) fs.appendFileSync(join(cwd, name), "1");
    expect([read(cwd, "data/map"), read(root, "data/map")]).toEqual(["011", "0"]);
    for (const name of ["node_modules", "env"])
      expect(fs.realpathSync(join(cwd, name))).toBe(join(root, name));
  });
});

test("a mouse finds what lies above its folder, may be named by its full path, and logs the real paths", async () => {
  const root = treeWith({
    "lib/name.cjs": `module.exports = "saved";`,
    "mouse/main.cjs": `require("node:fs").writeFileSync(__dirname + "/" + require("../lib/name.cjs"), "");
      console.error(__filename); process.exit(1);`,
  });
  const main = join(root, "mouse/main.cjs");
  const args = ["--run", `"${process.execPath}" "${main}"`, "--cwd", "mouse", "--count", "1", "--json"];
  expect(jsonLines((await command(["mouse", ...args], { cwd: root })).stdout)[0].log).toBe(main);
  expect(fs.readdirSync(join(root, "mouse"))).toEqual(["main.cjs"]);
});

test("a folder that is too large to copy is refused", () => {
  const root = treeWith({ film: "" });
  fs.truncateSync(join(root, "film"), 1e9 + 1);
  expect(() => new FolderCopies(root, fs.realpathSync(folderWith()))).toThrow(
    "Give --cwd a folder that holds only the mouse.",
  );
});
