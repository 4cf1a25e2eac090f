// `wayout convert` may write over the file that it reads, but only if nothing is lost by that.
import { examineMaze } from "../formats/examine.js";
import { usualRole } from "../formats/meaning/conventions.js";
import type { OpenedMaze } from "../formats/read.js";
import { FORMATS, type FormatName } from "../formats/registry.js";
import { decodeText } from "../formats/shared/decode.js";
import { writeMaze } from "../formats/write.js";
import { MazeError } from "../maze/error.js";
import { readBytes } from "../node/read-bytes.js";

/** Pictures, programs and game maps hold more than the maze that is read from them. */
const RICH_FORMATS: readonly FormatName[] = [
  "png",
  "jpeg",
  "bmp",
  "gif",
  "webp",
  "python",
  "array",
  "movingai",
];
/** The notes of a reading that took every wall as the file shows it, and left nothing out. */
const HARMLESS = /^(Repaired|Skipped blank|No (start|exit) is marked)/;
/** The words in our own JSON, whose cells are hex digits, and in a list of Positions. */
const JSON_WORD =
  /^(format|wayout|version|rows?|cols?|start|exits?|cells|north|east|south|west|true|false|null|[a-f]+)$/i;

/** Throws if replacing the file at `path` with its maze, written as `format`, would lose something. */
export async function checkInPlace(path: string, opened: OpenedMaze, format: FormatName): Promise<void> {
  const refusal = (why: string): MazeError =>
    new MazeError("io", `Cannot write ${path}: it is the file to be read, and ${why}. Choose another name.`);
  if (await holdsMoreThanMaze(await readBytes(path), opened))
    throw refusal("it holds more than the maze, which would be lost");
  if (!RICH_FORMATS.includes(opened.format) && opened.notes.some(({ text }) => !HARMLESS.test(text)))
    throw refusal("it holds more than the maze, or its meaning was assumed, as the notes say");
  if (format === "svg") throw refusal("wayout cannot read a maze back from SVG");
  // With nobody to hear its notes, `writeMaze` refuses a format that would lose something.
  await writeMaze(opened.maze, format).catch(() => {
    throw refusal(`the ${format} format cannot hold all of this maze`);
  });
}

async function holdsMoreThanMaze(bytes: Uint8Array, { maze, format, options }: OpenedMaze): Promise<boolean> {
  if (RICH_FORMATS.includes(format)) {
    const ours = FORMATS[format].write && (await writeMaze(maze, format).catch(() => undefined));
    return !ours || !Buffer.from(ours).equals(bytes);
  }
  // Several kinds of wall or of floor would become one, and a mark that is no end would go.
  const isReplaced = (name: string): boolean =>
    usualRole(name) === "start" ? !!options.start : usualRole(name) === "exit" && !!options.exits;
  const { view } = await examineMaze(bytes, options);
  const roles =
    view?.symbols?.list.flatMap(({ name, role }) =>
      role === "start" || role === "exit" || isReplaced(name) ? [] : [role],
    ) ?? [];
  if (roles.includes(undefined) || new Set(roles).size < roles.length) return true;
  const words = format === "json" ? decodeText(bytes).match(/\p{L}+/gu) : null;
  return words?.some((word) => !JSON_WORD.test(word)) ?? false;
}
