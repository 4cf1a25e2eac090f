import { MazeError } from "../maze/error.js";

const CAUSES: Record<string, string> = {
  EISDIR: "it is a folder. Name the files in it, as in FOLDER/*",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than this system allows",
  ENAMETOOLONG: "its name is too long",
};

type Verb = "read" | "write";

/** The system's error in plain words, to follow a colon. */
export function causeOf(verb: Verb, error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return verb === "read" ? "there is no such file" : "its folder does not exist";
  return code === "EISDIR" && verb === "write" ? "it is a folder" : (CAUSES[code] ?? message);
}

export function ioError(verb: Verb, path: string, error: unknown): MazeError {
  return error instanceof MazeError
    ? error
    : new MazeError("io", `Cannot ${verb} ${path}: ${causeOf(verb, error)}.`);
}

/** Does the work, and turns any error of the system's into one that names `path`. */
function withIoErrors<Result>(verb: Verb, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw ioError(verb, path, error);
  }
}

export const reading = <Result>(path: string, work: () => Result): Result => withIoErrors("read", path, work);
export const writing = <Result>(path: string, work: () => Result): Result =>
  withIoErrors("write", path, work);

/** Refuses an output. `why` says what the file is, as in "holds code". */
export function wouldBeLost(path: string, why: string, advice = "Choose another name."): MazeError {
  return new MazeError("io", `Cannot write ${path}: it ${why}, and would be lost. ${advice}`);
}
