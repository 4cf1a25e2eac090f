// Finds a legend in any text: a caption, the keys of a JSON object, or the code of a program.
import type { LegendEntry, Role } from "../../format.js";
import { ROLE_WORDS, roleNamedBy } from "../../meaning/conventions.js";

// The parts of the two patterns below.
const ROLE = `(?<word>${Object.values(ROLE_WORDS).join("|")})`;
const QUOTED = String.raw`['"\x60‘“](?<quoted>-?\w{1,5}|.)['"\x60’”]`;
const BARE = String.raw`(?<![\w.])(?<bare>-?\d{1,3}|true|false|[^\s,;:=()[\]{}"'])`;
const WORD_ENDS = String.raw`(?!\w|\.\d)`;
const SIGN = " *(?:=>|->|→|[=:]|-(?= ))";
const VERB = String.raw` +(?:is|are|as|for|means?|marks?|(?:represent|denote|indicate)s?|stands? for)\b`;
const MEANS = `(?:${SIGN}|${VERB}) *`;

/** As in "0 = wall", "'#' is a wall" and "1s are walls". */
const SYMBOL_FIRST = [
  `(?:${QUOTED}|${BARE}(?:'?s)?${WORD_ENDS})`,
  MEANS,
  String.raw`["']?(?:(?:an?|the) )?${ROLE}(?:s|ing|way)?\b`,
  // In code, the word may begin another statement.
  "(?! *[=(])",
];

/** As in "walls are 0", "WALL_CHAR = '#'" and "#define WALL 1". */
const ROLE_FIRST = [
  String.raw`(?:\b|_)${ROLE}(?:s(?= +are))?(?:_?(?:char|symbol|value|tile|cell|id))?["']?`,
  String.raw`(?:${MEANS}|(?<=#define \w+) +)`,
  `(?:${QUOTED}|${BARE}${WORD_ENDS})`,
  // The symbol must end its phrase, and must not be the first of two coordinates.
  "(?= *(?:$|[,;.)}#/]| [a-z]))",
  String.raw`(?! *,? *\d+ *(?:$|[,;.)]))`,
];

const PATTERNS = [SYMBOL_FIRST, ROLE_FIRST].map((parts) => new RegExp(parts.join(""), "gimu"));

export function legendIn(text: string): LegendEntry[] {
  return PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ groups = {} }) => ({
    symbol: (groups.quoted ?? groups.bare).replace(/^(true|false)$/i, (word) => word.toLowerCase()),
    role: roleNamedBy(groups.word) as Role,
  }));
}

/** A list such as "0 wall, 1 path" needs no signs. One such item alone may be a title, and a plural is a count. */
export function legendListedIn(captions: readonly string[]): LegendEntry[] {
  const entries = captions
    .flatMap((caption) => caption.split(/[,;:()]/).map((item) => item.trim()))
    .filter((item) => /^\S+\s+\p{L}+$/u.test(item) && !item.endsWith("s"))
    .flatMap((item) => legendIn(item.replace(/\s+/, " = ")));
  return entries.length > 1 ? entries : [];
}
