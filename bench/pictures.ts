// Times the built command on a photo of a round maze with 12 million pixels. Run it with: npx tsx bench/pictures.ts
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { toJpeg } from "../test/pictures/images.js";
import { faultsOf, sceneOf } from "../test/pictures/scenes.js";
import { shapedMaze } from "../test/pictures/shapes.js";

const COMMAND = fileURLToPath(new URL("../dist/bin/wayout.js", import.meta.url));
const [photo, solved] = ["photo.jpg", "solved.png"].map((name) => join(tmpdir(), `wayout-bench-${name}`));
const maze = shapedMaze("round", { size: 12, seed: 3 });
const { picture, place } = sceneOf(maze, { photo: true, pitch: 77, wall: 9, blur: 4, seed: 3 });
writeFileSync(photo, toJpeg(picture, 90));
console.log(`A JPEG of ${picture.width}x${picture.height}. Each time is the least of 3 runs.`);

function time(label: string, args: string[], isRight: (stdout: string) => boolean): void {
  const seconds = [1, 2, 3].map(() => {
    const started = performance.now();
    const { stdout } = spawnSync(process.execPath, [COMMAND, ...args, photo, "--json"], { encoding: "utf8" });
    const taken = (performance.now() - started) / 1000;
    if (!isRight(stdout)) throw new Error(`${label}: wrong answer: ${stdout.slice(0, 300)}`);
    return taken;
  });
  console.log(`${label.padEnd(32)}${Math.min(...seconds).toFixed(1)} s`);
}

function isTheRoute(stdout: string): boolean {
  const { wallsCrossed, doorsMissed } = faultsOf(maze, place, JSON.parse(stdout).points ?? []);
  return wallsCrossed + doorsMissed === 0;
}

time("trace", ["trace"], isTheRoute);
time(
  "trace, and save the picture",
  ["trace", "-o", solved],
  (stdout) => isTheRoute(stdout) && existsSync(solved),
);
time("solve refuses it", ["solve"], (stdout) => stdout.includes("may be a photo"));
