// The browser's own decoder, which is much faster than ours and knows more formats. It also turns a photo upright.
import { type Picture, pictureOfRgba } from "../../../src/draw/picture.js";
import { checkLimit, LIMITS } from "../../../src/maze/limits.js";

export function pixelsOf(image: ImageBitmap): Picture {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  return pictureOfRgba(context.getImageData(0, 0, image.width, image.height));
}

/** The page's build puts this in place of our WebP decoder. Like that one, it leaves the colours as they are stored. */
export async function decode(bytes: Uint8Array): Promise<Picture> {
  const image = await createImageBitmap(new Blob([bytes as BlobPart]), { colorSpaceConversion: "none" });
  checkLimit(image.width * image.height, LIMITS.jpegPixels, "pixels", "The WebP");
  return pixelsOf(image);
}
