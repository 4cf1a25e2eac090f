// The advice that several readers give.
import type { Advice } from "../../maze/advice.js";

/** Options that the user is to fill in, as in `give("start", "exits")`. */
export function give(...names: string[]): Advice {
  return { options: names.map((name) => ({ name })) };
}

/** One option, and the case in which it helps. */
export function giveIf(when: string, name: string, value?: string): Advice {
  return { when, options: [value === undefined ? { name } : { name, value }] };
}
