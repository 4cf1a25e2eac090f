// Two symbols, of which either could be the wall. One way round is confirmed only by structure that the other lacks.
import { MazeError } from "../../maze/error.js";
import type { Claim, Context, Reading } from "../format.js";
import { ringOf, type Token, type TokenTable } from "../shared/table.js";
import { listNames, wallHabit } from "./conventions.js";
import { endingsOf } from "./ends.js";
import { claimOf, isNumber, namesOf, type Roles, readingOf, turned } from "./roles.js";
import { joinedShare, stepsBetween } from "./tiles.js";

interface Setting {
  table: TokenTable;
  context: Context;
  roles: Roles;
  oneIsWall: boolean;
}

/** One way round. Each fact costs a pass over the grid, so it is found only when asked for. */
class Side {
  #reading?: Reading;
  #ends?: { fits: boolean; steps?: number };

  constructor(
    private readonly setting: Setting,
    readonly wall: Token,
    readonly floor: Token,
  ) {}

  get reading(): Reading {
    const { table, roles } = this.setting;
    const doubt = "Nothing in the file shows which symbol is the wall.";
    this.#reading ??= turned(table, roles, this.wall, this.floor, { doubt });
    return this.#reading;
  }

  /** Whether the ends that are given or stated lie on the floor, and how far apart. */
  get ends(): { fits: boolean; steps?: number } {
    try {
      const { reading } = this;
      this.#ends ??= {
        fits: true,
        steps: stepsBetween(reading.grid, endingsOf(reading, this.setting.context)[0]),
      };
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.#ends = { fits: false };
    }
    return this.#ends;
  }

  get hasRoute(): boolean {
    return Number.isFinite(this.ends.steps);
  }

  confirmedBy(evidence: string): Reading[] {
    const [{ says, options }] = this.reading.claims as Claim[];
    return [{ ...this.reading, claims: [{ says, options, evidence }] }];
  }
}

export function bothWaysRound(setting: Setting, a: Token, b: Token): Reading[] {
  const { table, roles } = setting;
  const [wall, floor] = [a, b].sort(
    (x, y) => wallHabit(y.text) - wallHabit(x.text) || y.onBorder - x.onBorder,
  );
  const [usual, opposite] = [new Side(setting, wall, floor), new Side(setting, floor, wall)];
  const isHabit = wallHabit(wall.text) > wallHabit(floor.text) && (!isNumber(floor) || floor.text === "0");
  const isBoth = isHabit && wallHabit(wall.text) - wallHabit(floor.text) === 2;
  const hasOtherNumbers = table.tokens.some((token) => isNumber(token) && token !== a && token !== b);

  // What fills the border may also be open ground round some obstacles. A mark in a corner speaks for that.
  const ringed = [usual, opposite].find((side) => side.wall === ringOf(table));
  const { cols, ids, tokens } = table;
  const hasCorners = [0, cols - 1, ids.length - cols, ids.length - 1].every((at) =>
    [a, b].includes(tokens[ids[at]]),
  );
  if (ringed === usual && isHabit && hasCorners && usual.ends.fits)
    return usual.confirmedBy("it forms the outer wall");
  // Numbers other than 0 and 1 may be costs or the ids of tiles, of which none need be a wall.
  const mayBeOpen = isNumber(wall) && isNumber(floor) ? !isBoth : roles.has(a) && roles.has(b);
  const fitting = [usual, opposite].filter((side) => side.ends.fits);
  if (
    fitting.length === 1 &&
    !mayBeOpen &&
    (fitting[0] === usual || (!ringed && !hasOtherNumbers && opposite.hasRoute))
  )
    return fitting[0].confirmedBy("the ends stand on the other symbol");
  if (isBoth && fitting.length === 2) {
    if (usual.hasRoute && !opposite.hasRoute) return usual.confirmedBy("only then is there a way out");
    // Coordinates that fit each way round, in one order or the other, speak for both alike.
    const isStatedBothWays = opposite.hasRoute && setting.context.statedEnds.some(({ pairs }) => pairs);
    if (usual.hasRoute === opposite.hasRoute && !isStatedBothWays) {
      const [joined, rival] = [usual, opposite].map((side) => joinedShare(side.reading.grid));
      if (joined >= 0.9 && rival < 0.75) return usual.confirmedBy("only then is the floor in one piece");
      if (
        setting.oneIsWall &&
        isNumber(wall) &&
        !(ringed === opposite && rival >= 0.9) &&
        (joined >= Math.min(0.9, rival) || (usual.ends.steps === Infinity && floor.count * 2 > wall.count))
      )
        return usual.confirmedBy("that is the convention of this format");
    }
  }
  const sides = ringed === opposite && opposite.hasRoute ? [opposite, usual] : [usual, opposite];
  if (!mayBeOpen) return sides.map(({ reading }) => reading);
  const doubt = isNumber(wall)
    ? "The numbers could be costs, or kinds of tile."
    : "Both symbols could be floor.";
  const noWalls = readingOf(table, new Map(roles).set(a, "floor").set(b, "floor"), {
    ...claimOf("floor", [a, b], { doubt }),
    says: `${listNames(namesOf([a, b]))} are both floor`,
  });
  return [...fitting.map(({ reading }) => reading), noWalls];
}
