import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { decodePicture } from "../../src/formats/kinds/picture/index.js";
import { MazeError } from "../../src/index.js";
import { chance, pick, refusal } from "../support/mazes.js";
import { bmpOfKind, chunk, gifOfKind, pngFile, pngOfKind, withOrientation } from "./files.js";
import { factsOf, gapMaze, image, pixelAt, plain, solidsOf, toJpeg } from "./images.js";

const maze = gapMaze(5, 6, 27);
const tilePicture = plain(maze, { pitch: 2, wall: 1 });
const linePicture = plain(maze);
/** `linePicture`, as the encoders of libjpeg-turbo and libwebp save it with the flags in the file's name. */
const encoded = (name) => readFileSync(new URL(`encoded/${name}`, import.meta.url));

async function expectTiles(file, format, picture = tilePicture) {
  const read = await readMaze(file);
  expect(read.format).toBe(format);
  expect(solidsOf(read.maze)).toEqual(picture);
}

const PNG_KINDS = Object.entries({
  0: [1, 2, 4, 8, 16],
  2: [8, 16],
  3: [1, 2, 4, 8],
  4: [8, 16],
  6: [8, 16],
}).flatMap(([type, depths]) =>
  depths.flatMap((depth) =>
    [0, 1].flatMap((interlace) =>
      [false, true].map((clear) => ({ colorType: +type, depth, interlace, clear })),
    ),
  ),
);
const BMP_KINDS = [
  ...[1, 4, 8, 16, 24, 32].flatMap((depth) => [{ depth }, { depth, topDown: true }]),
  { depth: 8, runLength: true },
];

describe("every kind of file", () => {
  it.each(PNG_KINDS)("PNG %j", (kind) => expectTiles(pngOfKind(tilePicture, kind), "png"));

  it("an interlaced PNG too small for some passes", () => {
    const small = plain(gapMaze(2, 1, 0), { pitch: 2, wall: 1 });
    return expectTiles(pngOfKind(small, { colorType: 0, depth: 1, interlace: 1 }), "png", small);
  });

  it.each(BMP_KINDS)("BMP %j", (kind) => expectTiles(bmpOfKind(tilePicture, kind), "bmp"));

  it.each([{}, { interlace: true }, { clear: true }, { frames: 3 }])("GIF %j", (kind) =>
    expectTiles(gifOfKind(tilePicture, kind), "gif"),
  );

  it("a GIF with enough detail to fill its table of codes", async () => {
    const large = plain(gapMaze(150, 150, 3), { pitch: 2, wall: 1 });
    await expectTiles(gifOfKind(large), "gif", large);
  });

  it("BMP where there is no Buffer, as in a browser", async () => {
    const { decode } = await import("../../src/formats/kinds/picture/decoders/bmp.js");
    const file = new Uint8Array(bmpOfKind(tilePicture, { depth: 1 }));
    vi.stubGlobal("Buffer", undefined);
    delete globalThis.Buffer;
    try {
      const { width, height, colorAt } = decode(file);
      expect("Buffer" in globalThis).toBe(false);
      expect(image(width, height, colorAt).pixels.join()).toBe(tilePicture.pixels.join());
    } finally {
      vi.unstubAllGlobals();
    }
  });

  it.each([
    "grayscale-restart-7B.jpeg",
    "progressive-restart-7B.jpeg",
    "arithmetic.jpeg",
    "lossy.webp",
    "lossless.webp",
    "alpha.webp",
    "animation.webp",
  ])("%s", async (name) => {
    const read = await readMaze(encoded(name));
    expect([read.format, factsOf(read.maze)]).toEqual([name.split(".")[1], factsOf(maze)]);
  });

  // EXIF names where the stored first row and first column belong.
  const SIDES = [
    "top left",
    "top right",
    "bottom right",
    "bottom left",
    "left top",
    "right top",
    "right bottom",
    "left bottom",
  ];
  it.each(SIDES.map((sides, i) => [i + 1, ...sides.split(" ")]))(
    "JPEG in orientation %i",
    async (value, row, col) => {
      const { width, height } = linePicture;
      const from = (side, by) =>
        ({ top: { y: by }, bottom: { y: height - 1 - by }, left: { x: by }, right: { x: width - 1 - by } })[
          side
        ];
      const stored = image(...(value < 5 ? [width, height] : [height, width]), (across, down) => {
        const { x, y } = { ...from(row, down), ...from(col, across) };
        return pixelAt(linePicture, x, y);
      });
      const read = await readMaze(withOrientation(toJpeg(stored, 80), value, value % 2 === 0));
      expect([read.format, factsOf(read.maze)]).toEqual(["jpeg", factsOf(maze)]);
    },
  );
});

