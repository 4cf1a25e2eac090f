// Turns TypeScript into JavaScript. Every line stays where it was, so an error's line is the learner's.

/** The caller passes the compiler in, since it is slow to load and most solutions do not need it. */
type Sucrase = Pick<typeof import("sucrase"), "transform">;

/** With `toCommonJs`, imports and exports become `require` and `exports`. A syntax error has a `loc.line`. */
export function stripTypes(
  { transform }: Sucrase,
  source: string,
  file: string,
  toCommonJs: boolean,
): string {
  return transform(source, {
    transforms: toCommonJs ? ["typescript", "imports"] : ["typescript"],
    disableESTransforms: true,
    filePath: file,
  }).code;
}
