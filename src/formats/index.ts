export { type ReadOptions, type ReadResult, readMaze } from "./read.js";
export type { FormatName } from "./registry.js";
export { writeMaze } from "./write.js";
