// Each sample as people really save it must give the clean file's answer.
import { describe, expect, test } from "vitest";
import { readMaze } from "../../src/formats/index.js";
import { answerOf, SAMPLES } from "../support/files.js";

const utf16 = (text) => Buffer.from(text, "utf16le");
const eachLine = (change) => (text) => `${text.trimEnd().split("\n").map(change).join("\n")}\n`;

const FOR_ALL = {
  "as bytes": (text) => new TextEncoder().encode(text),
  "a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => utf16(`\ufeff${text}`),
  "UTF-16, big-endian": (text) => utf16(`\ufeff${text}`).swap16(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no last line end": (text) => text.trimEnd(),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "blank lines around": (text) => `\n\n${text}\n \n`,
  "double spacing": (text) => text.replaceAll("\n", "\n\n"),
  "trailing spaces added": eachLine((line) => `${line}  `),
  "trailing spaces trimmed": eachLine((line) => line.trimEnd()),
  indented: eachLine((line) => `    ${line}`),
  "indented by a tab": eachLine((line) => `\t${line}`),
  "in a Markdown page": (text) => `# Level 1\n\nFind the way:\n\n\`\`\`text\n${text}\n\`\`\`\n\nGood luck!\n`,
  "a comment above": (text) => `# my first maze\n${text}`,
};

const FOR_DRAWINGS_AND_TABLES = {
  "a title above": (text) => `Maze of the week -- easy\n\n${text}`,
  "an underlined title": (text) => `Maze of the week\n================\n${text}`,
  "a comment below": (text) => `${text}\nMade on 3 May\n`,
  "lower case": (text) => text.toLowerCase(),
  "upper case": (text) => text.toUpperCase(),
};

describe.each(Object.entries(SAMPLES))("%s", (_, [text, format, answer]) => {
  test("is told by its content", async () => {
    expect([(await readMaze(text)).format, await answerOf(text), await answerOf(text, { format })]).toEqual([
      format,
      answer,
      answer,
    ]);
  });

  const variants = {
    ...FOR_ALL,
    ...(format === "json" || format === "python" ? {} : FOR_DRAWINGS_AND_TABLES),
  };
  test.each(Object.entries(variants))("%s", async (_, change) => {
    expect(await answerOf(change(text))).toBe(answer);
  });
});

test.each([
  ["semicolons", (text) => text.replaceAll(",", ";")],
  ["tabs", (text) => text.replaceAll(",", "\t")],
  ["spaces", (text) => text.replaceAll(",", " ")],
  ["nothing between", (text) => text.replaceAll(",", "")],
  ["spaces after commas", (text) => text.replaceAll(",", ", ")],
  ["quotes", (text) => text.replace(/\d/g, '"$&"')],
  ["decimals", (text) => text.replace(/\d/g, "$&.0")],
  ["trailing commas", eachLine((line) => `${line},`)],
  [
    "a spreadsheet's title and empty rows",
    (text) => `Level one,,,\n,,,\n${text.replace("\n", "\n,,,\n")},,,\n`,
  ],
])("a table with %s", async (_, change) => {
  expect(await answerOf(change(SAMPLES.csv[0]))).toBe(SAMPLES.csv[2]);
});

test("a pyamaze file with every field in quotes", async () => {
  expect(await answerOf(SAMPLES.pyamaze[0].replace(/,([01])/g, ',"$1"'))).toBe(SAMPLES.pyamaze[2]);
});
