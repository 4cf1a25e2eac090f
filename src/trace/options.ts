import type { Pixel } from "../draw/picture.js";
import type { Shade } from "../formats/kinds/picture/ink.js";
import type { Advice } from "../maze/advice.js";

export interface TraceOptions {
  /** A pixel, or the colour of a mark. */
  from?: Pixel | string;
  to?: Pixel | string;
  wall?: Shade;
  /** Whether the paper round the walls is floor, as on a map with no outer wall. */
  margin?: "keep" | "cut";
  /** What a faint line, a narrow gap and whatever lies under a wide mark are, where the route has no other way. */
  unclear?: "wall" | "floor";
}

/** The options, with the choice that answers a question. */
export function withTraceSettings(options: TraceOptions, settings: Advice["options"]): TraceOptions {
  const chosen = settings.map(({ name, value = "" }) => [
    name,
    name === "from" || name === "to" ? value.split(",").map(Number) : value,
  ]);
  return { ...options, ...Object.fromEntries(chosen) };
}
