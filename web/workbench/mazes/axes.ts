// Numbers the rows and columns, so that a learner can find maze[2][3] without counting.
import { type Frame, isRoomy } from "../../shared/stage/frame.js";
import type { Scene } from "../../shared/stage/scene.js";

export function withAxes(scene: Scene): Scene {
  const under = (frame: Frame): void => {
    scene.under?.(frame);
    if (isRoomy(frame, 14)) drawAxes(frame);
  };
  return { ...scene, under };
}

function drawAxes({ context, palette, density, x, y, top, bottom, left, right }: Frame): void {
  const gap = 8.5 * density;
  context.font = `${10 * density}px system-ui, sans-serif`;
  Object.assign(context, { fillStyle: palette.colour("quiet"), textAlign: "center", textBaseline: "middle" });
  // The lines between the cells are faint enough to cross a route without cutting it.
  context.save();
  context.globalAlpha = 0.14;
  for (let col = left + 1; col < right; col++) context.fillRect(x(col), y(top), density, y(bottom) - y(top));
  for (let row = top + 1; row < bottom; row++) context.fillRect(x(left), y(row), x(right) - x(left), density);
  context.restore();
  for (let col = left; col < right; col++) context.fillText(String(col), x(col + 0.5), y(0) - gap);
  for (let row = top; row < bottom; row++)
    context.fillText(String(row), x(0) - gap, y(row + 0.5), 10 * density);
}
