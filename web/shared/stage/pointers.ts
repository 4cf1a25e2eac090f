/** Whatever uses the mouse or a finger on the maze. A drag that it does not take pans the view. */
export interface PointerTool {
  takesDrag?(byTouch: boolean): boolean;
  /** Starts such a drag, and returns what follows its moves and its end. */
  onDrag?(down: PointerEvent): (event: PointerEvent) => void;
  /** A click or a tap that did not pan the view. */
  onClick?(event: MouseEvent): void;
  /** A mouse moves over the maze, or leaves it. */
  onHover?(event: PointerEvent | undefined): void;
  /** Does with the keys what the pointer does. Returns whether it used the key. */
  onKey?(event: KeyboardEvent): boolean;
}

export function followPointers(canvas: HTMLElement, tool: () => PointerTool | undefined): void {
  let follow: ((event: PointerEvent) => void) | undefined;
  canvas.addEventListener("pointerdown", (event) => {
    // A second finger ends the drag: two fingers pan and zoom.
    const isTaken =
      event.isPrimary && event.button === 0 && tool()?.takesDrag?.(event.pointerType === "touch");
    follow = isTaken ? tool()?.onDrag?.(event) : undefined;
    if (follow) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    follow?.(event);
    if (event.pointerType !== "touch") tool()?.onHover?.(event.buttons === 0 ? event : undefined);
  });
  canvas.addEventListener("click", (event) => tool()?.onClick?.(event));
  canvas.addEventListener("pointerleave", () => tool()?.onHover?.(undefined));
  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (type === "pointerup") follow?.(event);
      follow = undefined;
    });
  }
}
