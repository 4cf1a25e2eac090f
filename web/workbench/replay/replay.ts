// Plays a recorded call: for each step, the line, the words, the variables, the prints and the drawing on the maze.
import type { Reply, Task } from "../../../src/grade/host.js";
import type { Maze } from "../../../src/maze/maze.js";
import type { Board } from "../../shared/board.js";
import { element, figure, input, setText } from "../../shared/dom.js";
import { Player } from "../../shared/player/player.js";
import type { Scene } from "../../shared/stage/scene.js";
import type { LineMark } from "../code-editor.js";
import type { Recording } from "../hosts/recording.js";
import { showOutput } from "../output.js";
import type { Status } from "../status.js";
import { type Ending, endingOf } from "./ending.js";
import { narrate } from "./narration.js";
import { type Drawn, sceneOf } from "./paint.js";
import { Panel, textOf } from "./panel.js";
import { namedPairs, placeOf } from "./places.js";
import { isTrail, type Role, survey } from "./roles.js";
import { type OpenCall, Timeline } from "./timeline.js";
import { type Scope, scopesAt } from "./variables.js";

export interface Recorded {
  recording: Recording;
  reply: Reply;
  printed: string;
  task: Task;
  maze: Maze;
  board: Board;
  /** The time limit that the call had. */
  seconds: number;
}

interface Loaded extends Recorded {
  timeline: Timeline;
  roles: Map<string, Role>;
  ending: Ending;
}

/** At the first speed, a replay takes about this long. */
const USUAL_SECONDS = 45;
/** A recursive search keeps its path in the call stack, so that is drawn like a variable. */
const STACK = { name: "the call stack", role: { kind: "trail", rank: 0 } } as const;

export class Replay {
  readonly player: Player;
  readonly #panel: Panel;
  readonly #onChange: () => void;
  #loaded: Loaded | undefined;
  /** Which call's variables are on show, counting outwards from the innermost. */
  #depth = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#panel = new Panel(onChange);
    this.player = new Player(element("player"), () => {
      this.#depth = 0;
      onChange();
    });
    element("stack-switch").append(this.#panel.switchFor(STACK.name, STACK.role));
    input("is-xy").addEventListener("change", onChange);
  }

  /** The board that the recording was made on, if there is a recording. */
  get board(): Board | undefined {
    return this.#loaded?.board;
  }

  load(recorded: Recorded): void {
    const { recording, board, maze, task, reply, seconds } = recorded;
    const timeline = new Timeline(recording, board);
    const { roles, isXY } = survey(timeline);
    const ending = endingOf(maze, task, reply, seconds);
    this.#loaded = { ...recorded, timeline, roles, ending };
    this.#depth = 0;
    this.#panel.reset(timeline.deepestStack());
    input("is-xy").checked = isXY;
    const kept = `Only the first ${figure(recording.steps.length)} steps were recorded. The last step shows how the call ended.`;
    setText("cut-note", recording.isCut ? kept : "");
    const lastStep = recording.steps.length + ending.length - 1;
    this.player.load(lastStep, Math.min(Math.max(lastStep / USUAL_SECONDS, 2), 32));
    this.#setShown(true);
  }

  clear(): void {
    if (!this.#loaded) return;
    this.#loaded = undefined;
    this.player.load(0);
    showOutput(undefined);
    this.#setShown(false);
  }

  /** Goes on to the next time that a line runs, or round to the first. */
  seekLine(number: number): void {
    const steps = this.#loaded?.recording.steps ?? [];
    const isThere = (at: number): boolean => steps[at].line === number && steps[at].event !== "return";
    const times = [...steps.keys()].filter(isThere);
    if (times.length > 0) this.player.seek(times.find((at) => at > this.player.step) ?? times[0]);
  }

  /** Updates the Steps tab and the output, and returns the rest of what there is to show. */
  render(): { status: Status; scene: Scene; marks: LineMark[] } | undefined {
    if (!this.#loaded) return undefined;
    const { recording, timeline, roles, ending, reply, printed, board } = this.#loaded;
    const step = Math.min(this.player.step, recording.steps.length - 1);
    const end = this.player.step > step ? ending.at(this.player.step - step - 1) : undefined;
    const stack = timeline.stack(step);
    const scopes = this.#scopesAt(this.#loaded, step);
    const isXY = input("is-xy").checked;
    const before = this.#textsAt(this.#loaded, end ? step : Math.max(step - 1, 0));
    this.#panel.showVariables({ timeline, step, scopes, before, roles, isXY });
    this.#panel.showStack(timeline, step, stack, this.#depth, (depth) => {
      this.player.pause();
      this.#depth = depth;
      this.#onChange();
    });
    showOutput(
      printed ? printed.slice(0, end ? Infinity : recording.steps[step].printed) : undefined,
      "Printed so far",
    );

    const trail = trailOf(timeline, step, stack);
    element("stack-switch").hidden = trail.length === 0;
    const variables = scopes.flatMap((scope) => scope.variables);
    const drawn = [...trail, ...variables.map((each) => ({ ...each, role: roles.get(each.name) }))].filter(
      (each): each is Drawn => Boolean(each.role && each.shape) && !this.#panel.switchedOff.has(each.name),
    );
    const { event, reads } = recording.steps[step];
    if (!end) {
      const kind = event === "raise" ? "fault" : "now";
      const lines = new Set(stack.slice(this.#depth).map(({ line }) => line));
      const marks = [...lines].map(
        (number, at): LineMark => ({ number, kind: at + this.#depth === 0 ? kind : "caller" }),
      );
      return { status: narrate(timeline, step), scene: sceneOf(board, drawn, reads, isXY), marks };
    }
    const isReturned = reply.kind === "returned";
    const background = sceneOf(
      board,
      end.scene.path ? drawn.filter(({ role }) => role.kind === "area") : drawn,
      [],
      isXY,
    );
    const line = isReturned ? undefined : reply.line;
    const marks: LineMark[] = line ? [{ number: line.number, kind: "fault", note: end.status.detail }] : [];
    return { status: end.status, scene: { ...background, ...end.scene }, marks };
  }

  #scopesAt({ timeline, roles }: Loaded, step: number): Scope[] {
    const [token] = [...roles].find(([, { kind }]) => kind === "cell") ?? [];
    const stack = timeline.stack(step);
    return scopesAt(timeline, step, stack.slice(Math.min(this.#depth, stack.length - 1)), token);
  }

  #textsAt(loaded: Loaded, step: number): Map<string, string> {
    const variables = this.#scopesAt(loaded, step).flatMap((scope) => scope.variables);
    return new Map(variables.map((each) => [each.name, textOf(loaded.timeline, each, step)]));
  }

  #setShown(isShown: boolean): void {
    element("no-steps").hidden = isShown;
    element("step-details").hidden = !isShown;
    document.body.classList.toggle("replaying", isShown);
  }
}

/** The cells of the open calls of a function that calls itself, if they make a path from the start. */
function trailOf(timeline: Timeline, step: number, stack: readonly OpenCall[]): Drawn[] {
  const name = stack.find((call, at) =>
    stack.slice(at + 1, at + 3).some((other) => other.name === call.name),
  )?.name;
  const entries = stack
    .filter((call) => call.name === name)
    .flatMap(({ id }) => {
      const fields = timeline.fields(id, step);
      return (
        namedPairs(timeline, fields)[0] ??
        fields.flatMap(([, value]) => placeOf(timeline, value, step, false) ?? []).slice(0, 1)
      );
    })
    .reverse();
  return entries.length > 1 && isTrail(entries)
    ? [{ ...STACK, shape: { kind: "cells", entries, isList: true } }]
    : [];
}
