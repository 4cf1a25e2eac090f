// The directions are 0 to 7, clockwise from north, so the odd ones are diagonal. A set of them is a byte.

export const STRAIGHT = 0b01010101;

/** The set that holds just this direction, which may have been turned past 0 or 7. */
export const bit = (direction: number): number => 1 << (direction & 7);

/** The first direction in a set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

// Each number is a table of two bits for every direction, which is quicker to read than an array.
export const stepX = (direction: number): number => ((0b00_00_00_01_10_10_10_01 >> (2 * direction)) & 3) - 1;
export const stepY = (direction: number): number => ((0b00_01_10_10_10_01_00_00 >> (2 * direction)) & 3) - 1;

/** A piece of a path in one number: up to 255 steps, and the direction of the last of them. */
export const leg = (steps: number, direction: number): number => (steps << 3) | direction;
export const LEG_BITS = 11;
