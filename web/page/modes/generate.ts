// The form that makes a new maze, and the buttons in other tabs that do the same.
import type { GenerateOptions } from "../../../src/generate/generate.js";
import { element, input, numberIn, onClick, onSubmit } from "../../shared/dom.js";
import type { App } from "../app.js";
import { ask } from "../ask.js";
import { attempt } from "../notice.js";

const randomSeed = (): number => Math.floor(Math.random() * 100_000);

export function addGenerating(app: App): void {
  if (innerWidth < 600) for (const id of ["rows", "cols"]) input(id).defaultValue = "11";

  const generate = (seed: number): unknown =>
    attempt("Cannot generate that maze", async () => {
      const texture = input("texture").value as Required<GenerateOptions>["texture"];
      const settings = { rows: numberIn("rows"), cols: numberIn("cols"), loops: numberIn("loops") / 100 };
      app.showOpened(await ask("generate", { ...settings, texture, seed }));
    });
  const startBlank = (rows: number, cols: number): unknown =>
    attempt("Cannot make that maze", async () => {
      app.showOpened(await ask("blank", rows, cols));
      app.setMode("edit");
      element("canvas").focus();
    });

  onSubmit("generate-form", () => generate(input("seed").value ? numberIn("seed") : randomSeed()));
  onClick("new-maze", () => generate(randomSeed()));
  onClick("start-blank", () => {
    if (input("rows").reportValidity() && input("cols").reportValidity())
      startBlank(numberIn("rows"), numberIn("cols"));
  });
  onClick("clear", () => startBlank(app.board.rows, app.board.cols));
}
