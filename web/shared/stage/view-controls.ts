// The buttons and keys that zoom and pan.
import { COL_STEP, ROW_STEP } from "../../../src/maze/direction.js";
import { NONE } from "../../../src/maze/grid.js";
import { create, element, iconButton } from "../dom.js";
import { arrowSide, listenForKeys } from "../keys.js";
import type { Camera } from "./camera.js";

const ZOOM_STEP = 1.6;
const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 0,
};
const PAN_PIXELS = 80;

/** Puts the buttons in the page's #stage-bar. `useKey` is offered each key first, and returns whether it used it. */
export function addViewControls(camera: Camera, useKey: (event: KeyboardEvent) => boolean | undefined): void {
  const buttons = create(
    "div.zoom",
    iconButton("Zoom out", "-", "minus", () => camera.zoomBy(1 / ZOOM_STEP)),
    iconButton("Zoom in", "+", "plus", () => camera.zoomBy(ZOOM_STEP)),
    iconButton("Show the whole maze", "0", "fit", () => camera.zoomBy(0)),
  );
  element("stage-bar").append(buttons);
  listenForKeys((event) => useKey(event) || useViewKey(camera, event));
}

/** `+`, `-` and `0` zoom. Arrows pan with Shift, or when the canvas has the focus. */
function useViewKey(camera: Camera, event: KeyboardEvent): boolean {
  const side = arrowSide(event);
  const factor = ZOOM_KEYS[event.key];
  if (factor !== undefined) camera.zoomBy(factor);
  else if (side !== NONE && (event.shiftKey || event.target instanceof HTMLCanvasElement))
    camera.panBy(-COL_STEP[side] * PAN_PIXELS, -ROW_STEP[side] * PAN_PIXELS);
  else return false;
  return true;
}
