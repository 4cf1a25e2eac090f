import type { Command } from "commander";

export function addTrace(program: Command): void {
  program.command("trace").description("find a route through any picture of a maze");
}
