// Answers a running program's commands and keeps its log, until it ends or has to be stopped.
import { setImmediate as pendingWork } from "node:timers/promises";
import type { Result } from "../../mouse/result.js";
import type { Tally } from "../../mouse/tally.js";
import type { Transcript } from "../../mouse/transcript.js";
import {
  enoughRunsMessage,
  outOfCommandsMessage,
  outOfTimeMessage,
  waitingMessage,
} from "../../mouse/wording.js";
import { Lines } from "./lines.js";
import type { Started } from "./program.js";
import { type Verdict, Watchdog } from "./watchdog.js";

export interface Limits {
  /** Of processor time. */
  seconds: number;
  /** Only those that reach the goal count. */
  runs: number;
  /** Only commands that get a reply count. */
  commands: number;
}

type Stop = Pick<Result, "ending" | "message" | "line" | "log">;

/** How much of the end of standard error is kept, to explain a failure. */
const LOG_CHARACTERS = 4000;
const LOG_LINES = 12;

export class Conversation {
  readonly #started: Started;
  readonly #tally: Tally;
  readonly #limits: Limits;
  readonly #transcript: Transcript | undefined;
  readonly #watchdog: Watchdog;
  readonly #outputLines = new Lines();
  readonly #logLines = new Lines();
  #logEnd = "";
  /** Set once wayout has stopped the program. */
  #stop: Stop | undefined;

  constructor(started: Started, tally: Tally, limits: Limits, transcript?: Transcript) {
    this.#started = started;
    this.#tally = tally;
    this.#limits = limits;
    this.#transcript = transcript;
    this.#watchdog = new Watchdog(limits.seconds, {
      processorSeconds: () => started.tree.processorSeconds(),
      unanswered: () => this.#unanswered,
      sendReply: () => started.input.end("ack\n"),
      stop: (verdict) => this.#stopWith(this.#explain(verdict)),
    });
    started.log.setEncoding("utf8").on("data", (text: string) => this.#takeLog(text));
    started.output.setEncoding("utf8").on("data", (text: string) => {
      // A log line and the command after it come through two pipes, in either order. A transcript needs the log first.
      if (transcript) setImmediate(() => this.#takeOutput(text));
      else this.#takeOutput(text);
    });
  }

  noteExit(): void {
    this.#watchdog.allows();
    this.#watchdog.cancel();
  }

  /** Call it when the pipes have closed. `failure` tells how the program ended, unless that was with status 0. */
  async finish(failure: string | undefined): Promise<Stop> {
    await pendingWork();
    if (this.#logLines.unfinished) this.#addLog(this.#logLines.unfinished);
    if (this.#stop) return this.#stop;
    const early = this.#tally.commands === 0 ? ", before it had sent a command" : "";
    if (!failure) return { ending: "exited", message: `The program exited${early}.` };
    const lines = this.#logEnd.replaceAll("\r", "").trimEnd().split("\n");
    const log = this.#started.withOwnPaths(lines.slice(-LOG_LINES).join("\n"));
    return { ending: "failed", message: `The program failed with ${failure}${early}.`, log };
  }

  #takeOutput(text: string): void {
    if (this.#stop || !this.#watchdog.allows()) return;
    let replies = "";
    for (const line of this.#outputLines.add(text)) {
      const { reply, event } = this.#tally.take(line);
      this.#transcript?.addOutput(line, event);
      if (reply === undefined) continue;
      replies += `${reply}\n`;
      this.#checkCounts();
      if (this.#stop) return;
    }
    if (replies) this.#started.input.write(replies);
  }

  #checkCounts(): void {
    const { commands, runs } = this.#limits;
    if (this.#tally.state.stats.runs >= runs)
      this.#stopWith({ ending: "enough runs", message: enoughRunsMessage(runs) });
    else if (this.#tally.commands >= commands)
      this.#stopWith({ ending: "out of commands", message: outOfCommandsMessage(this.#tally) });
  }

  #takeLog(text: string): void {
    if (this.#stop || !this.#watchdog.allows()) return;
    this.#logEnd = (this.#logEnd + text).slice(-LOG_CHARACTERS);
    if (this.#transcript) for (const line of this.#logLines.add(text)) this.#addLog(line);
  }

  #addLog(line: string): void {
    this.#transcript?.addLog(this.#started.withOwnPaths(line));
  }

  get #unanswered(): string | undefined {
    return this.#outputLines.unfinished || this.#tally.unanswered;
  }

  #explain(verdict: Verdict): Stop {
    if (verdict !== "waiting")
      return { ending: "out of time", message: outOfTimeMessage(verdict, this.#tally.commands > 0) };
    const line = this.#unanswered ?? "";
    return { ending: "waiting", message: waitingMessage(line, this.#outputLines.unfinished === ""), line };
  }

  #stopWith(stop: Stop): void {
    this.#stop ??= stop;
    this.#watchdog.cancel();
    this.#started.tree.kill();
  }
}
