// What `wayout grade` tells the grader about containing solutions, and what it tells the user.
import type { WorkOptions } from "../../../node/solution/grade-work.js";
import { type Layers, layersFor } from "../../../node/solution/launch.js";
import { findPython } from "../../../node/solution/runtime.js";
import { printNote } from "../../terminal.js";
import type { GradeFlags } from "./flags.js";

/** Throws if Python solutions could not be run, or not safely. */
export function checkPython({ python, trust }: GradeFlags): void {
  const runtime = findPython(python);
  if (!trust) layersFor("python", runtime);
}

export function containmentFor({ python, trust }: GradeFlags): WorkOptions {
  const said = new Set<string>();
  const onLaunch = (layers: Layers): void => {
    const line = lineAbout(layers);
    if (!said.has(line)) printNote(line);
    said.add(line);
  };
  return { python, trust, onLaunch };
}

function lineAbout({ kernel, language }: Layers): string {
  if (kernel) return `Solutions are contained by the kernel${language ? " and by their language" : ""}.`;
  if (!language) return "Solutions are not contained: they run with your own rights.";
  const more =
    process.platform === "linux" ? " The kernel's level needs bubblewrap, and the right to use it." : "";
  return `Solutions are contained by their language alone, which stops accidents but not a determined attacker.${more}`;
}
