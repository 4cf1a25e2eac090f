// The canvas takes its colours from the style sheet, so the legend and the dark theme agree with it.

export const HEAT_LEVELS = 64;

const NAMES = [
  "floor",
  "wall",
  "block",
  "route",
  "branch",
  "ring",
  "faint",
  "token",
  "start",
  "exit",
  "good",
  "fault",
  "ink",
  "line",
] as const;

export type Palette = Record<(typeof NAMES)[number], string> & {
  /** Any other colour of the style sheet, by the name of its variable without the "--". */
  colour(name: string): string;
  /** Pixels, by the numbers of SHADE. */
  shades: number[];
  /** The same but stronger, for cells too small to bear a mark. */
  farShades: number[];
};

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const stops = ["heat-near", "heat-middle", "heat-far"].map((name) => channels(colour(name)));
  const heat = Array.from({ length: HEAT_LEVELS }, (_, level) => {
    const along = (level / HEAT_LEVELS) * (stops.length - 1);
    const [from, to] = stops.slice(Math.floor(along));
    return pack(
      from.map((value, channel) => value + (to[channel] - value) * (along % 1)),
      1,
    );
  });
  const shades = [0, ...["visited", "frontier", "abandoned"].map((name) => pixelOf(colour(name))), ...heat];
  const farShades = [
    0,
    pixelOf(colour("branch"), 0.6),
    pixelOf(colour("token")),
    pixelOf(colour("faint"), 0.45),
    ...heat,
  ];
  return {
    ...Object.fromEntries(NAMES.map((name) => [name, colour(name)])),
    colour,
    shades,
    farShades,
  } as Palette;
}

/** A colour in the form "#rgb" or "#rrggbb" as one pixel of an ImageData. */
export function pixelOf(hex: string, opacity = 1): number {
  return pack(channels(hex), opacity);
}

function channels(hex: string): number[] {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

function pack(rgb: number[], opacity: number): number {
  return new Uint32Array(Uint8ClampedArray.of(...rgb, opacity * 255).buffer)[0];
}
