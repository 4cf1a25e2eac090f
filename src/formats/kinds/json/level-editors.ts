// The files of level editors. Their tiles are pictures, in layers, and nothing says which of them are walls.
import { MazeError } from "../../../maze/error.js";

export function levelEditorOf(text: string): "Tiled" | "LDtk" | undefined {
  if (!/^\s*[{<]/.test(text)) return undefined;
  if (/"layerInstances"\s*:|"app"\s*:\s*"LDtk"/.test(text)) return "LDtk";
  return /<map [^>]{0,500}tilewidth=/.test(text) ||
    (/"tilewidth"\s*:/.test(text) && /"layers"\s*:/.test(text))
    ? "Tiled"
    : undefined;
}

export function checkNoLevelEditor(text: string): void {
  const editor = levelEditorOf(text);
  if (!editor) return;
  const found = editor === "Tiled" ? "a Tiled map" : "an LDtk level";
  throw new MazeError(
    "bad-file",
    `This is ${found}, which does not say which tiles are walls. Export the layer with the walls as CSV and open that. In a game, pass the layer to TileMap from "wayout/game".`,
  );
}
