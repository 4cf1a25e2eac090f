import { type Command, InvalidArgumentError } from "commander";
import type { Pixel } from "../../draw/picture.js";
import { decodePicture } from "../../formats/kinds/picture/index.js";
import { withFlags } from "../../maze/advice.js";
import { MazeError } from "../../maze/error.js";
import { checkOutput, readBytes, writeSafely } from "../../node/files.js";
import type { Trace, TraceOptions } from "../../trace/index.js";
import { examples } from "../arguments.js";
import { showPhase } from "../progress.js";
import { print, printError, printJson, printNote, setStatus } from "../terminal.js";

interface Flags extends TraceOptions {
  output?: string;
  json?: boolean;
}

export function addTrace(program: Command): void {
  program
    .command("trace")
    .description("find a route through any picture of a maze: round, hand-drawn or a photo")
    .argument("<picture>", "a PNG, JPEG, WebP, BMP or GIF file; - is standard input")
    .option(
      "--from <x,y>",
      "start at this pixel, counted from the top left (default: a mark or an opening)",
      parsePixel,
    )
    .option("--to <x,y>", "end at this pixel", parsePixel)
    .option("-o, --output <file>", "draw the route on the picture, into a .png file")
    .option("--json", "print a line of JSON, with the route as a list of pixels")
    .addHelpText(
      "after",
      examples(
        "wayout trace photo.jpg -o solved.png",
        "wayout trace round.png --from 310,20 --to 306,306 -o solved.png",
      ),
    )
    .action(run);
}

function parsePixel(text: string): Pixel {
  const [, x, y] = /^[([]? *(-?\d+(?:\.\d+)?) *, *(-?\d+(?:\.\d+)?) *[)\]]?$/.exec(text.trim()) ?? [];
  if (x === undefined)
    throw new InvalidArgumentError("Write a pixel as X,Y, counted from 0 at the top left, as in 310,20.");
  return [Math.floor(Number(x)), Math.floor(Number(y))];
}

async function run(file: string, flags: Flags): Promise<void> {
  const { output, json } = flags;
  if (output !== undefined) {
    if (!/\.png$/i.test(output)) throw new MazeError("bad-option", `The name ${output} must end in .png.`);
    checkOutput(output, [file]);
  }
  try {
    await traceFile(file, flags);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const { code, message } = error;
    setStatus(2);
    if (json) return printJson({ file, error: { code, message } });
    printError(message);
    if (code === "no-start" || code === "no-exit")
      printNote("To click the ends instead, run wayout play and drop the picture on the page.");
  }
}

async function traceFile(file: string, { from, to, output, json }: Flags): Promise<void> {
  const bytes = await readBytes(file);
  showPhase("Reading", bytes.length);
  const [picture, { trace }] = await Promise.all([decodePicture(bytes), import("../../trace/index.js")]);
  const pixels = picture.width * picture.height;
  showPhase("Tracing", pixels);
  const result = trace(picture, { from, to });
  for (const { text, advice } of result.notes) printNote(withFlags(text, advice));
  if (output !== undefined) {
    showPhase("Drawing", pixels);
    const { drawTraceOver } = await import("../../draw/over-picture.js");
    await writeSafely(output, await drawTraceOver(picture, result));
  }
  const { escapable, points } = result;
  setStatus(escapable ? 0 : 1);
  if (json) return printJson({ file, escapable, from: result.from, to: result.to, points });
  await print(`${verdict(result)}\n`);
  if (escapable && output === undefined) printNote("To see the route, give -o solved.png.");
}

function verdict({ escapable, from, to, points }: Trace): string {
  if (!escapable) return `No escape: no route through the maze leads from ${from} to ${to}.`;
  const length = points
    .slice(1)
    .reduce((sum, [x, y], i) => sum + Math.hypot(x - points[i][0], y - points[i][1]), 0);
  return `Escaped from ${from} to ${to}, by a route of ${Math.round(length)} pixels.`;
}
