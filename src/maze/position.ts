/** What the library reads from a cell. A field that is left out is false, and other fields are ignored. */
export interface PositionLike {
  north?: boolean;
  east?: boolean;
  south?: boolean;
  west?: boolean;
  exit?: boolean;
}

/** One cell of the exercise's maze. A direction is true when you can walk that way. */
export class Position {
  north: boolean;
  east: boolean;
  south: boolean;
  west: boolean;
  exit: boolean;

  constructor(north?: boolean, east?: boolean, south?: boolean, west?: boolean, exit?: boolean);
  constructor(fields: PositionLike);
  constructor(
    first: boolean | PositionLike = false,
    east = false,
    south = false,
    west = false,
    exit = false,
  ) {
    const named = typeof first === "object" && first !== null && !Array.isArray(first);
    const fields: PositionLike = named ? first : { north: first as boolean, east, south, west, exit };
    this.north = fields.north ?? false;
    this.east = fields.east ?? false;
    this.south = fields.south ?? false;
    this.west = fields.west ?? false;
    this.exit = fields.exit ?? false;
  }
}

/** The exercise's maze: `rows[row][col]`. Rows may differ in length; a missing cell is solid. */
export type PositionRows = readonly (readonly PositionLike[])[];
