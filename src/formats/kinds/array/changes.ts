// Whether a program's maze is still what its literal says. Nothing is parsed, so this errs towards "it may not be".
import type { Literal } from "./literals.js";

/** A sum, a slice or a call that turns the tiles or the rows round, just before a maze or just after it. */
const REWORKS_NEXT =
  /(?:[-+~] *|\b(?:flip\w*|transpose|rot90|zip|reversed|pad|invert|logical_not)\(\*?)(?:[\w.]+\()?$/;
const REWORKS_LAST = /^[ )]*(?:\[[^\]\n]*:|\.(?:T|transpose|reverse|toReversed|concat)\b|[-+*^] |[=!]=)/;

const INDEXES = String.raw`(?:\[(?:[^[\]\n]|\[[^[\]\n]{0,99}\]){0,99}\]|\.(?:get|at)\(\w*\)){0,3}`;
const METHOD = String.raw`\.(?:fill|append|push|insert|extend|pop|shift|unshift|splice|reverse|remove|set|setCharAt)\(`;
const ASSIGNS = String.raw` *(?:[-+*^|]=|\+\+|--|=(?![=>]) *(?<value>[^\n;]{0,200}))`;
/** The words of `np.array(maze)` and the like, which give the same tiles in another kind of list. */
const CONVERTS =
  /^(np|numpy|\w*array|list|\w*copy|map|split\w*|strip|trim|n|for|in|self|this|dtype|int|null|None)$/i;
/** As in `int grid[5][5]` and `grid: list`. */
const PARAMETER_NAME = /(\w+)(?:\[\w*\])* *(?:[:=]|$)/;
const MOST_NAMES = 20;

/** Where the program changes a maze, if it does. `code` has its comments and its mazes blanked. */
export function changeTo({ name, from, to, rows }: Literal, code: string): number | undefined {
  const [before, after] = [code.slice(Math.max(0, from - 99), from), code.slice(to, to + 99)];
  if (REWORKS_NEXT.test(before) || REWORKS_LAST.test(after)) return to;
  if (!name) return undefined;
  const names = namesFor(name, code);
  const anyName = `(?:${names.join("|")})`;
  const changes = new RegExp(
    String.raw`\bdel ${anyName}\[|\b(?<own>${anyName})(?<at>${INDEXES})(?:${METHOD}|${ASSIGNS})`,
    "g",
  );
  const isHarmless = ({ own, at, value }: Record<string, string | undefined>): boolean => {
    if (value === undefined) return false;
    if (!at)
      return (
        own !== name ||
        (value.match(/\w+|[-+*~]|::/g) ?? []).every((word) => CONVERTS.test(word) || names.includes(word))
      );
    // A search marks where it has been, with a new symbol.
    const symbol = /^(?:(-?\d+)|["'](.)["'])(?:\s|$)/.exec(value)?.slice(1).join("");
    return symbol !== undefined && /[a-z]/i.test(at) && !rows.some(({ tiles }) => tiles.includes(symbol));
  };
  for (const { index, groups = {} } of code.matchAll(changes)) {
    // Above the literal, only a function can change it, through a name of its own.
    if ((index >= to || groups.own !== name) && !isHarmless(groups)) return index;
  }
  return undefined;
}

/** The names by which the maze or a row of it may be reached: its own, other variables, and functions' parameters. */
function namesFor(name: string, code: string): string[] {
  const names = new Set([name]);
  const matches = (pattern: string): RegExpMatchArray[] =>
    [...code.matchAll(new RegExp(pattern, "gm"))].slice(0, MOST_NAMES);
  for (const each of names) {
    const maze = String.raw`(?:self\.|this\.)?\b${each}\b`;
    const variables = [
      String.raw`\b(\w+) *= *${maze}(?:\[\w+\])? *(?:;|$)`,
      String.raw`\b(\w+) +(?:in|of|:) +(?:enumerate\()?${maze}`,
      String.raw`${maze}\.(?:forEach|map)\(\(?(\w+)`,
    ].flatMap(matches);
    const parameters = matches(String.raw`\b(\w+)\(([^()\n]{0,99}?)${maze} *[,)]`).map(
      ([, callee, earlier]) => {
        const [definition] = matches(
          String.raw`\b${callee} ?\((?:self, *)?([^()]{0,200})\)[^\n;(]{0,40}\s*[:{] *$`,
        );
        return PARAMETER_NAME.exec(definition?.[1].split(",")[earlier.split(",").length - 1] ?? "");
      },
    );
    for (const found of [...variables, ...parameters])
      if (found && names.size < MOST_NAMES) names.add(found[1]);
  }
  return [...names];
}
