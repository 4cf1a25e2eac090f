import { type Command, InvalidArgumentError, Option } from "commander";
import type { Pixel } from "../../draw/picture.js";
import { decodePicture } from "../../formats/kinds/picture/index.js";
import { withFlags } from "../../maze/advice.js";
import { MazeError } from "../../maze/error.js";
import { checkOutput } from "../../node/keep-solutions.js";
import { readBytes } from "../../node/read-bytes.js";
import { writeSafely } from "../../node/write-safely.js";
import { type TraceOptions, withTraceSettings } from "../../trace/options.js";
import { examples } from "../arguments.js";
import { asking } from "../ask.js";
import { printFailure } from "../maze-input.js";
import { showPhase } from "../progress.js";
import { print, printJson, printNote, setStatus } from "../terminal.js";

interface Flags extends TraceOptions {
  start?: string;
  exit?: string;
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
    .addOption(
      new Option("--start <colour>", "start at the mark of this colour, such as red or #ff0000").conflicts(
        "from",
      ),
    )
    .addOption(new Option("--exit <colour>", "end at the mark of this colour").conflicts("to"))
    .addOption(new Option("--wall <shade>", "which parts are the walls").choices(["dark", "light"]))
    .addOption(
      new Option("--margin <use>", "whether the route may use the paper round the walls").choices([
        "keep",
        "cut",
      ]),
    )
    .addOption(
      new Option("--unclear <role>", "what a narrow gap or a faint line is").choices(["wall", "floor"]),
    )
    .option("-o, --output <file>", "draw the route on the picture, into a .png file")
    .option("--json", "print a line of JSON, with the route as a list of pixels")
    .addHelpText(
      "after",
      examples(
        "wayout trace photo.jpg -o solved.png",
        "wayout trace round.png --from 310,20 --to 306,306 -o solved.png",
        "wayout trace game.png --start yellow --exit blue",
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
    await printFailure(file, error, json);
    if (!json && (error.code === "no-start" || error.code === "no-exit"))
      printNote("To click the ends instead, run wayout play and drop the picture on the page.");
  }
}

async function traceFile(file: string, flags: Flags): Promise<void> {
  const { from = flags.start, to = flags.exit, wall, margin, unclear, output, json } = flags;
  const bytes = await readBytes(file);
  showPhase("Reading", bytes.length);
  const [picture, { lengthOf, trace }] = await Promise.all([
    decodePicture(bytes),
    import("../../trace/index.js"),
  ]);
  const pixels = picture.width * picture.height;
  const result = await asking(flags, async (settings) => {
    showPhase("Tracing", pixels);
    return trace(picture, withTraceSettings({ from, to, wall, margin, unclear }, settings));
  });
  for (const { text, advice } of result.notes) printNote(withFlags(text, advice));
  if (output !== undefined) {
    showPhase("Drawing", pixels);
    const { drawTraceOver } = await import("../../draw/over-picture.js");
    await writeSafely(output, await drawTraceOver(picture, result));
  }
  const { escapable, points } = result;
  setStatus(escapable ? 0 : 1);
  if (json) return printJson({ file, escapable, from: result.from, to: result.to, points });
  const ends = `from ${result.from} to ${result.to}`;
  await print(
    escapable
      ? `Escaped ${ends}, by a route of ${lengthOf(result)} pixels.\n`
      : `No escape: no route through the maze leads ${ends}.\n`,
  );
  if (escapable && output === undefined) printNote("To see the route, give -o solved.png.");
}
