import type { Command } from "commander";

export function addInit(program: Command): void {
  program.command("init").description("write the starter, its tests and the workbench into a folder");
}
