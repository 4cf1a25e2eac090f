export { drawPng, type PngOptions } from "./png.js";
export type { Overlay } from "./scene.js";
export { drawSvg, type SvgOptions } from "./svg.js";
export { drawText, type TextOptions } from "./text.js";
