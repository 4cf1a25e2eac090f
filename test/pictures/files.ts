// Writes every kind of PNG and BMP from the formats' own rules, so as to share nothing with the decoders.
import { crc32, deflateSync } from "node:zlib";
import omggif from "omggif";
import { BLACK, pixelAt } from "./images.js";

function words(...values) {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [at, value] of values.entries()) bytes.writeUInt32BE(value, 4 * at);
  return bytes;
}

export function chunk(type, body) {
  const named = Buffer.concat([Buffer.from(type), Buffer.from(body)]);
  return Buffer.concat([words(body.length), named, words(crc32(named))]);
}

export function pngFile({ width, height, depth = 8, colorType = 0, interlace = 0 }, raw, chunks = []) {
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", [...words(width, height), depth, colorType, 0, 0, interlace]),
    ...chunks,
    chunk("IDAT", deflateSync(Buffer.from(raw))),
    chunk("IEND", []),
  ]);
}

function packed(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}

const upTo = (end, from = 0, step = 1) =>
  Array.from({ length: Math.ceil((end - from) / step) }, (_, i) => from + i * step);

/** A black and white picture. With `clear`, its white is stored as a dark colour that is transparent. */
export function pngOfKind(picture, { depth, colorType, interlace, clear }) {
  const most = 2 ** depth - 1;
  const key = depth > 1 ? 1 : most;
  const light = clear ? key : most;
  const alpha = clear ? 0 : most;
  const [wall, floor, chunks] = {
    0: [[0], [light], clear ? [chunk("tRNS", [0, key])] : []],
    2: [[0, 0, 0], [light, light, light], clear ? [chunk("tRNS", [0, key, 0, key, 0, key])] : []],
    3: [
      [1],
      [0],
      [
        chunk("PLTE", clear ? [0, 0, 0, 0, 0, 0] : [255, 255, 255, 0, 0, 0]),
        ...(clear ? [chunk("tRNS", [0])] : []),
      ],
    ],
    4: [[0, most], [light, alpha], []],
    6: [[0, 0, 0, most], [light, light, light, alpha], []],
  }[colorType];
  const passes = interlace ? ["0088", "4088", "0448", "2044", "0224", "1022", "0112"] : ["0011"];
  const raw = passes.flatMap((pass) => {
    const [left, top, stepX, stepY] = [...pass].map(Number);
    const xs = upTo(picture.width, left, stepX);
    const row = (y) => xs.flatMap((x) => (pixelAt(picture, x, y) === BLACK ? wall : floor));
    return xs.length > 0
      ? upTo(picture.height, top, stepY).flatMap((y) => [0, ...packed(row(y), depth)])
      : [];
  });
  return pngFile({ ...picture, depth, colorType, interlace }, raw, chunks);
}

/** A black and white picture, whose palette has white first. */
export function bmpOfKind(picture, { depth, topDown = false, runLength = false }) {
  const { width, height } = picture;
  const palette = depth <= 8 ? [255, 255, 255, 0, 0, 0, 0, 0] : [];
  const [wall, floor] = depth <= 8 ? [1, 0] : [0, { 16: 0xff7f, 24: 0xffffff, 32: 0xffffff00 }[depth]];
  const rows = upTo(height).map((y) => {
    const samples = upTo(width).map((x) => (pixelAt(picture, x, y) === BLACK ? wall : floor));
    if (runLength) return [...samples.flatMap((sample) => [1, sample]), 0, 0];
    const bytes = packed(samples, depth);
    return [...bytes, ...Array(-bytes.length & 3).fill(0)];
  });
  const data = (topDown ? rows : rows.reverse()).flat();
  const offset = 54 + palette.length;
  const fields = [offset + data.length, 0, offset, 40, width, (topDown ? -height : height) >>> 0];
  const header = words(...fields, 1 + (depth << 16), +runLength, data.length, 0, 0, palette.length / 4, 0);
  return Buffer.concat([Buffer.from("BM"), header.swap32(), Buffer.from([...palette, ...data])]);
}

/** A black and white picture. With `clear`, its white is a transparent black. Any later frames are all black. */
export function gifOfKind(picture, { interlace = false, clear = false, frames = 1 } = {}) {
  const { width, height } = picture;
  const file = [];
  const writer = new omggif.GifWriter(file, width, height, { palette: [clear ? BLACK : 0xffffff, BLACK] });
  const passes = interlace ? ["08", "48", "24", "12"] : ["01"];
  const rows = passes.flatMap(([top, step]) => upTo(height, +top, +step));
  const pixels = rows.flatMap((y) => upTo(width).map((x) => +(pixelAt(picture, x, y) === BLACK)));
  writer.addFrame(0, 0, width, height, pixels, clear ? { transparent: 0 } : {});
  // omggif does not write the flag for interlacing, which follows the frame's place and size.
  if (interlace) file[file.indexOf(0x2c, 19) + 9] |= 0x40;
  for (let frame = 1; frame < frames; frame++) writer.addFrame(0, 0, width, height, pixels.fill(1));
  return Uint8Array.from(file.slice(0, writer.end()));
}

export function withOrientation(jpeg, orientation, isLittleEndian) {
  const tiff = isLittleEndian
    ? `49492a0008000000010012010300010000000${orientation}00000000000000`
    : `4d4d002a0000000800010112000300000001000${orientation}000000000000`;
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(`ffe10022457869660000${tiff}`, "hex"),
    jpeg.subarray(2),
  ]);
}
