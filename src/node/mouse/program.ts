// Starts a mouse's program as mms does: in a copy of its folder, with no shell, and with a pipe for its input.
import { closeSync, existsSync, statSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { MazeError, show } from "../../maze/error.js";
import { ProcessTree } from "../process-tree.js";
import type { FolderCopy } from "./folder-copy.js";
import { newPipe } from "./pipes.js";

export interface Program {
  file: string;
  args: string[];
  cwd: string;
}

export interface Started {
  tree: ProcessTree;
  input: Writable;
  output: Readable;
  log: Readable;
  withOwnPaths: FolderCopy["withOwnPaths"];
}

/** As in mms, double quotes hold a word with spaces together. So do single quotes, around a whole word. */
const WORD = /'([^']*)'(?!\S)|(?:"[^"]*"|[^\s"])+|"/g;

export function programOf(command: string, cwd: string): Program {
  const matches = [...command.matchAll(WORD)];
  if (matches.some(([word]) => word === '"'))
    throw new MazeError("bad-option", `The run command has a " that is never closed: ${command}`);
  const operator = matches.find(([word]) => /^(&&|\|\|?|;|\d?[<>]\S*)$/.test(word));
  if (operator) {
    throw new MazeError(
      "bad-option",
      `As in mms, the run command does not go through a shell, so ${show(operator[0])} would not work. ` +
        "Build the mouse first, and give only the command that starts it.",
    );
  }
  const [file, ...args] = matches.map(([word, quoted]) => quoted ?? word.replaceAll('"', ""));
  if (!file) throw new MazeError("bad-option", 'The run command is empty. Write it as in "python3 Main.py".');
  if (!existsSync(cwd) || !statSync(cwd).isDirectory())
    throw new MazeError("io", `Cannot run the mouse in ${cwd}: there is no such folder.`);
  return { file, args, cwd };
}

export function start(program: Program, { cwd, pathTo, withOwnPaths }: FolderCopy): Started {
  const [file, ...args] = [program.file, ...program.args].map(pathTo);
  const env = { ...process.env, PWD: cwd };
  const pipe = newPipe();
  try {
    const tree = new ProcessTree(file, args, { cwd, env, stdio: [pipe?.reader ?? "pipe", "pipe", "pipe"] });
    const { stdin, stdout, stderr } = tree.child;
    const input = pipe ? new Socket({ fd: pipe.writer, readable: false }) : (stdin as Writable);
    // A program may close its input, or end with replies unread.
    input.on("error", () => {});
    return { tree, input, output: stdout as Readable, log: stderr as Readable, withOwnPaths };
  } catch (error) {
    throw cannotStart(program, error as Error);
  } finally {
    if (pipe) closeSync(pipe.reader);
  }
}

export function cannotStart({ file, cwd }: Program, { code, message }: NodeJS.ErrnoException): MazeError {
  const refuse = (cause: string): MazeError => new MazeError("io", `Cannot start ${file}: ${cause}.`);
  const isInFolder = existsSync(join(cwd, file));
  const isPath = /[\\/]/.test(file);
  if (isInFolder && /\.(py|[cm]?js|jar)$/i.test(file))
    return refuse('name the program that runs it too, as in "python3 Main.py" or "node Main.js"');
  if (code === "EACCES") return refuse("it is not a program that you may run");
  if (code !== "ENOENT") return refuse(message);
  if (isInFolder && !isPath) return refuse(`to run a program in the mouse's folder, write "./${file}"`);
  return refuse(
    isPath ? "there is no such program. A path starts from the mouse's folder" : "there is no such program",
  );
}
