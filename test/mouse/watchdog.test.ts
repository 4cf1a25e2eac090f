import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Watchdog } from "../../src/node/mouse/watchdog.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Watches a program that gets `share` of a processor, and gives the verdict and the second at which it came. */
function watch({ limit = 10, share = 0, line = undefined, writes = false, wakes = false }) {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  let outcome = null;
  const watchdog = new Watchdog(limit, {
    processorSeconds: () => (share === null ? undefined : share * elapsed()),
    unanswered: () => line,
    sendReply: () => wakes && watchdog.allows(),
    stop(verdict) {
      outcome ??= [verdict.kind ?? verdict, Math.floor(elapsed())];
      watchdog.cancel();
    },
  });
  if (writes) setInterval(() => watchdog.allows(), 100);
  vi.advanceTimersByTime(200_000);
  return outcome;
}

test.each([
  ["works flat out", { share: 1 }, ["processor", 10]],
  ["gets a fifth of a busy machine", { share: 0.2 }, ["processor", 50]],
  ["works on two processors", { share: 2, writes: true }, ["processor", 5]],
  ["sleeps between its commands", { writes: true }, ["clock", 100]],
  ["does nothing", {}, ["idle", 10]],
  ["does nothing while its runtime ticks over", { share: 0.002 }, ["idle", 10]],
  ["does nothing under a low limit", { limit: 3 }, ["idle", 10]],
  ["does nothing under a high limit", { limit: 30 }, ["idle", 30]],
  ["runs where processor time is unknown", { share: null, writes: true }, ["clock", 10]],
  ["is idle after a misspelt command", { line: "wallfront" }, ["waiting", 2]],
  ["works on after what looks like one", { line: "wallfront", share: 0.2 }, ["processor", 51]],
  ["is woken by a reply to its message", { line: "Which way?", wakes: true }, ["waiting", 10]],
  ["sleeps through a reply to its message", { line: "Done!" }, ["idle", 11]],
  ["keeps printing messages", { line: "Thinking", share: 1, writes: true, wakes: true }, ["processor", 10]],
])("a program that %s", (_, program, expected) => {
  expect(watch(program)).toEqual(expected);
});
