/// <reference path="./exifr-mini.d.ts" />
import { decodeJpeg, JpegLimitError } from "@jimp/jpeg-js";
import { orientation as orientationOf } from "exifr/dist/mini.esm.mjs";
import { overWhite, type Picture } from "../../../../draw/picture.js";
import { MazeError } from "../../../../maze/error.js";
import { LIMITS } from "../../../../maze/limits.js";
import { cutOff } from "./header.js";

export async function decode(bytes: Uint8Array): Promise<Picture> {
  const { width, height, data } = decodeWithinLimit(bytes);
  // It says how the camera was held. Viewers show the picture as it is stored if that note is damaged.
  const orientation = (await orientationOf(bytes).catch(() => undefined)) ?? 1;
  const isTurned = [5, 6, 7, 8].includes(orientation);
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  return {
    width: isTurned ? height : width,
    height: isTurned ? width : height,
    colorAt(x, y) {
      const col = isTurned ? y : x;
      const row = isTurned ? x : y;
      const at = 3 * ((flipsY ? height - 1 - row : row) * width + (flipsX ? width - 1 - col : col));
      return overWhite(data[at], data[at + 1], data[at + 2]);
    },
  };
}

function decodeWithinLimit(bytes: Uint8Array): ReturnType<typeof decodeJpeg> {
  try {
    return decodeJpeg(bytes, {
      formatAsRGBA: false,
      // Tolerance would let damage pass as pixels.
      tolerantDecoding: false,
      maxResolutionInMP: LIMITS.jpegPixels / 1e6,
      maxMemoryUsageInMB: Infinity,
    });
  } catch (error) {
    if (!(error instanceof JpegLimitError)) throw hasEndMarker(bytes) ? error : cutOff();
    throw new MazeError(
      "too-large",
      `The JPEG is too large to decode; the limit is ${LIMITS.jpegPixels} pixels. Use a smaller one.`,
    );
  }
}

function hasEndMarker(bytes: Uint8Array): boolean {
  return bytes.some((byte, at) => byte === 0xff && bytes[at + 1] === 0xd9);
}
