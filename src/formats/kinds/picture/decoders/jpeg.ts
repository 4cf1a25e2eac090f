/// <reference path="./exifr-mini.d.ts" />
import { orientation as orientationOf } from "exifr/dist/mini.esm.mjs";
import { decode as decodeJpeg } from "jpeg-js";
import { overWhite, type Picture } from "../../../../draw/picture.js";
import { checkLimit, LIMITS } from "../../../../maze/limits.js";
import { checkPictureSize, cutOff, viewOf } from "./header.js";

const SCAN_SEGMENT = 0xda;

export async function decode(bytes: Uint8Array): Promise<Picture> {
  const pixels = countPixels(bytes);
  // It says how the camera was held. Viewers show the picture as it is stored if that note is damaged.
  const orientation = (await orientationOf(bytes).catch(() => undefined)) ?? 1;
  const { width, height, data } = decodeJpeg(bytes, {
    useTArray: true,
    formatAsRGBA: false,
    // Tolerance would let damage pass as pixels.
    tolerantDecoding: false,
    maxResolutionInMP: (pixels + 1) / 1e6,
    maxMemoryUsageInMB: 16 + (32 * pixels) / 2 ** 20,
  });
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

/** Reads the size from the header, and checks it against the limits and against the length of the file. */
function countPixels(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  let pixels = 0;
  for (let at = 2; at + 10 <= bytes.length; ) {
    const marker = bytes[at + 1];
    // Segments may be padded apart.
    if (bytes[at] !== 0xff || marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    if (marker === SCAN_SEGMENT) {
      // Every block of 8x8 takes a bit at least.
      if (pixels > 512 * (bytes.length - at) || !hasEndMarker(bytes, at)) break;
      return pixels;
    }
    if (marker >= 0xc0 && marker <= 0xc2) {
      const [width, height] = [view.getUint16(at + 7), view.getUint16(at + 5)];
      checkPictureSize(width, height);
      checkLimit(width * height, LIMITS.jpegPixels, "pixels", `A JPEG of ${width}x${height}`);
      pixels = width * height;
    }
    at += 2 + view.getUint16(at + 2);
  }
  throw cutOff();
}

function hasEndMarker(bytes: Uint8Array, from: number): boolean {
  return bytes.findLastIndex((byte, at) => byte === 0xd9 && bytes[at - 1] === 0xff) > from;
}
