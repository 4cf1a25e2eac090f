// Routes, search trees and the marks on cells.
import { NONE } from "../../../src/maze/grid.js";
import type { Board } from "../board.js";
import { centreOf, eachInView, type Frame, isInView, SANS, stroke, useFont } from "./frame.js";
import type { Painter } from "./layer.js";
import { type Palette, pixelOf } from "./palette.js";
import type { Scene } from "./scene.js";

interface PathStyle {
  colour?: string;
  /** As a share of a cell's side. */
  width?: number;
  /** Stands in for the last cell, while the token slides there. */
  tip?: [x: number, y: number];
}

export function drawPath(frame: Frame, path: ArrayLike<number>, style: PathStyle = {}): void {
  const { context, palette, size, density } = frame;
  const { colour = palette.route, width = 0.17, tip } = style;
  const last = path.length - 1;
  stroke(frame, colour, Math.max(size * width, 2 * density), () => {
    let isPenDown = false;
    for (let step = 1; step <= last; step++) {
      const [from, to] = [path[step - 1], path[step]];
      const isShown = isInView(frame, from) || isInView(frame, to);
      if (isShown && !isPenDown) context.moveTo(...centreOf(frame, from));
      isPenDown = isShown;
      if (!isShown) continue;
      if (step === last) context.lineTo(...(tip ?? centreOf(frame, to)));
      else if (path[step + 1] - to === to - from || path[step + 1] === from)
        context.lineTo(...centreOf(frame, to));
      else context.arcTo(...centreOf(frame, to), ...centreOf(frame, path[step + 1]), size * 0.15);
    }
  });
}

/** A long path as seen from afar. */
export function pathPainter({ cols }: Board, palette: Palette, path: ArrayLike<number>): Painter {
  const colour = pixelOf(palette.route);
  return ({ pixels, width, height, left, top, scale }) => {
    const [first, end] = [(top / scale) * cols, ((top + height) / scale) * cols];
    const plot = (row: number, col: number): void => {
      const [x, y] = [Math.floor(col * scale) - left, Math.floor(row * scale) - top];
      if (x < 0 || x >= width || y < 0 || y >= height) return;
      pixels[y * width + x] = colour;
      if (scale < 4) return;
      // There is room for a line two pixels wide.
      pixels[y * width + Math.min(x + 1, width - 1)] = colour;
      pixels[Math.min(y + 1, height - 1) * width + x] = colour;
    };
    for (let step = 0; step < path.length; step++) {
      const [at, next] = [path[step], path[Math.min(step + 1, path.length - 1)]];
      if (at < first - cols || at >= end + cols) continue;
      const [row, col] = [Math.floor(at / cols) + 0.5, (at % cols) + 0.5];
      const [down, across] = [Math.floor(next / cols) + 0.5 - row, (next % cols) + 0.5 - col];
      for (let along = 0; along < 1; along += 1 / scale) plot(row + down * along, col + across * along);
    }
  };
}

export function drawTree(frame: Frame, parent: NonNullable<Scene["parent"]>): void {
  const { context, palette, size, density } = frame;
  stroke(frame, palette.branch, Math.max(size * 0.045, density), () =>
    eachInView(frame, (at) => {
      if (parent(at) === NONE) return;
      context.moveTo(...centreOf(frame, parent(at)));
      context.lineTo(...centreOf(frame, at));
    }),
  );
}

export function drawMarks(frame: Frame, mark: NonNullable<Scene["mark"]>): void {
  const { context, palette, size, density } = frame;
  const thin = Math.max(size * 0.05, density);
  const draw = (
    kind: ReturnType<typeof mark>,
    colour: string,
    width: number,
    trace: (x: number, y: number) => void,
  ): void =>
    stroke(frame, colour, width, () =>
      eachInView(frame, (at) => mark(at) === kind && trace(...centreOf(frame, at))),
    );
  const circle = (radius: number) => (x: number, y: number) => {
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, 2 * Math.PI);
  };
  draw("dot", palette.branch, size * 0.06, circle(size * 0.03));
  draw("ring", palette.ring, thin * 1.2, circle(size * 0.17));
  draw("cross", palette.faint, thin, (x, y) => traceCross(frame, x, y, size * 0.1));
}

export function traceCross({ context }: Frame, x: number, y: number, arm: number): void {
  for (const slope of [arm, -arm]) {
    context.moveTo(x - arm, y - slope);
    context.lineTo(x + arm, y + slope);
  }
}

/** In each cell's corner, clear of the lines through its middle. */
export function drawNumbers(frame: Frame, number: NonNullable<Scene["number"]>): void {
  const { context, palette, size, density } = frame;
  useFont(frame, `${Math.round(Math.max(size * 0.21, 9 * density))}px ${SANS}`, palette.ink);
  Object.assign(context, { textAlign: "left", textBaseline: "top" });
  eachInView(frame, (at) => {
    const [x, y] = centreOf(frame, at);
    context.fillText(String(number(at) ?? ""), x - size * 0.42, y - size * 0.41, size * 0.82);
  });
}
