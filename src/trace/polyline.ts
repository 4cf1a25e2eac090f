// Turns a route of the sheet's pixels into a few of the picture's, which straight lines can join.
import type { Pixel } from "../draw/picture.js";
import type { End } from "./ends.js";
import type { Floor } from "./floor.js";
import { distanceBetween, isInSight, placeOf } from "./raster.js";
import { nameOf, onPicture } from "./sheet.js";

/** It runs from one of `points` to the other, as far as they can be joined to the route without crossing a wall. */
export function polylineOf(
  floor: Floor,
  route: readonly number[],
  ends: readonly End[],
  points: readonly Pixel[],
  note: (text: string) => void,
): Pixel[] {
  const { sheet, walls, corridor } = floor;
  const sees = (a: number, b: number): boolean => isInSight(sheet, walls, a, b);
  const [leadIn, leadOut] = [route[0], route[route.length - 1]].map((door, i) => {
    const { at, opening } = ends[i];
    const gap = opening && sees(opening.at, door) ? opening.at : door;
    if (distanceBetween(sheet, at, door) < corridor && sees(at, door)) return [points[i]];
    if (sees(at, gap)) return [points[i], onPicture(sheet, gap)];
    const moved = opening
      ? "is not inside the maze: took the nearest opening"
      : "is on a wall: took the nearest floor";
    note(`The point ${points[i]} ${moved}, at ${nameOf(sheet, gap)}.`);
    return [onPicture(sheet, gap)];
  });
  const all = [...leadIn, ...cornersOf(floor, route).map((at) => onPicture(sheet, at)), ...leadOut.reverse()];
  return all.filter((point, i) => String(point) !== String(all[i - 1]));
}

/** Keeps only the corners. No pixel moves by more than a small share of its distance from a wall, so none is crossed. */
function cornersOf({ sheet, clearance }: Floor, route: readonly number[]): number[] {
  const places = route.map((at) => placeOf(sheet, at));
  const fits = (first: number, last: number): boolean => {
    const [[fromX, fromY], [toX, toY]] = [places[first], places[last]];
    const length = Math.hypot(toX - fromX, toY - fromY);
    for (let i = first + 1; i < last; i++) {
      const [x, y] = [places[i][0] - fromX, places[i][1] - fromY];
      const along = Math.max(0, Math.min(1, (x * (toX - fromX) + y * (toY - fromY)) / length ** 2));
      if (Math.hypot(x - along * (toX - fromX), y - along * (toY - fromY)) > 0.2 * clearance[route[i]])
        return false;
    }
    return true;
  };
  const corners = [route[0]];
  for (let first = 0; first < route.length - 1; ) {
    let last = first + 1;
    // Strides that double, and then halve, find the end of a long straight in few tries.
    let stride = 1;
    for (; last + stride < route.length && fits(first, last + stride); stride *= 2) last += stride;
    for (; stride >= 1; stride >>= 1)
      if (last + stride < route.length && fits(first, last + stride)) last += stride;
    corners.push(route[last]);
    first = last;
  }
  return corners;
}
