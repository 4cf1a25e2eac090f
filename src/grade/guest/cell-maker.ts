// Finds out how to make a cell from a JavaScript solution's own Position class, whatever its constructor takes.
import { Position } from "../../maze/position.js";
import { FIELDS } from "../packed.js";

const LIST = FIELDS.join(", ");

type Fields = Record<(typeof FIELDS)[number], boolean>;
export type PositionClass = new (...values: unknown[]) => Fields;

export interface CellMaker {
  make(bits: number): object;
  /** See `Loaded.helper`. */
  helper: string[];
}

function fieldsOf(bits: number): Fields {
  const has = (bit: number): boolean => (bits & bit) !== 0;
  return { north: has(1), east: has(2), south: has(4), west: has(8), exit: has(16) };
}

function helperWith(expression: string): string[] {
  return [
    `const cell = ({ ${FIELDS.map((field) => `${field} = false`).join(", ")} }) =>`,
    `  ${expression};`,
  ];
}

/** Whether each field arrives in its own place. */
function works(make: (fields: Fields) => Fields): boolean {
  try {
    return FIELDS.every((open, bit) => {
      const cell = make(fieldsOf(1 << bit));
      return FIELDS.every((field) => cell[field] === (field === open));
    });
  } catch {
    return false;
  }
}

export function cellMaker(Own: PositionClass | undefined): CellMaker {
  if (!Own) return { make: (bits) => new Position(fieldsOf(bits)), helper: helperWith(`({ ${LIST} })`) };
  const ways: [string, (fields: Fields) => Fields][] = [
    [`new Position(${LIST})`, (fields) => new Own(...Object.values(fields))],
    [`new Position({ ${LIST} })`, (fields) => new Own(fields)],
    [`Object.assign(new Position(), { ${LIST} })`, (fields) => Object.assign(new Own(), fields)],
  ];
  const [expression, make] = ways.find(([, way]) => works(way)) ?? ways[2];
  const takesNames = works(
    (fields) => new Own(Object.fromEntries(Object.entries(fields).filter(([, on]) => on))),
  );
  return { make: (bits) => make(fieldsOf(bits)), helper: takesNames ? [] : helperWith(expression) };
}
