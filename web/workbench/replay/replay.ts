// Plays a recorded call: for each step, the line, the words, the variables, the prints and the drawing on the maze.
import { askedOf } from "../../../src/grade/assignment/assignment.js";
import { tileRows } from "../../../src/grade/assignment/spelling.js";
import type { Reply, Task } from "../../../src/grade/host.js";
import { pack } from "../../../src/grade/packed.js";
import type { Voice } from "../../../src/grade/report/voice.js";
import type { SourceFile } from "../../../src/grade/source-file.js";
import type { Maze } from "../../../src/maze/maze.js";
import type { Board } from "../../shared/board.js";
import { element, setText } from "../../shared/dom.js";
import { clamp, figure } from "../../shared/numbers.js";
import { Player } from "../../shared/player/player.js";
import type { Scene } from "../../shared/stage/scene.js";
import type { Status } from "../../shared/status.js";
import type { LineMark } from "../code/editor.js";
import { showOutput } from "../code/output.js";
import type { Recording, Step } from "../hosts/recording.js";
import { sceneOf } from "./drawing/paint.js";
import { type Choices, STACK, Survey } from "./drawing/survey.js";
import { type Ending, endingOf } from "./ending.js";
import { narrate } from "./narration.js";
import { Panel, textOf } from "./panel.js";
import { type OpenCall, Timeline } from "./timeline.js";

export interface Recorded {
  recording: Recording;
  reply: Reply;
  printed: string;
  file: SourceFile;
  voice: Voice;
  task: Task;
  maze: Maze;
  board: Board;
  /** The time limit that the call had. */
  seconds: number;
}

interface Loaded extends Recorded {
  timeline: Timeline;
  survey: Survey;
  ending: Ending;
}

/** At the first speed, a replay takes about this long. */
const USUAL_SECONDS = 45;

export class Replay {
  readonly player: Player;
  readonly #panel: Panel;
  readonly #onChange: () => void;
  #choices: Choices = {};
  #loaded: Loaded | undefined;
  /** Which call's variables are on show, counting outwards from the innermost. */
  #depth = 0;
  /** The step at which the line that holds the mistake first goes wrong. */
  #wrongStep: number | undefined;

  constructor(onChange: () => void, onChoice: (choices: Choices) => void) {
    this.#onChange = onChange;
    this.#panel = new Panel(onChange, (key, order) => {
      this.useChoices({ ...this.#choices, [key]: order });
      onChoice(this.#choices);
      onChange();
    });
    this.player = new Player(element("player"), () => {
      this.#depth = 0;
      onChange();
    });
    element("stack-switch").append(this.#panel.switchFor(STACK.name, STACK.role));
  }

  /** The board that the recording was made on, if there is a recording. */
  get board(): Board | undefined {
    return this.#loaded?.board;
  }

  useChoices(choices: Choices): void {
    this.#choices = choices;
    this.#loaded?.survey.useChoices(choices);
  }

  load(recorded: Recorded): void {
    const { recording, board, file, voice, maze, task, reply, seconds } = recorded;
    const { tiles } = voice.assignment;
    const { directions } = askedOf(voice.assignment, task);
    const symbols = tiles && tileRows(pack(maze), tiles).flat();
    const timeline = new Timeline(recording, board, { file, directions, symbols });
    const survey = new Survey(timeline, this.#choices);
    const ending = endingOf(maze, task, reply, seconds, voice);
    this.#loaded = { ...recorded, timeline, survey, ending };
    this.#depth = 0;
    this.#wrongStep = undefined;
    this.#panel.showTasks(voice.names, task);
    this.#panel.reset(timeline.deepestStack());
    const kept = `Only the first ${figure(recording.steps.length)} steps were recorded. The last step shows how the call ended.`;
    setText("cut-note", recording.isCut ? kept : "");
    const lastStep = recording.steps.length + ending.length - 1;
    this.player.load(lastStep, clamp(lastStep / USUAL_SECONDS, 2, 32));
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

  /** Goes to the time at which a line first goes wrong, counting from 1, if the recording gets that far. */
  seekMistake(line: number, visit: number): void {
    const { steps = [], isCut = false } = this.#loaded?.recording ?? {};
    const times = steps.filter((step) => step.event === "line" && step.line === line);
    // The turns of a comprehension are visits that share one step.
    const nearest = times.findLast((step) => (step.visit ?? 0) <= visit)?.visit;
    const wanted = times.find((step) => step.visit === nearest);
    if (!wanted || (isCut && nearest !== visit)) return;
    this.#wrongStep = steps.indexOf(wanted);
    this.player.seek(this.#wrongStep);
  }

  /** Updates the Steps tab and the output, and returns the rest of what there is to show. */
  render(): { status: Status; scene: Scene; marks: LineMark[] } | undefined {
    if (!this.#loaded) return undefined;
    const { recording, timeline, survey, ending, reply, printed, board } = this.#loaded;
    const step = Math.min(this.player.step, recording.steps.length - 1);
    const end = this.player.step > step ? ending.at(this.player.step - step - 1) : undefined;
    const stack = timeline.stack(step);
    const scopes = survey.scopesAt(step, this.#depth);
    const before = this.#textsAt(this.#loaded, end ? step : Math.max(step - 1, 0));
    this.#panel.showVariables({ timeline, step, scopes, before, survey });
    this.#panel.showStack(timeline, step, stack, this.#depth, (depth) => {
      this.player.pause();
      this.#depth = depth;
      this.#onChange();
    });
    showOutput(
      printed ? printed.slice(0, end ? Infinity : recording.steps[step].printed) : undefined,
      "Printed so far",
    );

    const all = survey.drawnAt(step, scopes);
    element("stack-switch").hidden = !all.some(({ name }) => name === STACK.name);
    const drawn = all.filter(({ name }) => !this.#panel.switchedOff.has(name));
    if (!end) {
      const marks = this.#marksAt(stack, recording.steps[step]);
      const status = narrate(timeline, step);
      const title = `Line ${recording.steps[step].line} first goes wrong here`;
      return {
        status: step === this.#wrongStep ? { ...status, title, tone: "bad" } : status,
        scene: sceneOf(board, drawn, timeline.reads(step)),
        marks,
      };
    }
    const behind = end.scene.path ? drawn.filter(({ role }) => role.kind === "area") : drawn;
    const line = reply.kind === "returned" ? undefined : reply.line;
    const marks: LineMark[] = line ? [{ number: line.number, kind: "fault", note: end.status.detail }] : [];
    return { status: end.status, scene: { ...sceneOf(board, behind, []), ...end.scene }, marks };
  }

  /** The line of each open call, from the one whose variables are on show outwards. */
  #marksAt(stack: readonly OpenCall[], { event }: Step): LineMark[] {
    const innermost = event === "raise" ? "fault" : "now";
    const lines = new Set(stack.slice(this.#depth).map(({ line }) => line));
    return [...lines].map((number, at) => ({ number, kind: at + this.#depth === 0 ? innermost : "caller" }));
  }

  #textsAt(loaded: Loaded, step: number): Map<string, string> {
    const variables = loaded.survey.scopesAt(step, this.#depth).flatMap((scope) => scope.variables);
    return new Map(variables.map((each) => [each.name, textOf(loaded.timeline, each, step)]));
  }

  #setShown(isShown: boolean): void {
    element("no-steps").hidden = isShown;
    element("step-details").hidden = !isShown;
    document.body.classList.toggle("replaying", isShown);
  }
}
