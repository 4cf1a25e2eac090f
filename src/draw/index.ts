export type { Overlay } from "./scene.js";
export { drawText } from "./text.js";
