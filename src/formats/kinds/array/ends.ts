// Where a program's maze starts and ends. It may name its ends, pass them to its search, or test for the exit.
import type { Pair, StatedEnd } from "../../format.js";
import { endsStatedIn, INDEX, indexFrom, SIZE } from "../../shared/beside/statements.js";

type Where = (at: number) => string;

const SEARCH_CALL = /(?:solve|path|[bd]fs|search|walk|travers|star|escape)\w{0,30} ?\((.{0,200})/gi;
/** Any call counts if it is given the maze and then a pair. */
const CALL_WITH_MAZE = /\w ?\((?=[\w.]*(?:maze|grid|map|board)\w*, *[([{]\d)(.{0,200})/gi;
const BRACKETED_PAIR = new RegExp(String.raw`[([{]${INDEX}, *${INDEX}[)\]}]`, "gi");
const TWO_OR_FOUR_INDEXES = new RegExp(
  `(?:^|[,(] *)${INDEX} *, *${INDEX}(?: *, *${INDEX} *, *${INDEX})? *([,)])`,
  "i",
);
/** As in `x == n - 1 && y == n - 1`. */
const CORNER_TEST = new RegExp(
  String.raw`===? *${SIZE} *- *1\)? *(?:&&|and) *\(?[\w.]+ *===? *${SIZE} *- *1`,
  "i",
);

/** `code` is the program with its comments blanked, and `text` is all of it. */
export function endsOfProgram(code: string, text: string, where: Where): StatedEnd[] {
  // Comments often hold the ends of an earlier run, so they count only where the code states none.
  const named = [code, text].map((each) => endsStatedIn(each, where)).find((ends) => ends.length > 0);
  const corner = CORNER_TEST.exec(code);
  const ends = named ?? endsInCalls(code, where, corner !== null);
  if (corner && !ends.some(({ role }) => role === "exit"))
    ends.push({ role: "exit", where: where(corner.index), pairs: [[-1, -1]] });
  const isRowFirst = indexesRowFirst(code);
  return ends.slice(0, 1000).map((end) => ({ ...end, isRowFirst: end.isRowFirst || isRowFirst }));
}

/** As in `solve(maze, (0, 0), (4, 4))`, `solve(maze, 0, 0, 4, 4)` and `solve(0, 1)`. */
function endsInCalls(code: string, where: Where, isExitKnown: boolean): StatedEnd[] {
  return [...code.matchAll(SEARCH_CALL), ...code.matchAll(CALL_WITH_MAZE)].flatMap(
    ({ 1: given, index }): StatedEnd[] => {
      const bracketed = [...given.matchAll(BRACKETED_PAIR)];
      const bare = TWO_OR_FOUR_INDEXES.exec(given)?.slice(1) ?? [];
      const numbers = bracketed.length === 2 ? bracketed.flatMap((match) => match.slice(1)) : bare;
      const pairAt = (at: number): Pair | undefined =>
        numbers[at] ? [indexFrom(numbers[at]), indexFrom(numbers[at + 1])] : undefined;
      const [start, exit, next] = [pairAt(0), pairAt(2), bare[4]];
      if (!start) return [];
      const from: StatedEnd = { role: "start", where: where(index), pairs: [start] };
      if (exit) return [from, { role: "exit", where: from.where, pairs: [exit] }];
      // Only a start in the top or left wall makes it likely that the other gaps are the exits.
      const isAtGap = next === ")" && (start[0] === 0) !== (start[1] === 0);
      return isExitKnown || isAtGap ? [from] : [from, { role: "exit", where: from.where }];
    },
  );
}

/** Whether the code looks cells up as `maze[x][y]` or `maze[row][col]`, and never puts the second number first. */
function indexesRowFirst(code: string): boolean {
  const looksUp = /\w\[[a-z][^\n,]{0,30}?(\]\[|, *)[a-z]/i.test(code);
  const swaps =
    /\[[\w.]{0,30}(y|y_?\w{0,9}|\[1\])( *[-+] *[\w[\]]{1,9})?(\]\[|, *\w)|\b(c|col\w*), *(r|row\w*)\b/i;
  return looksUp && !swaps.test(code);
}
