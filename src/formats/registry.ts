import type { Format } from "./format.js";
import { array } from "./kinds/array/index.js";
import { csv } from "./kinds/csv.js";
import { hex } from "./kinds/hex.js";
import { json } from "./kinds/json/index.js";
import { ascii, box, micromouse, underscore } from "./kinds/line-art/index.js";
import { micromouseBinary } from "./kinds/micromouse-binary.js";
import { movingai } from "./kinds/movingai.js";
import { num } from "./kinds/num.js";
import { bmp, gif, jpeg, png, webp } from "./kinds/picture/index.js";
import { pyamaze } from "./kinds/pyamaze.js";
import { python } from "./kinds/python/index.js";
import { svg } from "./kinds/svg.js";
import { tiles } from "./kinds/tiles/index.js";
import { wallTables } from "./kinds/wall-tables.js";

/** Every format. The first that claims a file reads it, so the surest signs come first. */
const TABLE = {
  png,
  jpeg,
  bmp,
  gif,
  webp,
  "micromouse-binary": micromouseBinary,
  svg,
  python,
  json,
  array,
  movingai,
  pyamaze,
  num,
  hex,
  "wall-tables": wallTables,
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
