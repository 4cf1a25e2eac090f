// The picture formats. The decoders and the reader load only when a file needs them.
import type { Picture } from "../../../draw/picture.js";
import { defaultCellSize, drawPng } from "../../../draw/png.js";
import { CLEAR_CELL_SIZE } from "../../../draw/style.js";
import { MazeError } from "../../../maze/error.js";
import type { Format, Source } from "../../format.js";

/** How each kind of file begins, and its decoder. */
const CODECS = {
  PNG: { header: /^\x89PNG/, load: () => import("./decoders/png.js") },
  JPEG: { header: /^\xff\xd8\xff/, load: () => import("./decoders/jpeg.js") },
  WebP: { header: /^RIFF.{4}WEBP/s, load: () => import("./decoders/webp.js") },
  // Text may begin with "BM" too, but has no zero byte where a BMP gives the size of its header.
  BMP: { header: /^BM.{15}\0/s, load: () => import("./decoders/bmp.js") },
  GIF: { header: /^GIF8[79]a/, load: () => import("./decoders/gif.js") },
};

/** These have no light decoder. */
const OTHER_KINDS = {
  "a HEIC photo, as an iPhone takes": /^\0.{3}ftyp(hei|hev|mif1|msf1)/s,
  "an AVIF picture": /^\0.{3}ftypavi/s,
  "a TIFF picture": /^(II\*\0|MM\0\*)/,
  "a PDF": /^%PDF-/,
};

function begins(bytes: Uint8Array, header: RegExp): boolean {
  return header.test(String.fromCharCode(...bytes.subarray(0, 18)));
}

/** Names a kind of picture that cannot be opened, and says what to do with it. */
export function refuseOtherPictures(bytes: Uint8Array): void {
  const [kind] = Object.entries(OTHER_KINDS).find(([, header]) => begins(bytes, header)) ?? [];
  if (!kind) return;
  throw new MazeError(
    "bad-file",
    `This is ${kind}, which wayout cannot open. Export it as a JPEG or a PNG, or take a screenshot of it.`,
  );
}

/** Decodes a picture of any known kind, which it tells by content. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  refuseOtherPictures(bytes);
  const [name, codec] = Object.entries(CODECS).find(([, { header }]) => begins(bytes, header)) ?? [];
  if (!codec)
    throw new MazeError(
      "bad-file",
      "This file is not a PNG, JPEG, WebP, BMP or GIF. Export the picture as one of those.",
    );
  const { decode } = await codec.load();
  try {
    return await decode(bytes);
  } catch (error) {
    if (error instanceof MazeError) throw error;
    const cause = (error as Error).message.replace(/[^ -~]/g, "?");
    throw new MazeError("bad-file", `This ${name} cannot be decoded (${cause}). Save it again.`);
  }
}

function pictureFormat(name: keyof typeof CODECS): Format {
  const claims = ({ bytes }: Source): boolean => begins(bytes, CODECS[name].header);
  return {
    claims,
    async read(source) {
      if (!claims(source)) throw new MazeError("bad-file", `This file does not begin as a ${name} does.`);
      const { readPicture } = await import("./read.js");
      return readPicture(await decodePicture(source.bytes), source);
    },
  };
}

export const png: Format = {
  ...pictureFormat("PNG"),
  extension: ".png",

  write({ maze, grid, lose }) {
    if (defaultCellSize(grid) < CLEAR_CELL_SIZE)
      lose("The maze is so large that its cells are drawn tiny: the picture may not read back the same.");
    return drawPng(maze);
  },
};

export const jpeg: Format = pictureFormat("JPEG");
export const bmp: Format = pictureFormat("BMP");
export const gif: Format = pictureFormat("GIF");
export const webp: Format = pictureFormat("WebP");
