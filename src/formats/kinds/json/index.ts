// JSON: our own, lists of Positions or other cell objects, and matrices; bare, or in an object with their ends.
import { badFile, type Format, type Source } from "../../format.js";
import { legendIn } from "../../shared/beside/legend.js";
import { endsStatedIn } from "../../shared/beside/statements.js";
import { countOf } from "../../shared/decode.js";
import { remembered } from "../../shared/remembered.js";
import { array } from "../array/index.js";
import { isObject, parseJson } from "./parse.js";
import { asRows, readingsOfList } from "./rows.js";
import { readSaved, savedLines } from "./saved.js";
import { readingsOfObject } from "./wrapper.js";

/** The opening of a JSON value, after any title lines and a `maze =` as in a program. */
const OPENING =
  /^(?:[^[{#|+\n]{0,500}\n|# [^\n]{0,500}\n){0,50}?[ \t]{0,99}(?:(?:const |let |var )?\w{1,99} ?= ?)?(?=\{|\[\s*(?:[["'{\d/n]|\]\s*$|$))/;

function openingOf({ text }: Source): string | undefined {
  return OPENING.exec(text.slice(0, 4000))?.[0];
}

const valueIn = remembered((source: Source): Promise<unknown> => {
  const opening = openingOf(source) ?? "";
  // Blanking the opening keeps the line numbers.
  const text = opening.replace(/[^\n]/g, " ") + source.text.slice(opening.length).trimEnd();
  return parseJson(text.endsWith(";") ? text.slice(0, -1) : text);
});

/** The tiles of a level editor's file are pictures, in layers, and nothing says which of them are walls. */
function levelIn({ text }: Source): string | undefined {
  if (!/^\s*[{<]/.test(text)) return undefined;
  if (/"layerInstances"\s*:|"app"\s*:\s*"LDtk"/.test(text)) return "an LDtk level";
  const isTiledJson = /"tilewidth"\s*:/.test(text) && /"layers"\s*:/.test(text);
  return isTiledJson || /<map [^>]{0,500}tilewidth=/.test(text) ? "a Tiled map" : undefined;
}

export const json: Format = {
  extension: ".json",

  // What only begins like JSON may be a program. If it is not that either, it is damaged JSON.
  claims: (source) =>
    levelIn(source) !== undefined ||
    (openingOf(source) !== undefined &&
      valueIn(source).then(
        () => true,
        () => /^\s*\{\s*"\w+":/.test(source.text) || !array.claims(source),
      )),

  async read(source) {
    const level = levelIn(source);
    if (level)
      throw badFile(
        `This is ${level}, which does not say which tiles are walls. Export the layer with the walls as CSV and open that. In a game, pass the layer to TileMap from "wayout/game".`,
      );
    const value = await valueIn(source);
    if (isObject(value) && value.format === "wayout") return readSaved(value);
    readProse(source);
    return isObject(value) ? readingsOfObject(value, source) : readingsOfList(asRows(value) ?? value, source);
  },

  write: ({ maze }) => savedLines(maze),
};

/** The lines above the JSON, and its comments, may hold a legend or the ends. */
function readProse(source: Source): void {
  const opening = openingOf(source) ?? "";
  if (/\S.*\n/.test(opening)) source.note("Skipped the text above the JSON as a title or comment.");
  const edges =
    source.text.length > 4000 ? `${source.text.slice(0, 2000)}\n${source.text.slice(-2000)}` : source.text;
  const prose = [
    opening,
    ...(edges.slice(opening.length).match(/(?<!:)\/\/.*|\/\*[\s\S]*?\*\//g) ?? []),
  ].join("\n");
  const where = (at: number): string =>
    at < opening.length ? `Line ${countOf(opening.slice(0, at), "\n") + 1}` : "A comment";
  source.statedEnds.push(...endsStatedIn(prose, where));
  source.legend.push(...legendIn(prose));
}
