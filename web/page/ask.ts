// The page's side of the worker. Replies come in order, so each is about the maze that is then on show.
import type { Advice } from "../../src/maze/advice.js";
import { element } from "../shared/dom.js";
import type { Failure } from "./worker/failure.js";
import type { Jobs, Reply, Request } from "./worker/main.js";
import InlineWorker from "./worker/main.ts?worker&inline";

/** Why a job failed. Its message is fit to show, and names no option: `advice` does that. */
class Refusal extends Error {
  readonly advice: readonly Advice[];

  constructor({ problem, advice = [] }: Failure) {
    super(problem);
    this.advice = advice;
  }
}

/** The ways to try again that came with a failure. */
export const adviceIn = (error: unknown): readonly Advice[] => (error instanceof Refusal ? error.advice : []);

const worker = new InlineWorker();
const waiting: ((reply: Reply) => void)[] = [];
let failure: Reply | undefined;

function settle(reply: Reply): void {
  waiting.shift()?.(reply);
  element("busy").hidden = waiting.length === 0;
}

worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => settle(data));
worker.addEventListener("error", () => {
  failure = {
    problem: "This browser does not let the page start its worker. Open the file in a tab of its own.",
  };
  while (waiting.length > 0) settle(failure);
});

/** Runs a job of worker/jobs.ts. If it fails, the error is a `Refusal`. */
export function ask<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  return new Promise((resolve, reject) => {
    waiting.push((reply) =>
      "problem" in reply
        ? reject(new Refusal(reply))
        : resolve(reply.result as Awaited<ReturnType<Jobs[Job]>>),
    );
    element("busy").hidden = false;
    if (failure) settle(failure);
    else worker.postMessage({ job, args } satisfies Request);
  });
}
