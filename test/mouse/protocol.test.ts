// The expected values were worked out from mms's source (Window.cpp and Stats.cpp at commit 4ed1df48).
import { describe, expect, test } from "vitest";
import { simulate, startIn } from "../../src/mouse/simulate.js";
import { Sketch } from "../../src/mouse/sketch.js";
import { Tally } from "../../src/mouse/tally.js";
import { FIVE, play, worldFrom } from "./support.js";

const world = await worldFrom(FIVE);
const reply = (commands) => play(world, commands).replies.at(-1);
const pose = (commands) => Object.values(play(world, commands).state.pose);

test("mazeWidth counts columns, and mazeHeight rows", async () => {
  const wide = await worldFrom("o---o---o---o\n|     G     |\no   o   o   o\n| S         |\no---o---o---o");
  expect(play(wide, "mazeWidth, mazeHeight").replies).toEqual(["3", "2"]);
});

describe("walls", () => {
  const QUERIES = ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"];
  const openWays = (commands) =>
    QUERIES.filter((way) => reply(`${commands}, wall${way}`) === "false").join(" ");

  test.each([
    ["a centre, where every diagonal meets a post", "wasReset", "Front"],
    ["a junction", "moveForward", "Front Right Back"],
    ["the same, after a turn", "moveForward, turnRight", "Front Right Left"],
    ["the same, after half a turn", "moveForward, turnRight45", "FrontRight BackRight FrontLeft"],
    ["a south edge, between two posts", "moveForwardHalf", "Front FrontRight Back"],
    ["a north edge", "moveForwardHalf 3", "Front BackRight Back"],
    ["a west edge", "moveForward, turnRight, moveForwardHalf", "Front BackRight Back BackLeft FrontLeft"],
  ])("from %s", (_, commands, ways) => expect(openWays(commands)).toBe(ways));

  test.each([
    ["wallFront 8", "false"],
    ["wallFront 9", "true"],
    ["wallFront 2147483647", "true"],
    ["moveForward, wallRight 2", "false"],
    ["moveForward, wallRight 3", "true"],
    ["moveForwardHalf, wallFrontRight 3", "false"],
    ["moveForwardHalf, wallFrontRight 4", "true"],
  ])("%s is %s: any of the next half steps may be blocked", (commands, wanted) =>
    expect(reply(commands)).toBe(wanted),
  );

  test.each(["0", "-3", "x", "99.5", "2147483648"])("a range of %s acts as 1", (range) => {
    expect(play(world, `wallFront ${range}, wallLeft ${range}`).replies).toEqual(["false", "true"]);
  });
});

describe("moves and turns", () => {
  test.each([
    ["moveForward", [1, 3, 0]],
    ["moveForward 4", [1, 9, 0]],
    ["moveForward +2", [1, 5, 0]],
    ["  moveForward   2 ", [1, 5, 0]],
    ["moveForwardHalf", [1, 2, 0]],
    ["moveForwardHalf 3", [1, 4, 0]],
    ["turnRight", [1, 1, 2]],
    ["turnRight90", [1, 1, 2]],
    ["turnRight45", [1, 1, 1]],
    ["turnLeft", [1, 1, 6]],
    ["turnLeft90", [1, 1, 6]],
    ["turnLeft45", [1, 1, 7]],
    ["moveForwardHalf, turnRight45, moveForwardHalf 3", [4, 5, 1]],
    ["moveForwardHalf, turnRight45, moveForward", [3, 4, 1]],
    ["moveForward, turnRight, ackReset", [1, 1, 0]],
  ])("%s", (commands, wanted) => expect([reply(commands), pose(commands)]).toEqual(["ack", wanted]));

  test.each([
    "moveForward 0",
    "moveForward -1",
    "moveForward 1.5",
    "moveForward x",
    "moveForwardHalf 2147483648",
    "moveForward 2147483647",
  ])("%s crashes, and changes nothing", (line) => {
    expect(play(world, line)).toMatchObject({ replies: ["crash"], state: startIn(world) });
  });

  test.each(["turnRight", "turnRight45", "moveForwardHalf, turnRight"])(
    "after %s a move is blocked at once, and changes nothing",
    (before) => {
      const { state, last } = play(world, `${before}, moveForward`);
      expect([last.reply, state]).toEqual(["crash", play(world, before).state]);
    },
  );

  test("a move that is blocked later goes as far as it can, and the mouse may go on", () => {
    const { replies, state } = play(world, "moveForward 9, turnRight, moveForward");
    expect([replies, state.pose]).toEqual([["crash", "ack", "ack"], { x: 3, y: 9, heading: 2 }]);
  });

  test("wasReset is false, since there is no button to press", () => {
    expect(play(world, "wasReset, ackReset, wasReset").replies).toEqual(["false", "ack", "false"]);
  });
});

