import { csv } from "./csv.js";
import { ascii, box, micromouse, underscore } from "./drawing/index.js";
import type { Format } from "./format.js";
import { hex } from "./hex.js";
import { json } from "./json/index.js";
import { micromouseBinary } from "./micromouse-binary.js";
import { movingai } from "./movingai.js";
import { num } from "./num.js";
import { bmp, jpeg, png } from "./picture/index.js";
import { pyamaze } from "./pyamaze.js";
import { python } from "./python/index.js";
import { svg } from "./svg.js";
import { tiles } from "./tiles.js";

/** Every format. The first that claims a file reads it, so the surest signs come first. */
const TABLE = {
  png,
  jpeg,
  bmp,
  "micromouse-binary": micromouseBinary,
  svg,
  python,
  json,
  movingai,
  pyamaze,
  num,
  hex,
  box,
  micromouse,
  ascii,
  underscore,
  csv,
  tiles,
};

export type FormatName = keyof typeof TABLE;
export const FORMATS: Readonly<Record<FormatName, Format>> = TABLE;
export const FORMAT_NAMES = Object.keys(TABLE) as readonly FormatName[];
export const WRITTEN_FORMAT_NAMES: readonly FormatName[] = FORMAT_NAMES.filter((name) => FORMATS[name].write);
