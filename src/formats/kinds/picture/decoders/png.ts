// fast-png decodes. This file guards it: it would inflate a bomb, fill missing rows with black, and cannot
// interlace pixels of under a byte.
import { type DecodedPng, decode as decodePng } from "fast-png";
import { gzipSync, Unzlib, unzlibSync, zlibSync } from "fflate";
import { overWhite, type Picture } from "../../../../draw/picture.js";
import { checkLimit, LIMITS } from "../../../../maze/limits.js";
import { checkPictureSize, cutOff, viewOf } from "./header.js";

/** Adam7's passes: the first x and y, and the steps between pixels. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** A chunk with its length, type and checksum. */
type Chunk = Uint8Array;

const typeOf = (chunk: Chunk): string => String.fromCharCode(...chunk.subarray(4, 8));
const bodyOf = (chunk: Chunk): Uint8Array => chunk.subarray(8, -4);

export function decode(bytes: Uint8Array): Picture {
  const signature = bytes.subarray(0, 8);
  const chunks = pixelChunks(bytes);
  const [header, ...rest] = chunks;
  if (typeOf(header) !== "IHDR" || rest.some((chunk) => typeOf(chunk) === "IHDR"))
    throw new Error("its header is out of place");
  const [width, height] = [8, 12].map((at) => viewOf(header).getUint32(at));
  const [depth, colorType, , , interlace] = header.subarray(16);
  checkPictureSize(width, height);
  const channels = CHANNELS[colorType];
  if (!channels || !(channels > 1 ? [8, 16] : [1, 2, 4, 8, 16]).includes(depth))
    throw new Error("its kind of pixel is unknown");

  const passes = (interlace ? ADAM7 : [[0, 0, 1, 1]])
    .map(([x, y, stepX, stepY]) => {
      const [cols, rows] = [Math.ceil((width - x) / stepX), Math.ceil((height - y) / stepY)];
      return { x, y, stepX, stepY, cols, rows, size: rows * (1 + Math.ceil((cols * channels * depth) / 8)) };
    })
    .filter(({ cols, rows }) => cols > 0 && rows > 0);
  const compressed = joined(chunks.filter((chunk) => typeOf(chunk) === "IDAT").map(bodyOf));
  checkInflatedSize(
    compressed,
    passes.reduce((sum, pass) => sum + pass.size, 0),
  );
  if (!interlace || depth >= 8) return pictureOf(decodePng(joined([signature, ...chunks])));

  // Each pass is a small picture in its own right, so each is decoded as one.
  const colors = chunks.filter((chunk) => ["PLTE", "tRNS"].includes(typeOf(chunk)));
  let filtered = unzlibSync(compressed);
  const parts = passes.map((pass) => {
    const partHeader = Uint8Array.from(header);
    viewOf(partHeader).setUint32(8, pass.cols);
    viewOf(partHeader).setUint32(12, pass.rows);
    partHeader[20] = 0;
    const data = chunkOf("IDAT", zlibSync(filtered.subarray(0, pass.size), { level: 0 }));
    filtered = filtered.subarray(pass.size);
    const file = joined([signature, partHeader, ...colors, data, chunks[chunks.length - 1]]);
    return { ...pass, picture: pictureOf(decodePng(file)) };
  });
  const partAt = Array.from({ length: 64 }, (_, at) =>
    parts.findIndex(({ x, y, stepX, stepY }) => (at & 7) % stepX === x && (at >> 3) % stepY === y),
  );
  return {
    width,
    height,
    colorAt(x, y) {
      const { picture, stepX, stepY } = parts[partAt[8 * (y & 7) + (x & 7)]];
      return picture.colorAt(Math.floor(x / stepX), Math.floor(y / stepY));
    },
  };
}

/** The chunks that the pixels depend on. The others may hold compressed data of any size. */
function pixelChunks(bytes: Uint8Array): Chunk[] {
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let at = 8; at + 12 <= bytes.length; ) {
    const end = at + 12 + view.getUint32(at);
    if (end > bytes.length) break;
    const chunk = bytes.subarray(at, end);
    const type = typeOf(chunk);
    if (["IHDR", "PLTE", "tRNS", "IDAT", "IEND"].includes(type)) {
      if (crcOf(chunk.subarray(4, -4)) !== view.getInt32(end - 4))
        throw new Error(`its ${type} chunk is damaged`);
      chunks.push(chunk);
    }
    checkLimit(chunks.length, LIMITS.pngChunks, "chunks or more", "The PNG");
    if (type === "IEND") return chunks;
    at = end;
  }
  throw cutOff();
}

/** gzip uses the same checksum as PNG, and stores it eight bytes from its end. */
function crcOf(bytes: Uint8Array): number {
  return viewOf(gzipSync(bytes, { level: 0 }).subarray(-8)).getInt32(0, true);
}

/** Inflates a little at a time and keeps nothing, so that a bomb is caught early. */
function checkInflatedSize(compressed: Uint8Array, expected: number): void {
  const slice = 16_384;
  let size = 0;
  const inflater = new Unzlib((piece) => {
    size += piece.length;
  });
  for (let at = 0; at < compressed.length; at += slice) {
    inflater.push(compressed.subarray(at, at + slice), at + slice >= compressed.length);
    if (size > expected) throw new Error("it holds more pixels than its header says");
  }
  if (size < expected) throw new Error("it holds fewer pixels than its header says");
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Its checksum is left blank. */
function chunkOf(type: string, body: Uint8Array): Chunk {
  const chunk = joined([new TextEncoder().encode(`size${type}`), body, new Uint8Array(4)]);
  viewOf(chunk).setUint32(0, body.length);
  return chunk;
}

function pictureOf({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Picture {
  if (channels === 1 && depth <= 8) {
    const most = 2 ** depth - 1;
    const colors = Int32Array.from({ length: most + 1 }, (_, sample) => {
      const grey = (255 * sample) / most;
      const [red, green, blue, alpha] = palette?.[sample] ?? [grey, grey, grey];
      return overWhite(red, green, blue, sample === transparency?.[0] ? 0 : alpha);
    });
    const stride = Math.ceil((width * depth) / 8);
    const colorAt = (x: number, y: number): number => {
      const bit = x * depth;
      return colors[(data[y * stride + (bit >>> 3)] >> (8 - depth - (bit & 7))) & most];
    };
    return { width, height, colorAt };
  }
  const shift = depth - 8;
  const [toGreen, toBlue] = channels >= 3 ? [1, 2] : [0, 0];
  const colorAt = (x: number, y: number): number => {
    const at = (y * width + x) * channels;
    const red = data[at];
    const green = data[at + toGreen];
    const blue = data[at + toBlue];
    const isKeyed =
      red === transparency?.[0] && green === transparency[toGreen] && blue === transparency[toBlue];
    const alpha = channels % 2 === 0 ? data[at + channels - 1] >> shift : isKeyed ? 0 : 255;
    return overWhite(red >> shift, green >> shift, blue >> shift, alpha);
  };
  return { width, height, colorAt };
}
