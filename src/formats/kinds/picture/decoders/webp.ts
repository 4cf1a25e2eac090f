// The package's main module would load a dozen other decoders.
import { WebPDecoder } from "image-in-browser/lib/src/formats/webp-decoder.js";
import { type Picture, pictureOfRgba } from "../../../../draw/picture.js";
import { checkLimit, LIMITS } from "../../../../maze/limits.js";
import { cutOff, viewOf } from "./header.js";

/** Of an animation, it takes the first frame. */
export function decode(bytes: Uint8Array): Picture {
  // The header counts the bytes after its first eight. The decoder would fill in those that are missing.
  if (viewOf(bytes).getUint32(4, true) + 8 > bytes.length) throw cutOff();
  const decoder = new WebPDecoder();
  const header = decoder.startDecode(bytes);
  if (!header) throw new Error("its header is damaged");
  checkLimit(header.width * header.height, LIMITS.jpegPixels, "pixels", "The WebP");
  const image = decoder.decodeFrame(0);
  if (!image) throw new Error("its pixels are damaged");
  return pictureOfRgba({ width: image.width, height: image.height, data: image.toUint8Array() });
}
