// Turns TypeScript into JavaScript. Every line stays where it was, so an error's line is the learner's.

/** The caller passes the compiler in, since it is slow to load and most solutions do not need it. */
type Sucrase = Pick<typeof import("sucrase"), "transform">;

const NAMESPACE = /(?<![\w$.]|declare\s+)(export\s+)?namespace\s+([\w$.]+)(?=\s*\{)/;
const MEMBER = /\bexport\s+(?=(?:async\s+|abstract\s+|const\s+(?=enum))?(\w+)[\s*]+([\w$]+))/;
const EITHER = new RegExp(`${NAMESPACE.source}|${MEMBER.source}`, "g");

/** With `toCommonJs`, imports and exports become `require` and `exports`. A syntax error has a `loc.line`. */
export function stripTypes(
  { transform }: Sucrase,
  source: string,
  file: string,
  toCommonJs: boolean,
): string {
  const compile = (code: string): string =>
    transform(code, {
      transforms: toCommonJs ? ["typescript", "imports"] : ["typescript"],
      disableESTransforms: true,
      filePath: file,
    }).code;
  return compile(NAMESPACE.test(source) ? withoutNamespaces(source, compile) : source);
}

/**
 * Sucrase deletes a namespace with all that is in it. So each becomes an object and a block, and each `export`
 * inside it becomes a property of the object.
 */
function withoutNamespaces(source: string, compile: (code: string) => string): string {
  // The deleting itself shows what is inside a namespace: a marker that is put there does not come out.
  const marker = (at: number): string => `__marker${at}__;`;
  const marked = compile(source.replace(EITHER, (match, ...rest) => marker(rest[4]) + match));
  const rewrite = (match: string, exported = "", path = "", kind = "", member = "", at = 0): string => {
    const isInside = !marked.includes(marker(at));
    const lineBreaks = match.replace(/[^\n]/g, "");
    if (!path && !isInside) return match;
    if (!path) {
      const property = `{ get: () => ${member}, set: (__value) => { ${member} = __value; }, configurable: true }`;
      const isType = kind === "type" || kind === "interface" || kind === "declare";
      return `${isType ? "" : `Object.defineProperty(__namespace, "${member}", ${property}); `}${lineBreaks}`;
    }
    const [name, ...inner] = path.split(".");
    const declared = new RegExp(`\\b(class|function|enum|namespace)\\s+${name.replaceAll("$", "\\$&")}\\b`);
    const value = exported && isInside ? `(__namespace.${name} ??= {})` : "{}";
    const isNew = isInside || !declared.test(source.slice(0, at));
    const declaration = isNew ? `${isInside ? "" : exported}var ${name} = ${value}; ` : "";
    const object = inner.reduce((outer, part) => `(${outer}.${part} ??= {})`, name);
    // The loop runs its block once, and gives the block a variable of its own.
    return `${declaration}for (const __namespace of [${object}])${lineBreaks}`;
  };
  return source.replace(EITHER, rewrite);
}
