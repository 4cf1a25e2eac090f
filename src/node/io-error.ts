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

export function ioError(verb: "read" | "write", path: string, error: unknown): MazeError {
  if (error instanceof MazeError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  const missing = verb === "read" ? "there is no such file" : "its folder does not exist";
  const isFolder = code === "EISDIR" && verb === "write";
  const cause = code === "ENOENT" ? missing : isFolder ? "it is a folder" : (CAUSES[code] ?? message);
  return new MazeError("io", `Cannot ${verb} ${path}: ${cause}.`);
}
