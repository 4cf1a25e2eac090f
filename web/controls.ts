// The keys, pointers and buttons that every mode shares.
import type { App, ModeName } from "./app.js";
import { COL_STEP, NONE, ROW_STEP } from "./board.js";
import { all, arrowSide, element, isTyping, onClick } from "./dom.js";

const ZOOM_STEP = 1.6;
const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 0,
};
const PAN_PIXELS = 80;

export function addControls(app: App): void {
  const { camera } = app.stage;
  for (const tab of all("[data-mode]"))
    tab.addEventListener("click", () => app.setMode(tab.dataset.mode as ModeName));
  onClick("zoom-in", () => camera.zoomBy(ZOOM_STEP));
  onClick("zoom-out", () => camera.zoomBy(1 / ZOOM_STEP));
  onClick("zoom-fit", () => camera.zoomBy(0));
  element("heat").addEventListener("change", () => app.updateHeat());
  addEventListener("keydown", (event) => {
    if (useKey(app, event)) event.preventDefault();
  });
  followPointers(app, element("canvas"));
}

function useKey({ mode, stage }: App, event: KeyboardEvent): boolean {
  const side = arrowSide(event);
  const target = event.target as Element;
  if (isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return false;
  // A control keeps the keys that work it.
  if (side !== NONE && target.matches("[type=range], [type=radio], pre")) return false;
  if ([" ", "Enter"].includes(event.key) && target.matches("button, input, summary")) return false;
  if (mode?.onKey?.(event)) return true;

  const factor = ZOOM_KEYS[event.key];
  if (factor !== undefined) stage.camera.zoomBy(factor);
  else if (side !== NONE && (event.shiftKey || target.id === "canvas"))
    stage.camera.panBy(-COL_STEP[side] * PAN_PIXELS, -ROW_STEP[side] * PAN_PIXELS);
  else return false;
  return true;
}

function followPointers(app: App, canvas: HTMLElement): void {
  let follow: ((event: PointerEvent) => void) | undefined;
  canvas.addEventListener("pointerdown", (event) => {
    // A second finger ends the drag: two fingers pan and zoom.
    const isTaken =
      event.isPrimary && event.button === 0 && app.mode?.takesDrag?.(event.pointerType === "touch");
    follow = isTaken ? app.mode?.onDrag?.(event) : undefined;
    if (follow) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    follow?.(event);
    if (event.pointerType !== "touch") app.mode?.onHover?.(event.buttons === 0 ? event : undefined);
  });
  canvas.addEventListener("pointerleave", () => app.mode?.onHover?.(undefined));
  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (type === "pointerup") follow?.(event);
      follow = undefined;
    });
  }
}
