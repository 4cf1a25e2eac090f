import { type Failure, failureOf } from "./failure.js";
import { jobs } from "./jobs.js";

export type Jobs = typeof jobs;
export type Request = { job: keyof Jobs; args: unknown[] };
export type Reply = { result: unknown } | Failure;

async function answer({ job, args }: Request): Promise<void> {
  try {
    const result = await (jobs[job] as (...args: unknown[]) => unknown)(...args);
    postMessage({ result } satisfies Reply, { transfer: buffersIn(result) });
  } catch (error) {
    postMessage(failureOf(error));
  }
}

/** Every array in a result is made for it, so it can be handed over rather than copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === "object" && !Array.isArray(value)
    ? Object.values(value).flatMap(buffersIn)
    : [];
}

// One job at a time, so that replies come in the order of their requests.
let latest = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Request>) => {
  latest = latest.then(() => answer(data));
});
