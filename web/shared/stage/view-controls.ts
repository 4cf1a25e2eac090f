// The buttons and keys that zoom and pan.
import { COL_STEP, ROW_STEP } from "../../../src/maze/direction.js";
import { NONE } from "../../../src/maze/grid.js";
import { create, iconButton } from "../dom.js";
import { arrowSide } from "../keys.js";
import type { Camera } from "./camera.js";

const ZOOM_STEP = 1.6;
const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 0,
};
const PAN_PIXELS = 80;

export function zoomButtons(camera: Camera): HTMLElement {
  return create(
    "div.zoom",
    iconButton("Zoom out", "-", "M6 12h12", () => camera.zoomBy(1 / ZOOM_STEP)),
    iconButton("Zoom in", "+", "M6 12h12M12 6v12", () => camera.zoomBy(ZOOM_STEP)),
    iconButton("Show the whole maze", "0", "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4", () => camera.zoomBy(0)),
  );
}

/** `+`, `-` and `0` zoom. Arrows pan with Shift, or when the canvas has the focus. Returns whether it used the key. */
export function useViewKey(camera: Camera, event: KeyboardEvent): boolean {
  const side = arrowSide(event);
  const factor = ZOOM_KEYS[event.key];
  if (factor !== undefined) camera.zoomBy(factor);
  else if (side !== NONE && (event.shiftKey || event.target instanceof HTMLCanvasElement))
    camera.panBy(-COL_STEP[side] * PAN_PIXELS, -ROW_STEP[side] * PAN_PIXELS);
  else return false;
  return true;
}
