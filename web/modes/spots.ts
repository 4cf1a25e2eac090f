// From the pointer's place, in cells and parts of a cell, to what it points at.
import type { Cell } from "wayout";
import { DIRECTIONS } from "../board.js";
import type { Spot } from "../worker/edits.js";

/** The cell under a place, and its nearest side. */
export function spotAt(place: Cell): Spot {
  const [row, col] = [Math.floor(place.row), Math.floor(place.col)];
  const gaps = [place.row - row, col + 1 - place.col, row + 1 - place.row, place.col - col];
  return { row, col, direction: DIRECTIONS[gaps.indexOf(Math.min(...gaps))] };
}

/** What a drag passes, however fast it goes. */
export function spotsBetween(from: Cell, to: Cell, wallsOnly: boolean): Spot[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const samples = Math.ceil(Math.hypot(down, across) / 0.2);
  const places = Array.from({ length: samples }, (_, index) => ({
    row: from.row + (down * (index + 1)) / samples,
    col: from.col + (across * (index + 1)) / samples,
  }));
  return (wallsOnly ? places.filter(isMidWall) : places).map(spotAt);
}

/** Corners do not count, or a drag along one wall would catch those that meet it. */
function isMidWall({ row, col }: Cell): boolean {
  const offCentre = [row, col].map((value) => Math.abs(value - Math.floor(value) - 0.5));
  return Math.max(...offCentre) > 0.3 && Math.min(...offCentre) < 0.25;
}
