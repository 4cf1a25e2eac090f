// Jump point search (after Harabor and Grastien), for eight-way moves when every free tile costs the same.
//
// Such a map has many equally short paths between two tiles. It is enough to follow those that take their
// diagonal steps first, and they leave their course only beside the end of a wall. So the search can jump
// over all the tiles between such turns. A jump is a diagonal leg and then a straight one, or just one of
// the two. The length of every straight leg is kept in a table, which `update` repairs when a wall changes.
import type { Board } from "./board.js";
import { bit, LEG_BITS, leg, lowestBit, STRAIGHT, stepX, stepY } from "./directions.js";
import type { GoOn, Search } from "./search.js";

/** The most that the table's bytes can hold. A longer way takes several jumps. */
const LONGEST_STRAIGHT = 127;
// A jump also pauses after this many steps, or a short query could scan to the edges of the map.
const LONGEST_DIAGONAL = 16;
const LONGEST_CORRIDOR = 64;

export class Jumps {
  /** `onwardMoves` for every case, at `256 * direction + moves`. */
  readonly #onward: Uint8Array;
  /** At `4 * tile + direction / 2`: the steps to the next turn or, if a wall comes first, minus the steps that fit. */
  readonly #lengths: Int8Array;
  /**
   * A tile's moves and, in the high byte, the straight directions that lead to a turn. This repeats what the
   * larger tables say, so that a diagonal leg reads little memory.
   */
  readonly #signs: Uint16Array;
  readonly #board: Board;
  readonly #search: Search;

  constructor(board: Board, search: Search) {
    const { size } = board;
    this.#board = board;
    this.#search = search;
    this.#onward = new Uint8Array(8 * 256).map((_, at) =>
      onwardMoves(at >> 8, at & 255, board.wallsBeside > 0),
    );
    this.#lengths = new Int8Array(4 * size);
    this.#signs = new Uint16Array(size);
    for (let direction = 0; direction < 8; direction += 2) {
      // Each length comes from the one ahead of it, so the sweep runs against the direction.
      const goesBack = board.offsets[direction] < 0;
      for (let at = 0; at < size; at++) this.#measure(goesBack ? at : size - 1 - at, direction);
    }
  }

  /** After a wall is added or removed: measures the legs that lead to it or past it, as far back as they change. */
  update(changed: number): void {
    const board = this.#board;
    for (const offset of board.around) {
      const first = changed + offset;
      if (offset && !board.cost(first)) continue;
      for (let direction = 0; direction < 8; direction += 2) {
        let tile = first;
        while (this.#measure(tile, direction) || tile === first) tile -= board.offsets[direction];
      }
    }
  }

  /** Makes every jump from a tile that the search has reached. */
  readonly from: GoOn = (tile, toX, toY) => {
    const table = this.#onward;
    const signs = this.#signs;
    const legs = this.#search.legs[tile];
    const moves = signs[tile] & 255;
    for (let ways = legs ? table[((legs & 7) << 8) | moves] : moves; ways; ways &= ways - 1) {
      const direction = lowestBit(ways);
      if (!(direction & 1)) {
        if ((signs[tile] >> 8) & bit(direction) || !toX || !toY)
          this.#land(tile, 0, tile, direction, toX, toY);
        continue;
      }
      const course = bit(direction - 1) | bit(direction) | bit(direction + 1);
      const dx = stepX(direction);
      const dy = stepY(direction);
      const offset = dx + Math.imul(dy, this.#board.stride);
      for (let steps = 1, at = tile, x = toX, y = toY, onward = course; onward & bit(direction); steps++) {
        at += offset;
        x -= dx;
        y -= dy;
        const sign = signs[at];
        onward = table[(direction << 8) | (sign & 255)];
        let landings = (sign >> 8) & course;
        if (onward & ~course || !x || !y || steps === LONGEST_DIAGONAL) {
          landings = bit(direction);
          onward = 0;
        }
        for (; landings; landings &= landings - 1) {
          this.#land(tile, leg(steps, direction), at, lowestBit(landings), x, y);
        }
      }
    }
  };

  /**
   * Ends a jump that left `origin` by the leg `diagonal` and has come to `tile`. If the direction is straight,
   * it first goes on that way to the next turn or to the start, and around the bends of a corridor.
   */
  #land(origin: number, diagonal: number, tile: number, direction: number, toX: number, toY: number): void {
    const board = this.#board;
    const search = this.#search;
    let straightSteps = 0;
    while (!(direction & 1)) {
      const dx = stepX(direction);
      const dy = stepY(direction);
      const length = this.#lengths[4 * tile + (direction >> 1)];
      const ahead = Math.imul(toX, dx) + Math.imul(toY, dy);
      const isStartAhead = ahead === Math.abs(toX) + Math.abs(toY);
      const steps = isStartAhead ? Math.min(ahead, Math.abs(length)) : length;
      if (steps <= 0) return;
      tile += Math.imul(steps, dx + Math.imul(dy, board.stride));
      toX -= Math.imul(steps, dx);
      toY -= Math.imul(steps, dy);
      straightSteps += steps;
      const ways = this.#signs[tile] & 255 & ~bit(direction + 4);
      const isCorridor = ways & STRAIGHT && !(ways & (ways - 1));
      if (!isCorridor || !(toX | toY) || straightSteps > LONGEST_CORRIDOR) break;
      direction = lowestBit(ways);
    }
    const total =
      search.totals[origin] + (straightSteps + (diagonal >> 3) * board.diagonalCost) * board.cheapest;
    if (total + search.rounding < search.totals[tile]) {
      search.reach(
        tile,
        toX,
        toY,
        total,
        board.cheapest,
        (diagonal << LEG_BITS) | leg(straightSteps, direction),
      );
    }
  }

  /** Returns whether the length changed. */
  #measure(tile: number, direction: number): boolean {
    const board = this.#board;
    const lengths = this.#lengths;
    const side = direction >> 1;
    let length = 0;
    if (board.moves(tile) & bit(direction)) {
      const next = tile + board.offsets[direction];
      const rest = lengths[4 * next + side];
      const hasTurn = this.#onward[(direction << 8) | board.moves(next)] & ~bit(direction);
      length = hasTurn ? 1 : Math.abs(rest) === LONGEST_STRAIGHT ? rest : rest > 0 ? rest + 1 : rest - 1;
    }
    const before = lengths[4 * tile + side];
    lengths[4 * tile + side] = length;
    const turns = ((this.#signs[tile] >> 8) & ~bit(direction)) | (+(length > 0) << direction);
    this.#signs[tile] = (turns << 8) | board.moves(tile);
    return length !== before;
  }
}

/** Of a tile's moves, those that keep to the course, and the turns to tiles that a wall hid from the tile before. */
function onwardMoves(direction: number, moves: number, cutsCorners: boolean): number {
  let onward = bit(direction);
  for (let side = -1; side <= 1; side += 2) {
    const turned = (eighths: number): number => bit(direction + side * eighths);
    if (direction & 1) {
      onward |= turned(1);
      if (cutsCorners && !(moves & turned(3))) onward |= turned(2);
    } else if (cutsCorners) {
      if (!(moves & turned(2))) onward |= turned(1);
    } else if (!(moves & turned(3))) {
      onward |= turned(1) | turned(2);
    }
  }
  return onward & moves;
}
