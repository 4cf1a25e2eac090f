// The sentences that explain an ending, and how a maze differs from what mms would make of it.
import { micromouseEnds } from "../formats/shared/conventions.js";
import { type Cell, cellName } from "../maze/direction.js";
import { show } from "../maze/error.js";
import { gridOf } from "../maze/grid-of.js";
import type { Maze } from "../maze/maze.js";
import type { Result } from "./result.js";
import { COMMAND_NAMES } from "./simulate.js";
import { STAT_TEXTS } from "./stats.js";
import type { Tally } from "./tally.js";

/** The command that a stray line seems to be a slip for, judged by its first word. */
export function intendedCommand(line: string): string | undefined {
  const [word] = line.trim().toLowerCase().split(/\s/, 1);
  const slips = COMMAND_NAMES.map((name) => editDistance(word.slice(0, 40), name.toLowerCase()));
  const fewest = Math.min(...slips);
  return fewest <= 2 ? COMMAND_NAMES[slips.indexOf(fewest)] : undefined;
}

/** How many letters must be added, dropped or changed to turn one word into the other. */
function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + Number(a[i] !== b[j])));
    }
    above = row;
  }
  return above[b.length];
}

export function waitingMessage(line: string, hasLineEnd: boolean): string {
  const waiting = `The program was waiting for a reply to ${show(line)}`;
  if (!hasLineEnd) return `${waiting}, but a command only runs once its line ends. Write a newline after it.`;
  return `${waiting}, which is not a command and so gets none. ${adviceFor(line)}`;
}

function adviceFor(line: string): string {
  const command = intendedCommand(line);
  if (!command) return "Standard output is only for commands, so write everything else to standard error.";
  if (line.trim().split(/\s/, 1)[0] !== command) return `Did you mean ${command}?`;
  if (command === "getStat") return `The statistics are ${[...STAT_TEXTS.keys()].join(", ")}.`;
  const takesNumber = /^(wall|move)/.test(command);
  return `${command} takes ${takesNumber ? "at most one number, after a space" : "no argument"}.`;
}

const STUCK = "The mouse seems to be stuck";

export const seemsStuck = ({ message }: Result): boolean => message.includes(STUCK);

export function outOfCommandsMessage({ commands, explored, state }: Tally): string {
  const stopped = `The program was stopped at the limit of ${commands} commands.`;
  const lastNewCell = [...explored.values()].at(-1) ?? 0;
  return state.stats.best || lastNewCell > commands / 2
    ? stopped
    : `${stopped} ${STUCK}, because it entered no new cell after command ${lastNewCell}.`;
}

export function enoughRunsMessage(runs: number): string {
  return `The program was ended after ${runs === 1 ? "its first run" : `${runs} runs`} to the goal.`;
}

/** Which of the limits on time a program passed. */
export interface Timeout {
  kind: keyof typeof TIME_KINDS;
  seconds: number;
}

const TIME_KINDS = { processor: "of processor time", clock: "by the clock", idle: "in which it did nothing" };

export function outOfTimeMessage({ kind, seconds }: Timeout, hasWritten: boolean): string {
  const time = `${Number(seconds.toPrecision(12))} ${seconds === 1 ? "second" : "seconds"}`;
  const stopped = `The program was stopped after ${time} ${TIME_KINDS[kind]}`;
  return hasWritten
    ? `${stopped}.`
    : `${stopped}, and had not sent a command. Does it flush standard output after each one?`;
}

const GOAL_NOTE =
  "The goal is not the centre of the maze. mms always uses the centre, so a mouse that was written for mms may aim there.";
const START_NOTE = "The start that was given is not used. As in mms, the mouse starts at the bottom left.";

export function notesOn(maze: Maze): string[] {
  const usual = micromouseEnds(gridOf(maze));
  const differ = (a: readonly Cell[], b: readonly Cell[]): boolean =>
    a.map(cellName).join() !== b.map(cellName).join();
  return [
    ...(differ(maze.exits, usual.exits) ? [GOAL_NOTE] : []),
    ...(maze.start && differ([maze.start], [usual.start]) ? [START_NOTE] : []),
  ];
}
