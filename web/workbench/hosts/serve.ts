// A worker's end of the line to the page. The learner's code is given no way to reach it.
import { type Job, type Message, MOST_PRINTED, type PythonFiles } from "./messages.js";

/** The worker's script is run as a function with this parameter. See sandbox.ts. */
declare const setup: { port: MessagePort; files: PythonFiles };

/** After this many prints, the rest are sent in bundles, so that a flood cannot keep the page busy. */
const PROMPT_PRINTS = 200;
const BUNDLE_LENGTH = 4000;

export const { files } = setup;
const { port } = setup;

/** What the running job has printed. */
export const output = {
  length: 0,
  count: 0,
  unsent: "",
  write(text: string): number {
    this.unsent += text.slice(0, Math.max(MOST_PRINTED - this.length, 0));
    this.length += text.length;
    if (++this.count < PROMPT_PRINTS || this.unsent.length > BUNDLE_LENGTH) this.flush();
    return this.length;
  },
  flush(): void {
    port.postMessage({ printed: this.unsent } satisfies Message);
    this.unsent = "";
  },
};

export function tell(message: Message): void {
  if (output.unsent) output.flush();
  port.postMessage(message);
}

/** Hands each of the page's jobs to `work`, which must `tell` its result. */
export function serve(work: (job: Job) => unknown): void {
  port.onmessage = ({ data }: MessageEvent<Job>) => {
    Object.assign(output, { length: 0, count: 0 });
    work(data);
  };
  tell({ isReady: true });
}
