// Plays any recording, be it of a search, a learner's program or a micromouse. The player knows only how
// many steps there are and which one is on show. The page that owns the recording draws that step.
import { button, create, icon, iconButton, setEnabled, setText } from "../dom.js";
import { clamp, count, figure } from "../numbers.js";
import "./player.css";

/** Unless it is told a speed, the player gets through a recording in about this long. */
const USUAL_SECONDS = 15;
/** A frame counts for no more than this, so a tab that was hidden goes on from where it was. */
const LONGEST_FRAME_MILLISECONDS = 250;

export class Player {
  readonly #onChange: () => void;
  readonly #back = [
    iconButton("To the first step", "Home", "first", () => this.seek(0)),
    iconButton("Step back", "←", "west", () => this.seek(this.#step - 1)),
  ];
  readonly #forward = [
    iconButton("Step forward", "→", "east", () => this.seek(this.#step + 1)),
    iconButton("To the last step", "End", "last", () => this.seek(Infinity)),
  ];
  readonly #toggle = button(() => this.toggle(), { className: "primary", title: "Play or pause (Space)" });
  readonly #scrub = slider("Step");
  /** Its value is the power of two that gives the steps a second. */
  readonly #speed = slider("Speed");
  #step = 0;
  #lastStep = 0;
  /** The pending animation frame, while it plays. */
  #animation: number | undefined;

  /** Adds the controls to `container`. `onChange` is called when the step changes, or play starts or stops. */
  constructor(container: HTMLElement, onChange: () => void) {
    this.#onChange = onChange;
    container.classList.add("player");
    container.append(
      create("div.row.transport", ...this.#back, this.#toggle, ...this.#forward),
      create("div.sliders", ...this.#scrub.parts, ...this.#speed.parts),
    );
    this.#scrub.input.addEventListener("input", () => this.seek(this.#scrub.input.valueAsNumber));
    this.#speed.input.addEventListener("input", () => this.#render());
    this.load(0);
  }

  /** The step on show, from 0 to `lastStep`. */
  get step(): number {
    return this.#step;
  }

  get lastStep(): number {
    return this.#lastStep;
  }

  get isPlaying(): boolean {
    return this.#animation !== undefined;
  }

  /** In steps a second. */
  get speed(): number {
    return 2 ** this.#speed.input.valueAsNumber;
  }

  /**
   * Takes a new recording, paused on its step 0, without calling `onChange`. `load(0)` empties the player.
   * The speed is rounded to a power of two.
   */
  load(lastStep: number, speed: number = Math.max(lastStep / USUAL_SECONDS, 4)): void {
    this.#stop();
    this.#step = 0;
    this.#lastStep = lastStep;
    const power = Math.round(Math.log2(speed));
    const max = Math.max(Math.ceil(Math.log2(lastStep)), power, 8);
    Object.assign(this.#speed.input, { max, value: power });
    this.#render();
  }

  /** Gives the keyboard to the Play button, so that Space plays whichever button was pressed before. */
  focus(): void {
    this.#toggle.focus({ preventScroll: true });
  }

  /** At the last step, it starts again from the first. */
  play(): void {
    if (this.isPlaying || this.#lastStep === 0) return;
    if (this.#step === this.#lastStep) this.#step = 0;
    let position = this.#step;
    let before: number | undefined;
    const advance = (now: number): void => {
      position += (Math.min(now - (before ?? now), LONGEST_FRAME_MILLISECONDS) / 1000) * this.speed;
      before = now;
      const step = Math.min(Math.floor(position), this.#lastStep);
      this.#animation = step < this.#lastStep ? requestAnimationFrame(advance) : undefined;
      if (step !== this.#step) this.#show(step);
    };
    this.#animation = requestAnimationFrame(advance);
    this.#show(this.#step);
  }

  pause(): void {
    if (this.isPlaying) this.seek(this.#step);
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** Pauses on a step, or on the nearest one that there is. */
  seek(step: number): void {
    this.#stop();
    this.#show(clamp(step, 0, this.#lastStep));
  }

  /** Takes Space, Home, End and the left and right arrows. Returns whether the key was one of them. */
  onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: this.#step - 1,
      ArrowRight: this.#step + 1,
      Home: 0,
      End: this.#lastStep,
    };
    const step = steps[key];
    if (step !== undefined && !shiftKey) this.seek(step);
    else if (key === " ") this.toggle();
    else return false;
    return true;
  }

  #stop(): void {
    if (this.#animation !== undefined) cancelAnimationFrame(this.#animation);
    this.#animation = undefined;
  }

  #show(step: number): void {
    this.#step = step;
    this.#render();
    this.#onChange();
  }

  #render(): void {
    const { step, lastStep, speed } = this;
    const label = this.isPlaying ? "Pause" : "Play";
    if (this.#toggle.textContent !== label)
      this.#toggle.replaceChildren(icon(this.isPlaying ? "pause" : "play"), label);
    setEnabled(this.#toggle, lastStep > 0);
    for (const each of this.#back) setEnabled(each, step > 0);
    for (const each of this.#forward) setEnabled(each, step < lastStep);
    Object.assign(this.#scrub.input, { max: lastStep, value: step });
    setText(this.#scrub.value, `${figure(step)} of ${figure(lastStep)}`);
    // Room for the longest count, or the slider would shrink under the pointer.
    this.#scrub.value.style.minWidth = `${2 * figure(lastStep).length + 2}ch`;
    setText(this.#speed.value, `${figure(speed)} a second`);
    this.#speed.input.ariaValueText = `${count(speed, "step")} a second`;
  }
}

function slider(name: string): { input: HTMLInputElement; value: HTMLElement; parts: HTMLElement[] } {
  const input = create("input", { type: "range", min: "0", ariaLabel: name });
  const value = create("span.value");
  return { input, value, parts: [create("span", name), input, value] };
}
