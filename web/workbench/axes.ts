// Numbers the rows and columns, so that a learner can find maze[2][3] without counting.
import { type Frame, isRoomy } from "../stage/frame.js";
import type { Scene } from "../stage/scene.js";

export function withAxes(scene: Scene): Scene {
  const under = (frame: Frame): void => {
    if (isRoomy(frame, 14)) drawAxes(frame);
    scene.under?.(frame);
  };
  return { ...scene, grid: true, under };
}

function drawAxes({ context, palette, density, x, y, top, bottom, left, right }: Frame): void {
  const gap = 8.5 * density;
  context.font = `${10 * density}px system-ui, sans-serif`;
  Object.assign(context, { fillStyle: palette.colour("quiet"), textAlign: "center", textBaseline: "middle" });
  for (let col = left; col < right; col++) context.fillText(String(col), x(col + 0.5), y(0) - gap);
  for (let row = top; row < bottom; row++)
    context.fillText(String(row), x(0) - gap, y(row + 0.5), 10 * density);
}
