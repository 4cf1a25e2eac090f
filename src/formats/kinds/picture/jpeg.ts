import { decode as decodeJpeg } from "jpeg-js";
import { checkLimit, LIMITS } from "../../../maze/limits.js";
import { checkPictureSize, cutOff, overWhite, type Picture, viewOf } from "./picture.js";

const EXIF_SEGMENT = 0xe1;
const SCAN_SEGMENT = 0xda;
const ORIENTATION_TAG = 0x112;

export function decode(bytes: Uint8Array): Picture {
  const { pixels, orientation } = readHeader(bytes);
  const { width, height, data } = decodeJpeg(bytes, {
    useTArray: true,
    formatAsRGBA: false,
    // Tolerance would let damage pass as pixels.
    tolerantDecoding: false,
    maxResolutionInMP: (pixels + 1) / 1e6,
    maxMemoryUsageInMB: 16 + (32 * pixels) / 2 ** 20,
  });
  const isTurned = orientation >= 5;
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

/** Reads the segments before the pixels, for the size and for how the camera was held. */
function readHeader(bytes: Uint8Array): { pixels: number; orientation: number } {
  const view = viewOf(bytes);
  const found = { pixels: 0, orientation: 1 };
  for (let at = 2; at + 10 <= bytes.length; ) {
    const marker = bytes[at + 1];
    // Segments may be padded apart.
    if (bytes[at] !== 0xff || marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    if (marker === SCAN_SEGMENT) {
      // Every block of 8x8 takes a bit at least.
      if (found.pixels > 512 * (bytes.length - at) || !hasEndMarker(bytes, at)) break;
      return found;
    }
    const end = at + 2 + view.getUint16(at + 2);
    if (marker === EXIF_SEGMENT)
      found.orientation = orientationIn(bytes.subarray(at + 4, end)) ?? found.orientation;
    if (marker >= 0xc0 && marker <= 0xc2) {
      const [width, height] = [view.getUint16(at + 7), view.getUint16(at + 5)];
      checkPictureSize(width, height);
      checkLimit(width * height, LIMITS.jpegPixels, "pixels", `A JPEG of ${width}x${height}`);
      found.pixels = width * height;
    }
    at = end;
  }
  throw cutOff();
}

function hasEndMarker(bytes: Uint8Array, from: number): boolean {
  return bytes.findLastIndex((byte, at) => byte === 0xd9 && bytes[at - 1] === 0xff) > from;
}

/** EXIF is a TIFF directory: a count, then entries of 12 bytes. */
function orientationIn(segment: Uint8Array): number | undefined {
  if (String.fromCharCode(...segment.subarray(0, 4)) !== "Exif" || segment.length < 14) return undefined;
  const tiff = viewOf(segment.subarray(6));
  const isLittleEndian = tiff.getUint8(0) === 0x49;
  const word = (at: number): number => (at + 2 <= tiff.byteLength ? tiff.getUint16(at, isLittleEndian) : 0);
  const directory = tiff.getUint32(4, isLittleEndian);
  for (let entry = 0, at = directory + 2; entry < word(directory); entry++, at += 12) {
    if (word(at) === ORIENTATION_TAG && word(at + 8) <= 8) return word(at + 8);
  }
  return undefined;
}
