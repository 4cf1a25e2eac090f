// The kinds of picture that are traced. `ends` and `size` are for shapedMaze, `jpeg` is a quality, `mayAsk` allows
// a question, and the rest is for sceneOf.
const [GREEN, RED, BLUE] = [0x10a030, 0xe02020, 0x2030d0];

export const STYLES = {
  printed: {},
  "hairlines at a slant": { wall: 1, pitch: 11, turn: 0.4 },
  "thick walls": { wall: 8, pitch: 24 },
  "cropped to its walls": { margin: 0.05 },
  "a poor JPEG": { jpeg: 25, pitch: 16 },
  "light on dark": { ink: 0xf0f0f0, paper: 0x203040 },
  "blue on yellow": { ink: BLUE, paper: 0xffee60 },
  "walls of many colours": { ink: [RED, BLUE, 0xe0c000, GREEN], wall: 3 },
  "drawn by hand": { hand: true, ink: 0x303880, pitch: 30, wall: 2.5 },
  "on ruled paper": { mayAsk: true, ruled: 0xb0c8f0, pitch: 26, wall: 3 },
  "a worksheet": { sheet: true },
  "a worksheet with arrows": { sheet: true, arrows: true, pitch: 26 },
  "solved in red": { trail: RED },
  "dots in a closed maze": { ends: "inside", dots: [GREEN, RED] },
  "dots that overlap walls": { ends: "inside", dots: [GREEN, BLUE], dotSize: 1.0, mayAsk: true, jpeg: 80 },
  "dots with an outline": {
    ends: "inside",
    dots: [BLUE, RED],
    dotSize: 0.7,
    outline: true,
    pitch: 30,
    jpeg: 85,
  },
  "dots in the openings": { mayAsk: true, dots: [BLUE, RED], jpeg: 60 },
  "a photo": { photo: true, wall: 3, pitch: 24, jpeg: 70 },
  "a photo on a black table": { photo: true, table: 0x181818, margin: 1, wall: 3, pitch: 24 },
  "a photo of a worksheet with dots": {
    photo: true,
    sheet: true,
    dots: [GREEN, RED],
    wall: 3,
    pitch: 24,
    jpeg: 80,
  },
  "a photo of a drawing": {
    mayAsk: true,
    photo: true,
    hand: true,
    ink: 0x505058,
    pitch: 34,
    wall: 3,
    jpeg: 80,
  },
};
