import { batteryOf } from "../../src/grade/judge/battery.js";
import { thinned } from "./support.js";

export const BATTERY = batteryOf(1, false);

/** Enough for a test that is not about the battery. It has every maze of two cells. */
export const FEW_MAZES = thinned(BATTERY, 8);
