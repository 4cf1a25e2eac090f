// omggif decodes. This file guards it: damaged pixel data can make it loop for ever, or print a warning and go on.
import omggif from "omggif";
import { type Picture, pictureOfRgba } from "../../../../draw/picture.js";
import { checkPictureSize } from "./header.js";

const MOST_CODE_BITS = 12;

/** Of an animation, it takes the first frame. */
export function decode(bytes: Uint8Array): Picture {
  const reader = readBlocks(bytes);
  const { width, height } = reader;
  checkPictureSize(width, height);
  const frame = reader.frameInfo(0);
  if (frame.x + frame.width > width || frame.y + frame.height > height)
    throw new Error("its first frame is larger than its header says");
  const pixels = countPixels(bytes.subarray(frame.data_offset, frame.data_offset + frame.data_length));
  if (pixels !== frame.width * frame.height)
    throw new Error(
      `it holds ${pixels > frame.width * frame.height ? "more" : "fewer"} pixels than its header says`,
    );
  const data = new Uint8Array(4 * width * height);
  reader.decodeAndBlitFrameRGBA(0, data);
  return pictureOfRgba({ width, height, data });
}

function readBlocks(bytes: Uint8Array): omggif.GifReader {
  try {
    const reader = new omggif.GifReader(bytes);
    if (reader.numFrames() > 0) return reader;
  } catch {
    // Its own messages speak of blocks and labels.
  }
  throw new Error("the file is cut off or damaged");
}

/** Follows a frame's LZW codes, keeping only how many pixels each stands for. A code not yet defined is an error. */
function countPixels(frame: Uint8Array): number {
  const clear = 1 << frame[0];
  if (frame[0] < 1 || frame[0] >= MOST_CODE_BITS) throw new Error("its pixels are damaged");
  const lengths = new Int32Array(1 << MOST_CODE_BITS).fill(1);
  let [pixels, lastLength, next, codeBits, held, heldBits] = [0, 0, clear + 2, frame[0] + 1, 0, 0];
  // The codes come in blocks, each after a byte that gives its length.
  for (let at = 1, blockEnd = 1; at < frame.length; at++) {
    if (at === blockEnd) {
      blockEnd += frame[at] + 1;
      continue;
    }
    held |= frame[at] << heldBits;
    for (heldBits += 8; heldBits >= codeBits; ) {
      const code = held & ((1 << codeBits) - 1);
      held >>= codeBits;
      heldBits -= codeBits;
      if (code === clear + 1) return pixels;
      if (code === clear) {
        [lastLength, next, codeBits] = [0, clear + 2, frame[0] + 1];
        continue;
      }
      if (lastLength > 0 && next < lengths.length) {
        lengths[next++] = lastLength + 1;
        if (next >= 1 << codeBits && codeBits < MOST_CODE_BITS) codeBits++;
      }
      if (code >= next) throw new Error("its pixels are damaged");
      lastLength = lengths[code];
      pixels += lastLength;
    }
  }
  return pixels;
}
