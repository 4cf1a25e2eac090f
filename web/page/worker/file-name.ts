/**
 * The name to offer for a file that is saved from the maze or picture called `source`, with remarks such as
 * "edited" added. It is never the name of the file that was opened, which saving would replace.
 */
export function fileNameFor(source: string, extension: string, remarks: readonly string[]): string {
  const stem = source.replace(/\.\w+$/, "");
  const words = [...(stem.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["maze"]), ...remarks];
  // A maze that came from pathfinder.ipynb must not be offered as pathfinder.py either: that may be a solution.
  if (extension === "py" && stem !== source) words.push("maze");
  const name = `${words.join("-")}.${extension}`;
  return name.toLowerCase() === source.toLowerCase() ? `${words.join("-")}-copy.${extension}` : name;
}
