export { type ReadOptions, type ReadResult, readMaze } from "./read.js";
export type { FormatName } from "./table.js";
export { writeMaze } from "./write.js";
