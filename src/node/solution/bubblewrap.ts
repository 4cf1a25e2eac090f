// The kernel's layer of containment, on Linux. Bubblewrap starts a program in namespaces of its own, where there
// is no network, no other process, and no file but those that it is given.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import which from "which";
import { isWithin } from "./paths.js";

export interface View {
  readable: readonly string[];
  /** The one folder that it may change. */
  folder?: string;
}

/** The process that a contained program sees as its parent. */
export const PARENT_INSIDE = 1;

const findBubblewrap = (): string | null =>
  process.platform === "linux" ? which.sync("bwrap", { nothrow: true }) : null;

/** Use it only if `canIsolate`. */
export function isolated([program, ...args]: readonly string[], { readable, folder }: View): string[] {
  const real = realpathSync(program);
  const isHidden = (path: string): boolean => !readable.some((each) => isWithin(path, each));
  return [
    [findBubblewrap() as string, "--unshare-all", "--cap-drop", "ALL", "--die-with-parent"],
    ["--proc", "/proc", "--dev", "/dev"],
    ...[...readable, ...[real].filter(isHidden)].map((path) => ["--ro-bind", path, path]),
    // A virtual environment's Python is a link, and needs both of its names to find its libraries.
    program !== real && isHidden(program) ? ["--symlink", real, program] : [],
    folder ? ["--bind", folder, folder] : [],
    ["--remount-ro", "/", "--", program, ...args],
  ].flat();
}

const tried = new Map<string, boolean>();

/** Only a trial can tell: a container may refuse namespaces, and a program may need files that are out of view. */
export function canIsolate(command: readonly string[], view: View, env: NodeJS.ProcessEnv): boolean {
  if (!findBubblewrap()) return false;
  const [program, ...args] = isolated(command, view);
  const key = JSON.stringify([program, command]);
  const works = tried.get(key) ?? spawnSync(program, args, { env, stdio: "ignore" }).status === 0;
  tried.set(key, works);
  return works;
}
