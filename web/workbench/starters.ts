import python from "../../exercise/pathfinder.py?raw";
import type { SourceFile } from "../../src/grade/source-file.js";
import typescript from "./starter.ts.txt?raw";

/** The types in the TypeScript starter. Without them, it is the JavaScript one. */
const TYPES = /: (Partial<Position>|Position\[\]\[\]|boolean|string\[\])/g;

export const STARTERS: Record<"Python" | "JavaScript" | "TypeScript", SourceFile> = {
  Python: { name: "pathfinder.py", code: python },
  JavaScript: { name: "pathfinder.mjs", code: typescript.replace(TYPES, "") },
  TypeScript: { name: "pathfinder.ts", code: typescript },
};
