import type { Command } from "commander";

export function addMouse(program: Command): void {
  program.command("mouse").description("run a micromouse program on many mazes");
}
