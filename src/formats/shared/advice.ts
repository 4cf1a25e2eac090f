// The advice that several readers give.
import type { Advice } from "../../maze/advice.js";
import type { Cell } from "../../maze/direction.js";

/** Options that the user is to fill in, as in `give("start", "exits")`. */
export function give(...names: string[]): Advice {
  return { options: names.map((name) => ({ name })) };
}

/** One option, and the case in which it helps. */
export function giveIf(when: string, name: string, value?: string): Advice {
  return { when, options: [value === undefined ? { name } : { name, value }] };
}

/** The options that make the start the exit, and the exit the start. */
export function swapEnds(when: string, start: Cell, exit: Cell): Advice {
  const asFlag = ({ row, col }: Cell): string => `${row},${col}`;
  return {
    when,
    options: [
      { name: "start", value: asFlag(exit) },
      { name: "exits", value: asFlag(start) },
    ],
  };
}
