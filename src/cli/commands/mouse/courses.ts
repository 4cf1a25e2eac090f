// The mazes that a mouse is to run: from files, or else generated.
import { micromouseEnds } from "../../../formats/shared/conventions.js";
import { CONTEST_SIZE } from "../../../generate/contest.js";
import { generate } from "../../../generate/generate.js";
import { MazeError } from "../../../maze/error.js";
import type { Maze } from "../../../maze/maze.js";
import { checkWhole } from "../../../maze/options.js";
import { notesOn } from "../../../mouse/wording.js";
import { type World, worldOf } from "../../../mouse/world.js";
import { forEachMaze, type ReadFlags } from "../../maze-input.js";
import { printableName, printNote } from "../../terminal.js";

export interface Course {
  /** The file's path, or a name such as contest-7 for the maze that seed 7 gives. */
  name: string;
  maze: Maze;
  world: World;
}

export interface CourseFlags extends ReadFlags {
  count?: number;
  seed?: number;
  json?: boolean;
}

const MAX_COUNT = 100_000;

/** A file that cannot be read is reported, and left out. */
export async function coursesOf(files: readonly string[], flags: CourseFlags): Promise<Course[]> {
  if (files.length === 0) return generated(flags);
  if (flags.count !== undefined || flags.seed !== undefined)
    throw new MazeError("bad-option", "--count and --seed generate mazes. Leave them out, or name no files.");
  const courses: Course[] = [];
  await forEachMaze(
    files,
    flags,
    async (name, { maze }) => void courses.push({ name, maze, world: worldOf(maze) }),
    { usualEnds: micromouseEnds },
  );
  printDifferencesFromMms(courses);
  return courses;
}

function generated({ count = 20, seed: first = 1, json, ...readFlags }: CourseFlags): Course[] {
  const [flag] = Object.keys(readFlags);
  if (flag) throw new MazeError("bad-option", `--${flag} is for reading a maze. Name its file too.`);
  checkWhole("--count", count, 1, MAX_COUNT);
  checkWhole("--seed", first, 0, 2 ** 32 - count);
  return Array.from({ length: count }, (_, index) => {
    const seed = first + index;
    const maze = generate({ ...CONTEST_SIZE, seed, placement: "contest" });
    return { name: `contest-${seed}`, maze, world: worldOf(maze) };
  });
}

/** Each note is printed once, however many mazes it holds for. */
function printDifferencesFromMms(courses: readonly Course[]): void {
  const namesByNote = new Map<string, string[]>();
  for (const { name, maze } of courses) {
    for (const note of notesOn(maze)) namesByNote.set(note, [...(namesByNote.get(note) ?? []), name]);
  }
  for (const [note, names] of namesByNote) printNote(`${someOf(names)}: ${note}`);
}

/** As in "a.txt, b.txt, c.txt and 7 more". */
export function someOf(names: readonly string[]): string {
  const shown = names.slice(0, 3).map(printableName).join(", ");
  return names.length > 3 ? `${shown} and ${names.length - 3} more` : shown;
}