test.each([
  "",
  "hello",
  "wallfront",
  "constructor",
  "wallFront\t2",
  "wallFront 1 2",
  "turnRight 2",
  "mazeWidth 1",
  "wasReset 1",
  "ackReset 1",
  "getStat",
  "getStat turns",
  " setColor 0 0 r",
  "setColor 0 0",
  "setColor 0 0 z",
  "setColor 0.5 0 r",
  "setColors 0 0 r",
  "setWall 0 0 north",
  "setWall 0 0 N",
  "setWall 9 9 x",
  "clearWall 0 0 n n",
  "clearColor 0",
  "clearText 0 y",
  "clearAllColor 1",
  "clearAllText 1",
  "setText",
  "setText 0",
  "setText  0 0 a",
])("%j is a stray line, and gets no reply", (line) => {
  const state = startIn(world);
  expect(simulate(state, line)).toEqual({ state, event: { kind: "stray" } });
});

describe("drawing", () => {
  function drawn(commands) {
    const sketch = new Sketch(world);
    for (const line of commands.split(", ")) {
      const state = startIn(world);
      const outcome = simulate(state, line);
      expect([outcome.reply, outcome.state, outcome.event.kind === "stray"]).toEqual([
        undefined,
        state,
        false,
      ]);
      sketch.add(outcome.event);
    }
    const named = (values) =>
      values.flatMap((value, at) => (value ? `${at % 5},${4 - Math.floor(at / 5)}=${value}` : []));
    const walls = [...sketch.walls].map((place) => `wall ${place % 11},${Math.floor(place / 11)}`);
    return [...named(sketch.color), ...named(sketch.text), ...walls];
  }

  test.each([
    ["setColor 1 0 r, setColor  0  4  V", ["0,4=V", "1,0=r"]],
    ["setColor 1 0 r, setColor 2 0 g, setText 2 0 a, clearColor 2 0", ["1,0=r", "2,0=a"]],
    ["setColor 1 0 r, setText 2 0 a, clearAllColor", ["2,0=a"]],
    ["setText 1 0 a, setText 2 0 b, clearText 1 0", ["2,0=b"]],
    ["setColor 1 0 r, setText 2 0 a, clearAllText", ["1,0=r"]],
    ["setText 0 0  a b", ["0,0= a b"]],
    ["setText 0 0 0123456789abc", ["0,0=0123456789"]],
    ["setText 0 0 é🐭\t\\~", ["0,0=????~"]],
    ["setText 0 0", ["0,0=setText 0 "]],
    [
      "setWall 1 1 n, setWall 1 1 e, setWall 1 1 s, setWall 1 1 w",
      ["wall 3,4", "wall 4,3", "wall 3,2", "wall 2,3"],
    ],
    ["setWall 1 1 n, clearWall 1 2 s", []],
    ["setColor 5 0 r, setText 0 -1 a, setWall 0 5 s, clearText 9 9", []],
  ])("%s", (commands, wanted) => expect(drawn(commands)).toEqual(wanted));

  test("mms has 17 colours", () => {
    const letters = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    const valid = letters.filter(
      (letter) => play(world, `setColor 0 0 ${letter}`).last.event.kind === "color",
    );
    expect(valid.join("")).toBe("abcgkorwyABCGORVY");
  });
});

test("the tally counts each cell driven through once, on diagonals too", () => {
  const tally = new Tally(world);
  const lines =
    "moveForwardHalf, turnRight45, moveForwardHalf 9, hi, setColor 0 0 r, ackReset, moveForward 2";
  for (const line of lines.split(", ")) tally.take(line);
  expect(tally).toMatchObject({ commands: 5, crashes: 1, strayLines: 1, firstStrayLine: "hi" });
  // (0,0), (0,1), (1,1), (1,2) and (0,2). The diagonal stops on the goal's edge, short of its floor.
  expect([...tally.explored.keys()]).toEqual([20, 15, 16, 11, 10]);
  // mms replies that a move of no length is a crash.
  tally.take("moveForward 0");
  expect(tally.crashes).toBe(2);
});
