// The page's side of the worker. Replies come in order, so each is about the maze that is then on show.
import { element } from "./dom.js";
import type { Jobs, Reply, Request } from "./worker/main.js";
import InlineWorker from "./worker/main.ts?worker&inline";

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
    error: "This browser does not let the page start its worker. Open the file in a tab of its own.",
  };
  while (waiting.length > 0) settle(failure);
});

/** Runs a job of worker/jobs.ts. If it fails, the error's message is fit to show. */
export function ask<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  return new Promise((resolve, reject) => {
    waiting.push((reply) =>
      "error" in reply
        ? reject(new Error(reply.error))
        : resolve(reply.result as Awaited<ReturnType<Jobs[Job]>>),
    );
    element("busy").hidden = false;
    if (failure) settle(failure);
    else worker.postMessage({ job, args } satisfies Request);
  });
}
