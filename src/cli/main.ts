#!/usr/bin/env node
import { runCommand } from "./program.js";
import { stopForOutput } from "./terminal.js";

process.stdout.on("error", stopForOutput);
// A file that grows past `ulimit -f` is then a write error with a message, and does not kill the command.
process.on("SIGXFSZ", () => {});
// With nowhere left to report to, the results can still be written.
process.stderr.on("error", () => {});

await runCommand(process.argv.slice(2));
