// The host and the solution's process exchange lines of JSON. They use pipes of their own for that, so nothing
// that a solution prints or reads can get mixed in.

export const REQUEST_FD = 3;
export const REPLY_FD = 4;
/** The last words of a process that had to end itself, since a late call could not be interrupted. */
export const OUT_OF_TIME = "out of time";
export const MEMORY_BYTES: number = 2 ** 30;

/** What the process is told when it starts, as its one argument. */
export interface Settings {
  file: string;
  /** The process ends itself if this one goes, which may happen before it has even started up. */
  parent: number;
  memoryBytes: number;
  loadSeconds: number;
  /** What it may read, and the folder that it may also change. Absent for a solution that is trusted. */
  confined?: { readable: string[]; folder: string };
}
