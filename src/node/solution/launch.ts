// How a solution's process is started: the command, the environment, and what contains it.
//
// A contained solution runs in a temporary copy of its own files, with a short list of environment variables.
// Two layers keep it there. The language's own (wayout_guard.py, and Node's permissions with guard.ts) refuses an action
// at the line that tries it, which makes a clear fault. The kernel's (bubblewrap.ts) holds if that one is evaded.
import { dirname } from "node:path";
import { type Language, LOAD_SECONDS } from "../../grade/host.js";
import { MazeError } from "../../maze/error.js";
import { packageFile } from "../package-file.js";
import { canIsolate, isolated, PARENT_INSIDE } from "./bubblewrap.js";
import { MEMORY_BYTES, type Settings } from "./channel.js";
import { coverOf } from "./paths.js";
import { OUR_PYTHON, packageFoldersOf, type Runtime } from "./runtime.js";

export interface Launch {
  command: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The folder that it is confined to, unless it is trusted. */
  folder?: string;
  /** The layers that contain it. A trusted solution has neither. */
  layers: Layers;
}

export interface Layers {
  kernel: boolean;
  language: boolean;
}

const MANIFEST = packageFile("package.json");

const RUNNERS = {
  python: {
    // -B leaves no __pycache__ behind.
    args: ["-B", packageFile("src/node/solution/run_python.py")],
    files: OUR_PYTHON,
    trial: ["-c", ""],
  },
  javascript: {
    args: ["--no-warnings", packageFile("dist/node/solution/run-javascript.js")],
    files: [MANIFEST, packageFile("dist"), ...packageFoldersOf(MANIFEST)],
    trial: ["--version"],
  },
};

/** Where a system keeps shared libraries and their data. None of it is a user's. */
const SYSTEM_FILES = [
  ...["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/share", "/nix/store"],
  ...["/etc/ld.so.cache", "/etc/alternatives", "/etc/localtime", "/etc/matplotlibrc", "/System/Library"],
];

const PASSED_ON =
  /^(PATH|LANG|LC_\w+|TZ|(DY)?LD_LIBRARY_PATH|PYTHON(HOME|UTF8|NOUSERSITE)|SYSTEMROOT|WINDIR)$/i;
const HOMES = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];

const STEADY = {
  // With a fixed hash seed Python's sets keep one order, and a run can be repeated.
  PYTHONHASHSEED: "0",
  PYTHONSAFEPATH: "",
  FORCE_COLOR: "0",
  // NumPy would start a thread for each core, and their time and memory would count against the solution.
  OPENBLAS_NUM_THREADS: "1",
};

function settingsFor(file: string, parent: number, confined?: Settings["confined"]): string {
  const settings: Settings = { file, parent, confined, memoryBytes: MEMORY_BYTES, loadSeconds: LOAD_SECONDS };
  return JSON.stringify(settings);
}

/** Runs the file where it is, with the user's own rights. */
export function trustedLaunch(file: string, language: Language, { program }: Runtime): Launch {
  return {
    command: [program, ...RUNNERS[language].args, settingsFor(file, process.pid)],
    cwd: dirname(file),
    env: { ...process.env, ...STEADY },
    layers: { kernel: false, language: false },
  };
}

/** `folder` is a temporary one that holds the file, and nothing that is not the solution's own. */
export function containedLaunch(file: string, language: Language, runtime: Runtime, folder: string): Launch {
  const layers = layersFor(language, runtime);
  const readable = readableBy(language, runtime);
  const command = [
    runtime.program,
    ...(language === "javascript" ? permissionFlags(readable, folder) : []),
    ...RUNNERS[language].args,
    settingsFor(file, layers.kernel ? PARENT_INSIDE : process.pid, { readable, folder }),
  ];
  return {
    command: layers.kernel ? isolated(command, { readable, folder }) : command,
    cwd: dirname(file),
    env: { ...environmentOf(runtime), ...Object.fromEntries(HOMES.map((name) => [name, folder])) },
    folder,
    layers,
  };
}

/** Throws a MazeError if nothing here can contain a solution. */
export function layersFor(language: Language, runtime: Runtime): Layers {
  const trial = [runtime.program, ...RUNNERS[language].trial];
  const kernel = canIsolate(trial, { readable: readableBy(language, runtime) }, environmentOf(runtime));
  if (kernel || runtime.canGuard) return { kernel, language: runtime.canGuard };
  throw new MazeError(
    "io",
    `Cannot contain a solution, because ${runtime.program} is older than Python 3.8. Give a newer one with --python, or add --trust to run solutions with your own rights.`,
  );
}

function readableBy(language: Language, runtime: Runtime): string[] {
  return coverOf([...SYSTEM_FILES, ...runtime.libraries, ...RUNNERS[language].files]);
}

function environmentOf(runtime: Runtime): NodeJS.ProcessEnv {
  const passedOn = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
  return { ...Object.fromEntries(passedOn), ...runtime.env, ...STEADY };
}

function permissionFlags(readable: readonly string[], folder: string): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has("--permission");
  return [
    isStable ? "--permission" : "--experimental-permission",
    ...[...readable, folder].map((path) => `--allow-fs-read=${path}`),
    `--allow-fs-write=${folder}`,
    // For the runner's own threads. guard.ts keeps the solution from starting any.
    "--allow-worker",
  ];
}
