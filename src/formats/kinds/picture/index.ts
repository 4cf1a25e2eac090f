// The picture formats. The decoders and the reader load only when a file needs them.
import type { Picture } from "../../../draw/picture.js";
import { defaultCellSize, drawPng } from "../../../draw/png.js";
import { CLEAR_CELL_SIZE } from "../../../draw/style.js";
import { MazeError } from "../../../maze/error.js";
import type { Format } from "../../format.js";

interface Codec {
  name: string;
  claims(bytes: Uint8Array): boolean;
  load(): Promise<{ decode(bytes: Uint8Array): Picture | Promise<Picture> }>;
}

function spells(bytes: Uint8Array, signature: string, at = 0): boolean {
  return String.fromCharCode(...bytes.subarray(at, at + signature.length)) === signature;
}

const PNG: Codec = {
  name: "PNG",
  claims: (bytes) => spells(bytes, "\x89PNG"),
  load: () => import("./decoders/png.js"),
};
const JPEG: Codec = {
  name: "JPEG",
  claims: (bytes) => spells(bytes, "\xff\xd8\xff"),
  load: () => import("./decoders/jpeg.js"),
};
const BMP: Codec = {
  name: "BMP",
  // Text may begin with "BM" too, but has no zero byte where a BMP gives the size of its header.
  claims: (bytes) => spells(bytes, "BM") && bytes[17] === 0,
  load: () => import("./decoders/bmp.js"),
};
const GIF: Codec = {
  name: "GIF",
  claims: (bytes) => spells(bytes, "GIF87a") || spells(bytes, "GIF89a"),
  load: () => import("./decoders/gif.js"),
};
const WEBP: Codec = {
  name: "WebP",
  claims: (bytes) => spells(bytes, "RIFF") && spells(bytes, "WEBP", 8),
  load: () => import("./decoders/webp.js"),
};

/** Names the kinds of picture that have no light decoder, and says what to do with one. */
export function refuseOtherPictures(bytes: Uint8Array): void {
  const hasBrand = (...brands: string[]): boolean =>
    bytes[0] === 0 && brands.some((brand) => spells(bytes, `ftyp${brand}`, 4));
  const kinds = {
    "a HEIC photo, as an iPhone takes": hasBrand("hei", "hev", "mif1", "msf1"),
    "an AVIF picture": hasBrand("avi"),
    "a TIFF picture": spells(bytes, "II*\0") || spells(bytes, "MM\0*"),
    "a PDF": spells(bytes, "%PDF-"),
  };
  const [kind] = Object.entries(kinds).find(([, isKind]) => isKind) ?? [];
  if (!kind) return;
  throw new MazeError(
    "bad-file",
    `This is ${kind}, which wayout cannot open. Export it as a JPEG or a PNG, or take a screenshot of it.`,
  );
}

/** Decodes a picture of any known kind, which it tells by content. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  refuseOtherPictures(bytes);
  const codec = [PNG, JPEG, WEBP, BMP, GIF].find(({ claims }) => claims(bytes));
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
    throw new MazeError("bad-file", `This ${codec.name} cannot be decoded (${cause}). Save it again.`);
  }
}

function pictureFormat({ name, claims }: Codec): Format {
  return {
    claims: ({ bytes }) => claims(bytes),
    async read(source) {
      if (!claims(source.bytes))
        throw new MazeError("bad-file", `This file does not begin as a ${name} does.`);
      const [picture, { readPicture }] = await Promise.all([
        decodePicture(source.bytes),
        import("./read.js"),
      ]);
      return readPicture(picture, source);
    },
  };
}

export const png: Format = {
  ...pictureFormat(PNG),
  extension: ".png",

  write({ maze, grid, lose }) {
    if (defaultCellSize(grid) < CLEAR_CELL_SIZE)
      lose("The maze is so large that its cells are drawn tiny: the picture may not read back the same.");
    return drawPng(maze);
  },
};

export const jpeg: Format = pictureFormat(JPEG);
export const bmp: Format = pictureFormat(BMP);
export const gif: Format = pictureFormat(GIF);
export const webp: Format = pictureFormat(WEBP);