describe("a bad file", () => {
  const png = pngOfKind(tilePicture, { colorType: 3, depth: 1, interlace: 1, clear: true });
  const files = {
    png,
    "16-bit png": pngOfKind(tilePicture, { colorType: 6, depth: 16, interlace: 0 }),
    jpeg: withOrientation(toJpeg(linePicture, 70), 1, true),
    bmp: bmpOfKind(tilePicture, { depth: 4 }),
    "compressed bmp": bmpOfKind(tilePicture, { depth: 8, runLength: true }),
    gif: gifOfKind(linePicture),
    "lossy webp": encoded("lossy.webp"),
    "lossless webp": encoded("lossless.webp"),
  };
  const failure = (file, options) => refusal(() => readMaze(file, options));

  it.each(Object.keys(files))("is refused when cut off: %s", async (name) => {
    for (let length = 20; length < files[name].length - 3; length += 11)
      expect((await failure(files[name].subarray(0, length))).message).toMatch(
        /cut off|too short|past the end|bounds/,
      );
  });

  it("is refused by the size in its header", async () => {
    const [bmp, jpeg] = [Buffer.from(files.bmp), Buffer.from(files.jpeg)];
    bmp.writeInt32LE(2 ** 30, 18);
    jpeg.writeUInt32BE(0xfff0fff0, jpeg.indexOf("ffc0", 0, "hex") + 5);
    const webp = Buffer.from(files["lossless webp"]);
    webp.writeUInt32LE(2 ** 28 - 1, 21);
    for (const file of [pngFile({ width: 20_000, height: 20_000 }, [0]), bmp, jpeg, webp])
      expect((await failure(file)).code).toBe("too-large");
  });

  it("is refused if it inflates to more or less than its header says", async () => {
    const size = { width: 9, height: 9 };
    expect((await failure(pngFile(size, Buffer.alloc(2 ** 25)))).message).toContain("more pixels");
    expect((await failure(pngFile(size, Buffer.alloc(85)))).message).toContain("fewer pixels");
  });

  it("is refused for a wrong checksum, interlaced or not", async () => {
    for (const interlace of [0, 1]) {
      const file = pngOfKind(tilePicture, { colorType: 0, depth: 1, interlace });
      file[file.length - 13] ^= 1;
      expect((await failure(file)).message).toMatch(/IDAT chunk is damaged/);
    }
  });

  it("is refused if a GIF's pixels are damaged, with nothing printed", async () => {
    const log = vi.spyOn(console, "log");
    const heightAt = files.gif.indexOf(0x2c, 19) + 7;
    const changed = (at, ...values) => files.gif.map((byte, i) => values[i - at] ?? byte);
    expect((await failure(changed(heightAt, 5))).message).toContain("more pixels");
    expect((await failure(changed(heightAt, 200))).message).toContain("larger than its header");
    expect((await failure(changed(heightAt + 6, 255, 255, 255))).message).toContain("pixels are damaged");
    expect(log).not.toHaveBeenCalled();
  });

  it("does not have its colour profile inflated", () => {
    const profile = chunk("iCCP", [65, 0, 0, ...deflateSync(Buffer.alloc(99)).subarray(0, 5)]);
    return expectTiles(Buffer.concat([png.subarray(0, 33), profile, png.subarray(33)]), "png");
  });

  it.each([
    ["HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"],
    ["AVIF", "\0\0\0\x1cftypavif\0\0\0\0avifmif1"],
    ["TIFF", "II*\0\x08\0\0\0"],
    ["PDF", "%PDF-1.7\n"],
  ])("is named if it is a %s, with what to do", async (name, header) => {
    const { message } = await refusal(() => decodePicture(Buffer.from(header, "latin1")));
    expect(message).toMatch(new RegExp(`${name}.*Export it as a JPEG or a PNG`));
  });

  it("is refused when --format names the wrong kind", async () => {
    expect((await failure(png, { format: "jpeg" })).message).toContain("does not begin as a JPEG");
    expect((await failure("#S.E#", { format: "png" })).message).toContain("does not begin as a PNG");
  });

  it.each(Object.keys(files))(
    "gives a maze or a MazeError when mutated: %s",
    { timeout: 600_000 },
    async (name) => {
      const random = chance(7);
      for (let run = 0; run < 8 * Number(process.env.RUNS ?? 1); run++) {
        const file = Uint8Array.from(files[name]);
        for (let changes = pick(random, [1, 1, 2, 8]); changes > 0; changes--)
          file[Math.floor(random() ** 2 * file.length)] = pick(random, [0, 1, 255, random() * 256]);
        await readMaze(file).then(
          (read) => expect(read.maze.rows).toBeGreaterThan(0),
          (error) => expect(error).toBeInstanceOf(MazeError),
        );
      }
    },
  );
});
