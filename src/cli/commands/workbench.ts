import type { Command } from "commander";

export function addWorkbench(program: Command): void {
  program.command("workbench").description("write, grade and step through a solution in the browser");
}
