import { decode as decodeBmp } from "bmp-ts";
import { overWhite, type Picture } from "../../../../draw/picture.js";
import { checkPictureSize, cutOff, viewOf } from "./header.js";

const HEADER_BYTES = 54;
const OS2_HEADER_SIZE = 12;
const RUN_LENGTH_METHODS = [1, 2];

export function decode(bytes: Uint8Array): Picture {
  if (bytes.length < HEADER_BYTES) throw cutOff();
  const view = viewOf(bytes);
  if (view.getUint32(14, true) === OS2_HEADER_SIZE) throw new Error("it is of the old OS/2 kind");
  checkPictureSize(view.getInt32(18, true), Math.abs(view.getInt32(22, true)));
  // The decoder would leave the rest of a compressed picture blank.
  if (RUN_LENGTH_METHODS.includes(view.getUint32(30, true)) && view.getUint32(2, true) > bytes.length)
    throw cutOff();

  const { width, height, data, bitPP } = withBuffer(bytes, (buffer) =>
    decodeBmp(buffer, { toRGBA: true, maxResolutionInMP: Infinity }),
  );
  // Most programs leave the fourth byte zero, and do not mean the picture to be clear.
  const hasAlpha = bitPP >= 16 && data.some((value, at) => at % 4 === 3 && value > 0);
  return {
    width,
    height,
    colorAt(x, y) {
      const at = 4 * (y * width + x);
      return overWhite(data[at], data[at + 1], data[at + 2], hasAlpha ? data[at + 3] : 255);
    },
  };
}

/**
 * bmp-ts wants Node's Buffer, which browsers lack. This lends it the five methods that it calls.
 * Decoding is synchronous, so no other code can see the global.
 */
function withBuffer<Result>(bytes: Uint8Array, use: (buffer: Buffer) => Result): Result {
  const view = viewOf(bytes);
  const buffer = {
    length: bytes.length,
    toString: (_: string, from: number, to: number) => String.fromCharCode(...bytes.subarray(from, to)),
    readUInt8: (at: number) => view.getUint8(at),
    readUInt16LE: (at: number) => view.getUint16(at, true),
    readUInt32LE: (at: number) => view.getUint32(at, true),
  } as Buffer;
  if ("Buffer" in globalThis) return use(buffer);
  Reflect.set(globalThis, "Buffer", { alloc: (size: number) => new Uint8Array(size) });
  try {
    return use(buffer);
  } finally {
    Reflect.deleteProperty(globalThis, "Buffer");
  }
}
