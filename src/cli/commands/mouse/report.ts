// The table of results, and what follows it.
import { show } from "../../../maze/error.js";
import {
  type Ending,
  isMissed,
  isStopped,
  type Result,
  timesPar,
  worstFirst,
} from "../../../mouse/result.js";
import { seemsStuck } from "../../../mouse/wording.js";
import { count, printable, printableName } from "../../terminal.js";
import { someOf } from "./courses.js";

export interface Row {
  name: string;
  result: Result;
}

const WORST_COUNT = 5;

/** The headings of the figures. Each is as wide as its column. */
const FIGURES = ["  Score", "   Best", "    Par", "Runs", "Crashes", "Explored"];

const ADVICE: Partial<Record<Ending, string>> = {
  "enough runs": "To allow more runs, give --runs.",
  "out of commands": "To allow more commands, give --command-limit.",
  "out of time": "To allow more time, give --time-limit.",
};

/** The columns are sized by the names alone, so that each row can be printed as soon as it is known. */
export class Table {
  readonly #nameWidth: number;

  constructor(names: readonly string[]) {
    this.#nameWidth = names.reduce((widest, name) => Math.max(widest, printableName(name).length), 4);
  }

  get heading(): string {
    return this.#line("Maze", "Goal", FIGURES, "Ending");
  }

  row({ name, result }: Row): string {
    const { escapable, reached, score, best, par, runs, crashes, explored, ending } = result;
    const goal = reached ? "reached" : escapable ? "MISSED" : "unreachable";
    const figures = [
      !escapable ? "-" : isStopped(result) ? "stopped" : score.toFixed(2),
      ...[best, par].map((points) => points?.toFixed(2) ?? "-"),
      ...[runs, crashes, explored].map(String),
    ];
    return this.#line(printableName(name), goal, figures, ending);
  }

  #line(name: string, goal: string, figures: readonly string[], ending: string): string {
    const aligned = figures.map((figure, at) => figure.padStart(FIGURES[at].length)).join("  ");
    return `${name.padEnd(this.#nameWidth)}  ${goal.padEnd(11)} ${aligned}  ${ending}\n`;
  }
}

/** The mazes that no mouse could solve are named, and count for nothing else. */
export function summary(rows: readonly Row[]): string {
  const fair = rows.filter(({ result }) => result.escapable);
  const unfair = rows.filter(({ result }) => !result.escapable).map(({ name }) => name);
  const paragraphs = [
    ...explanations(fair),
    strayLines(fair),
    worst(fair),
    [
      ...totals(fair.map(({ result }) => result)),
      ...(unfair.length > 0 ? [`Not counted, because no route leads to the goal: ${someOf(unfair)}.`] : []),
    ],
  ];
  return paragraphs.map((lines) => (lines.length > 0 ? `\n${printable(lines.join("\n"))}\n` : "")).join("");
}

/** For each way of ending other than a clean exit, what happened in the worst such maze. */
function explanations(rows: readonly Row[]): string[][] {
  const sorted = sortedRows(rows).filter(({ result }) => result.ending !== "exited" || result.commands === 0);
  return [...new Set(sorted.map(({ result }) => result.ending))].map((ending) => {
    const [{ name, result }, ...others] = sorted.filter((row) => row.result.ending === ending);
    const { message, log, commands } = result;
    // More commands do not help a mouse that is stuck, or one that has reached the goal and never exits.
    const needsMore =
      commands > 0 && !seemsStuck(result) && (isMissed(result) || ending !== "out of commands");
    const advice = needsMore ? ADVICE[ending] : undefined;
    const alike = others.length > 0 ? `, and ${others.length} more with the ending "${ending}"` : "";
    return [
      `In ${printableName(name)}${alike}:`,
      log ? `  ${message} Its log ends:` : `  ${message}`,
      ...(log ? log.split("\n").map((line) => `    ${line.replaceAll("\t", "    ")}`) : []),
      ...(advice ? [`  ${advice}`] : []),
    ];
  });
}

function strayLines(rows: readonly Row[]): string[] {
  // A line that the program waited on has been explained already.
  const chatty = rows.filter(({ result }) => result.strayLines > (result.ending === "waiting" ? 1 : 0));
  if (chatty.length === 0) return [];
  const example = show(chatty[0].result.firstStrayLine);
  return [
    `In ${count(chatty.length, "maze")} the program wrote lines that are not commands, such as ${example}.`,
    "As in mms, they were ignored. A log belongs on standard error.",
  ];
}

function worst(rows: readonly Row[]): string[] {
  if (rows.length < 2 || !rows.some(({ result }) => result.reached)) return [];
  const shown = sortedRows(rows).slice(0, WORST_COUNT);
  const width = Math.max(...shown.map(({ name }) => printableName(name).length));
  const lines = shown.map(({ name, result }) => {
    const against = isStopped(result) ? "stopped by a limit" : `${timesPar(result).toFixed(2)} times par`;
    const how = result.reached ? against : "missed the goal";
    return `  ${printableName(name).padEnd(width)}  ${how}`;
  });
  return ["Worst against par:", ...lines];
}

function totals(results: readonly Result[]): string[] {
  if (results.length === 0) return [];
  const reached = results.filter((result) => result.reached);
  const crashes = results.reduce((sum, result) => sum + result.crashes, 0);
  const crashCount = `${crashes} ${crashes === 1 ? "crash" : "crashes"}`;
  const stopped = results.filter(isStopped).length;
  return [
    `Reached the goal in ${reached.length} of ${count(results.length, "maze")}, with ${crashCount}.`,
    ...(stopped > 0 ? [`A limit stopped it in ${count(stopped, "maze")}, where it has no final score.`] : []),
    ...averages(reached.filter((result) => !isStopped(result))),
  ];
}

function averages(finished: readonly Result[]): string[] {
  if (finished.length < 2) return [];
  const mean = (figure: "score" | "best" | "par" | "explored", digits: number): string =>
    (finished.reduce((sum, result) => sum + (result[figure] ?? 0), 0) / finished.length).toFixed(digits);
  return [
    `In the ${finished.length} mazes that it finished, it scored ${mean("score", 2)} on average, against a par of ${mean("par", 2)}.`,
    `Its best run there cost ${mean("best", 2)} on average, and it explored ${mean("explored", 0)} cells.`,
  ];
}

function sortedRows(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => worstFirst(a.result, b.result));
}
