export { MazeError } from "../maze/error.js";
export type { Point } from "./board.js";
export type { Field } from "./field.js";
export type { TileLayer, TileMapOptions, Tiles } from "./input.js";
export { type Path, type PathOptions, TileMap } from "./tile-map.js";
