// 256 bytes, a byte a cell, by columns from the bottom left. A set bit is a wall: north 1, east 2, south 4, west 8.
import { MazeError } from "../../maze/error.js";
import { newGrid, PASSAGES } from "../../maze/grid.js";
import { badFile, type Format } from "../format.js";
import { keepOnlyWalls, micromouseEnds } from "../shared/conventions.js";

const SIDE = 16;

function indexOfByte(byte: number): number {
  return (SIDE - 1 - (byte % SIDE)) * SIDE + Math.floor(byte / SIDE);
}

function outerWallsOf(byte: number): number {
  const [x, y] = [Math.floor(byte / SIDE), byte % SIDE];
  const isOnEdge = [y === SIDE - 1, x === SIDE - 1, y === 0, x === 0];
  return isOnEdge.reduce((walls, isWall, side) => walls | (Number(isWall) << side), 0);
}

export const micromouseBinary: Format = {
  extension: ".maz",

  // Some tools keep flags in the high bits. Such a file shows by its whole outer wall.
  claims: ({ bytes }) =>
    bytes.length === SIDE * SIDE &&
    (bytes.every((byte) => byte <= PASSAGES) || bytes.every((walls, byte) => !(outerWallsOf(byte) & ~walls))),

  read({ bytes }) {
    if (bytes.length !== SIDE * SIDE)
      throw badFile(`A micromouse binary file has 256 bytes, and this has ${bytes.length}.`);
    const grid = newGrid(SIDE, SIDE);
    for (const [byte, walls] of bytes.entries()) grid.cells[indexOfByte(byte)] = ~walls & PASSAGES;
    return { grid, kind: "walls", convention: micromouseEnds(grid) };
  },

  write(target) {
    const { rows, cols, cells } = target.grid;
    if (rows !== SIDE || cols !== SIDE) {
      const found = `Micromouse binary is 16x16 only, and this maze is ${rows}x${cols}`;
      throw new MazeError("cannot-write", `${found}. The "num" and "micromouse" formats hold any size.`);
    }
    keepOnlyWalls(target, micromouseEnds(target.grid));
    return Uint8Array.from(cells, (_, byte) => ~cells[indexOfByte(byte)] & PASSAGES);
  },
};
