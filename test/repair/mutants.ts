// Every mutant of a Python solution that differs from it by one token, or by one line's indentation.
import { STYLES } from "./styles.js";

const PAIRS = `+ -|< <=|> >=|== !=|and or|True False|0 1|1 2|north south|east west|row col|r c|x y|nr nc|nx ny|dr dc|
rows cols|height width|continue break|if elif|append extend|exit north|None False|nr r|nx x`;

const OTHERS = new Map<string, string[]>();
for (const pair of PAIRS.split(/\|\n?/)) {
  const [one, other] = pair.split(" ");
  OTHERS.set(one, [...(OTHERS.get(one) ?? []), other]);
  OTHERS.set(other, [...(OTHERS.get(other) ?? []), one]);
}

function variantsOf(text) {
  const swapped = [...text.matchAll(/\w+|[<>=!]=|[-+<>]/g)].flatMap(({ 0: token, index }) =>
    (OTHERS.get(token) ?? []).map((other) => text.slice(0, index) + other + text.slice(index + token.length)),
  );
  const shifted = /^ {4}.*[^:,]$/.test(text) ? [`    ${text}`, text.slice(4)] : [];
  return [...swapped, ...shifted, text.replace("not ", ""), text.replace("return ", "")].filter(
    (each) => each !== text,
  );
}

/** Some of them are right after all, or are not valid Python. */
export function mutantsOf(style) {
  const lines = STYLES[style].split("\n");
  return lines.flatMap((text, at) =>
    (/^ *(def|class) |self\.(\w+) = \2$/.test(text) ? [] : variantsOf(text)).map((variant) => ({
      name: `${style}, line ${at + 1}: ${variant.trim()}`,
      style,
      code: lines.with(at, variant).join("\n"),
      lines: [at + 1],
    })),
  );
}
