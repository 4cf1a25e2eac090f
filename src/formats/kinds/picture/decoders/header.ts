// What the decoders share, for checking a file before its pixels are decoded.
import { checkLimit, LIMITS } from "../../../../maze/limits.js";

/** Call it with the size in the header, before decoding. */
export function checkPictureSize(width: number, height: number): void {
  if (width < 1 || height < 1) throw new Error("it has no pixels");
  checkLimit(width * height, LIMITS.cells, "pixels", `A picture of ${width}x${height}`);
}

export function cutOff(): Error {
  return new Error("the file is cut off");
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
