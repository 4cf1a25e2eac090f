import { DIRECTIONS, type Direction } from "../maze/direction.js";
import { MazeError, show } from "../maze/error.js";
import { checkLimit, LIMITS } from "../maze/limits.js";

const FORMS = 'Write words (east south), letters (ES), runs (3 east, 2 south) or a list (["east", "south"])';
/** A word, a number, or any other character that is not punctuation of a list. */
const TOKENS = /[a-z]+|\d+|[^\s,;'"‘’“”[\]()]/giu;

/** Reads a route from words in any case, letters, runs, or a JSON or Python list. */
export function parseRoute(text: string): Direction[] {
  if (typeof text !== "string") throw new MazeError("bad-route", `The route is ${show(text)}, not text.`);
  if (text.length > LIMITS.routeSteps)
    checkLimit(countWords(text), LIMITS.routeSteps, "steps or more", "The route");
  // Counting first refuses "9999999999 east" before any list is built.
  let steps = 0;
  readRuns(text, (_, count) => {
    steps += count;
    checkLimit(steps, LIMITS.routeSteps, "steps or more", "The route");
  });
  if (steps === 0 && !/^\s*(\[\s*\]|\(\s*\))\s*$/.test(text)) {
    throw new MazeError("bad-route", `The route has no steps. ${FORMS}, or [] for none.`);
  }
  const route = new Array<Direction>(steps);
  let filled = 0;
  readRuns(text, (direction, count) => {
    for (const end = filled + count; filled < end; filled++) route[filled] = direction;
  });
  return route;
}

/** Many times quicker than reading the words, so that a huge list is refused at once. */
function countWords(text: string): number {
  let words = 0;
  for (let at = 0, wasLetter = false; at < text.length; at++) {
    const code = text.charCodeAt(at) | 32;
    const isLetter = code >= 97 && code <= 122;
    if (isLetter && !wasLetter) words++;
    wasLetter = isLetter;
  }
  return words;
}

function readRuns(text: string, onRun: (direction: Direction, count: number) => void): void {
  let count: RegExpExecArray | undefined;
  for (const token of text.matchAll(TOKENS)) {
    const word = token[0].toLowerCase();
    if (/^\d/.test(word) && !count) {
      count = token;
      continue;
    }
    // A count that stands apart from its direction, as in "east 3, south", would be read the wrong way round.
    if (count && text.slice(count.index + count[0].length, token.index).trim()) throw unreadable(text, count);
    const repeat = count ? Number(count[0]) : 1;
    if (DIRECTIONS.includes(word as Direction)) onRun(word as Direction, repeat);
    else if (/[^nesw]/.test(word)) throw unreadable(text, token);
    else
      for (let i = 0; i < word.length; i++) onRun(DIRECTIONS["nesw".indexOf(word[i])], i === 0 ? repeat : 1);
    count = undefined;
  }
  if (count) throw unreadable(text, count);
}

function unreadable(text: string, token: RegExpExecArray): MazeError {
  let line = 1;
  for (let at = 0; at < token.index; at++) if (text[at] === "\n") line++;
  const where = `line ${line}, character ${token.index - text.lastIndexOf("\n", token.index)}`;
  return new MazeError(
    "bad-route",
    `The route has ${show(token[0])} at ${where}, which is not a step. ${FORMS}.`,
    {
      lines: [line],
    },
  );
}
