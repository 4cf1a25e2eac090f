// The page that `wayout mouse --replay` writes. The command puts the runs in its #embedded-replays element.
import { cellAt } from "../../src/maze/grid.js";
import { isMissed, isStopped, timesPar } from "../../src/mouse/result.js";
import { costOf, scoreOf } from "../../src/mouse/stats.js";
import type { Replay } from "../../src/mouse/transcript.js";
import { cellIndex } from "../../src/mouse/world.js";
import { button, element, embedded, input, onChange, setText } from "../shared/dom.js";
import { clamp, figure } from "../shared/numbers.js";
import { Player } from "../shared/player/player.js";
import { Stage } from "../shared/stage/stage.js";
import { addViewControls } from "../shared/stage/view-controls.js";
import { showStatus } from "../shared/status.js";
import { describeStep, outcomeOf, verdictOf } from "./describe.js";
import { showLog } from "./log.js";
import { momentsOf, nextMove } from "./moments.js";
import { sceneOf } from "./picture.js";
import { type LogLine, Run } from "./run.js";

const CUT_SHORT = "The program wrote too much to keep, so the replay stops before the run did.";

class ReplayPage {
  readonly #stage = new Stage();
  readonly #player = new Player(element("player"), () => this.#render());
  #run!: Run;
  /** The log without the commands. */
  #ownLog: LogLine[] = [];
  #moments: { step: number; button: HTMLElement }[] = [];

  constructor(replays: readonly Replay[]) {
    const mazes = element<HTMLSelectElement>("mazes");
    mazes.append(...replays.map((replay) => new Option(`${replay.name}: ${outcomeOf(replay.result)}`)));
    // Someone who chose a maze with the pointer expects Space and the arrows to go on working the player.
    let wasClicked = false;
    for (const type of ["pointerdown", "keydown"]) {
      mazes.addEventListener(type, () => {
        wasClicked = type === "pointerdown";
      });
    }
    mazes.addEventListener("change", () => {
      if (wasClicked) mazes.blur();
      const replay = replays[mazes.selectedIndex];
      history.replaceState(null, "", `#${new URLSearchParams({ maze: replay.name })}`);
      this.#open(replay);
    });
    for (const id of ["show-unseen", "show-drawing", "show-par", "show-commands"])
      onChange(id, () => this.#render());
    for (const id of ["run", "log-card"]) element(id).hidden = false;
    addViewControls(this.#stage.camera, (event) => this.#player.onKey(event) || this.#useMoveKey(event));
    // The address names the maze, so a reload comes back to it, even after another run has changed the order.
    const named = new URLSearchParams(location.hash.slice(1)).get("maze");
    mazes.selectedIndex = Math.max(
      replays.findIndex(({ name }) => name === named),
      0,
    );
    this.#open(replays[mazes.selectedIndex]);
  }

  /** A run opens on its last step, which shows at a glance how far the mouse got. */
  #open(replay: Replay): void {
    const { name, result, notes, isCutShort } = replay;
    const run = new Run(replay);
    this.#run = run;
    this.#ownLog = run.log.filter(({ kind }) => kind === "log" || kind === "stray");
    this.#moments = momentsOf(run).map(({ name, step, isFault }) => ({
      step,
      button: button(() => this.#player.seek(step), name, { className: isFault ? "fault" : "" }),
    }));
    element("moments").replaceChildren(...this.#moments.map((moment) => moment.button));

    document.title = `${name} · wayout mouse`;
    showStatus({
      title: verdictOf(result),
      detail: [result.message, ...notes, ...(isCutShort ? [CUT_SHORT] : [])].join(" "),
      tone: isMissed(result) ? "bad" : timesPar(result) > 0 ? "good" : undefined,
    });
    setText("par", result.par?.toFixed(2) ?? "none");

    const lastStep = run.steps.length - 1;
    this.#player.load(lastStep, clamp(lastStep / 30, 8, 128));
    this.#player.seek(lastStep);
  }

  #useMoveKey({ key }: KeyboardEvent): boolean {
    if (key !== "," && key !== ".") return false;
    this.#player.seek(nextMove(this.#run, this.#player.step, key === "." ? 1 : -1));
    return true;
  }

  #render(): void {
    const run = this.#run;
    const { step } = this.#player;
    const { state, crashes, explored } = run.steps[step];
    const isOn = (name: string): boolean => input(`show-${name}`).checked;
    this.#stage.show(
      run.board,
      sceneOf(run, step, { unseen: isOn("unseen"), drawing: isOn("drawing"), par: isOn("par") }),
    );
    this.#stage.camera.reveal(cellAt(run.board, cellIndex(run.world, state.pose)));
    setText("now", describeStep(run.steps[step]));
    const { result, isCutShort } = run.replay;
    const isFinal = step === this.#player.lastStep && !isStopped(result) && !isCutShort;
    setText("score-name", isFinal ? "Score" : "Score so far");
    setText("score", scoreOf(state.stats).toFixed(2));
    setText("best", state.stats.best ? costOf(state.stats.best).toFixed(2) : "none");
    setText("runs", figure(state.stats.runs));
    setText("explored", figure(explored));
    setText("crashes", figure(crashes));
    for (const moment of this.#moments) moment.button.ariaCurrent = String(moment.step === step);
    showLog(element("log"), isOn("commands") ? run.log : this.#ownLog, step);
  }
}

const replays = embedded<Replay[]>("embedded-replays");
if (replays) new ReplayPage(replays);
else for (const id of ["mazes", "stage-bar"]) element(id).hidden = true;
