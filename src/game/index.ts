export { MazeError } from "../maze/error.js";
export type { Point } from "./board.js";
export type { Field, FieldOptions } from "./field.js";
export type { Path } from "./finder.js";
export type { TileLayer, TileMapOptions, TileSource, Tiles } from "./input.js";
export { type PathOptions, TileMap } from "./tile-map.js";
