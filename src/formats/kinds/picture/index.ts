// The picture formats. The decoders and the reader load only when a file needs it.
import { defaultCellSize, drawPng } from "../../../draw/png.js";
import { CLEAR_CELL_SIZE } from "../../../draw/style.js";
import { MazeError } from "../../../maze/error.js";
import type { Format, Source } from "../../format.js";
import type { Picture } from "./picture.js";

type Decoder = { decode(bytes: Uint8Array): Picture };

function pictureFormat(name: string, claims: Format["claims"], load: () => Promise<Decoder>): Format {
  return {
    claims,
    async read(source) {
      if (!claims(source)) throw new MazeError("bad-file", `This file does not begin as a ${name} does.`);
      const [{ decode }, { readPicture }] = await Promise.all([load(), import("./read.js")]);
      const { bytes } = source;
      return readPicture(source, () => {
        try {
          return decode(bytes);
        } catch (error) {
          if (error instanceof MazeError) throw error;
          const cause = (error as Error).message.replace(/[^ -~]/g, "?");
          throw new MazeError("bad-file", `This ${name} cannot be decoded (${cause}). Save it again.`);
        }
      });
    },
  };
}

function startsWith({ bytes }: Source, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

export const png: Format = {
  ...pictureFormat(
    "PNG",
    (source) => startsWith(source, "\x89PNG"),
    () => import("./png.js"),
  ),
  extension: ".png",

  write({ maze, grid, lose }) {
    if (defaultCellSize(grid) < CLEAR_CELL_SIZE)
      lose("The maze is so large that its cells are drawn tiny: the picture may not read back the same.");
    return drawPng(maze);
  },
};

export const jpeg: Format = pictureFormat(
  "JPEG",
  (source) => startsWith(source, "\xff\xd8\xff"),
  () => import("./jpeg.js"),
);

// Text may begin with "BM" too, but has no zero byte where a BMP gives the size of its header.
export const bmp: Format = pictureFormat(
  "BMP",
  (source) => startsWith(source, "BM") && source.bytes[17] === 0,
  () => import("./bmp.js"),
);
