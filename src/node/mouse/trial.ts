// Runs a mouse's program once, in one maze, and scores it.
import { once } from "node:events";
import { parOf } from "../../mouse/par.js";
import type { Result } from "../../mouse/result.js";
import { costOf, scoreOf } from "../../mouse/stats.js";
import { Tally } from "../../mouse/tally.js";
import type { Transcript } from "../../mouse/transcript.js";
import type { World } from "../../mouse/world.js";
import { describeEnding } from "../process-tree.js";
import { Conversation, type Limits } from "./conversation.js";
import type { FolderCopy } from "./folder-copy.js";
import { cannotStart, type Program, start } from "./program.js";

/** How long to read on after the program has ended, if something that it started still holds its output open. */
const DRAIN_MILLISECONDS = 2000;

/** What the program wrote goes into `transcript`, if there is one. */
export async function runTrial(
  program: Program,
  folder: FolderCopy,
  world: World,
  limits: Limits,
  transcript?: Transcript,
): Promise<Result> {
  const par = parOf(world);
  const tally = new Tally(world);
  const started = start(program, folder);
  const { tree, input } = started;
  const conversation = new Conversation(started, tally, limits, transcript);
  try {
    const closed = once(tree.child, "close").catch(() => {});
    const exit = await tree.ended;
    conversation.noteExit();
    if (exit.error) throw cannotStart(program, exit.error);
    // Its last lines may still be in the pipes. The timer must not keep wayout running once they are read.
    await Promise.race([closed, once(AbortSignal.timeout(DRAIN_MILLISECONDS), "abort")]);
    const stop = await conversation.finish(exit.status === 0 ? undefined : describeEnding(exit));
    const { state, crashes, explored, commands, strayLines, firstStrayLine } = tally;
    const { best, runs } = state.stats;
    return {
      escapable: par !== null,
      reached: best !== null,
      score: scoreOf(state.stats),
      best: best && costOf(best),
      runs,
      par: par?.score ?? null,
      crashes,
      explored: explored.size,
      commands,
      strayLines,
      firstStrayLine,
      ...stop,
    };
  } finally {
    input.destroy();
    await tree.stop();
  }
}
