// Code that was typed into Canvas's or Moodle's text box, which they export as a web page.
import { Parser } from "htmlparser2";
import { decodeText } from "../../../formats/shared/decode.js";
import type { Item } from "./tree.js";

const PYTHON = /^[ \t]*def +\w+ *\(/m;
const JAVASCRIPT = /\bfunction\b[ \w]*\(|\) *=>/;
const BLOCK = /^(?:p|div|pre|li|tr|blockquote|h\d)$/;
/** Canvas puts the assignment's title and the student's name in the h1. */
const NOT_TYPED = /^(?:head|title|style|script|h1)$/;
/** An editor's indent button moves a paragraph by 30 or 40 pixels. */
const INDENT = /(?:padding|margin)-left: *(\d+)px/;
const PIXELS_PER_SPACE = 10;
/** A line that no greeting or signature would look like. */
const CODE_LINE =
  /^(?:\s+\S|[#@"'()[\]{}/]|(?:import|from|def|class|if|for|while|try|with|async|function|const|let|var|export)\b|[\w.,[\] ]+(?::.+)?=|[\w.]+\()/;

/** The page as a program, if it holds one. */
export function typedProgramOf(page: Item): Item {
  if (page.kind === "folder") return { ...page, items: page.items.map(typedProgramOf) };
  if (page.kind !== "file" || !/\.html$/i.test(page.name)) return page;
  const { all, preformatted } = textOf(decodeText(page.read()));
  const text = [preformatted, all].find((each) => PYTHON.test(each) || JAVASCRIPT.test(each));
  if (text === undefined) return page;
  const lines = text.split("\n");
  const isCode = lines.map((line) => CODE_LINE.test(line));
  const code = Buffer.from(`${lines.slice(isCode.indexOf(true), isCode.lastIndexOf(true) + 1).join("\n")}\n`);
  return { kind: "file", name: PYTHON.test(text) ? "typed.py" : "typed.js", read: () => code };
}

/** Unlike a browser, this keeps every space, since Python needs them. */
function textOf(html: string): { all: string; preformatted: string } {
  const lines: { text: string; isPre: boolean }[] = [];
  const open: { name: string; indent: number }[] = [];
  let line: string | undefined;
  let lastTag = "";
  const isInPre = (): boolean => open.some(({ name }) => name === "pre");
  const endLine = (): void => {
    const indent = " ".repeat(open.reduce((sum, tag) => sum + tag.indent, 0));
    lines.push({ text: indent + (line ?? "").replaceAll("\u00a0", " "), isPre: isInPre() });
    line = undefined;
  };
  new Parser({
    onopentag(name, { style = "" }) {
      if (name === "br" || (BLOCK.test(name) && line !== undefined)) endLine();
      const pixels = Math.min(Number(INDENT.exec(style)?.[1] ?? 0), 1000);
      open.push({ name, indent: Math.round(pixels / PIXELS_PER_SPACE) });
      lastTag = name;
    },
    onclosetag(name) {
      if (BLOCK.test(name) && line !== undefined) endLine();
      open.pop();
      lastTag = name;
    },
    ontext(text) {
      if (open.some(({ name }) => NOT_TYPED.test(name))) return;
      // A line break that follows a tag only lays out the page's source.
      const layout = lastTag === "br" || isInPre() ? /^\n/ : /^ *\n[ \n]*/;
      const typed = line === undefined && lastTag !== "" ? text.replace(layout, "") : text;
      for (const [at, part] of typed.split("\n").entries()) {
        if (at > 0) endLine();
        if (part !== "") line = (line ?? "") + part;
      }
      lastTag = "";
    },
  }).end(html.replace(/\r\n?/g, "\n"));
  endLine();
  const joined = (some: typeof lines): string => some.map(({ text }) => text.trimEnd()).join("\n");
  return { all: joined(lines), preformatted: joined(lines.filter(({ isPre }) => isPre)) };
}
