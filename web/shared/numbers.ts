const numberFormat = new Intl.NumberFormat("en");

/** As in "1,000". */
export const figure = (amount: number): string => numberFormat.format(amount);

/** As in "1 step" and "1,000 steps". */
export const count = (amount: number, noun: string): string =>
  `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export const sizeOf = ({ rows, cols }: { rows: number; cols: number }): string =>
  `${figure(rows)} × ${figure(cols)}`;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
