// Writes a starter for an assignment that has none: the task in a few sentences, a stub for each function, and a
// main section with a maze to try.
import type { Language } from "../host.js";
import { sampleMaze } from "../judge/samples.js";
import { FIELDS } from "../packed.js";
import { codeFor } from "../report/paste.js";
import { wrapped } from "../report/printable.js";
import { dutyOf, INDENT, legendOf, nameOf, pairIn, type Voice } from "../report/voice.js";
import {
  type Asked,
  type Assignment,
  fileNameOf,
  insetOf,
  isPassed,
  type SourceFile,
  testFileNameOf,
  type Wrapper,
} from "./assignment.js";
import { isFree } from "./mazes.js";

const WIDTH = 72;
const PROMISED = {
  square: "is square",
  walled: "has a wall all the way round",
  solvable: "has a way out",
  "no-loops": "has no loops",
};
const POSITION = {
  python: [
    "class Position:",
    `    def __init__(self, ${FIELDS.map((field) => `${field}=False`).join(", ")}):`,
    ...FIELDS.map((field) => `        self.${field} = ${field}`),
  ],
  javascript: [
    "export class Position {",
    `  constructor({ ${FIELDS.map((field) => `${field} = false`).join(", ")} } = {}) {`,
    `    Object.assign(this, { ${FIELDS.join(", ")} });`,
    "  }",
    "}",
  ],
};
const MAIN_SECTION = {
  python: 'if __name__ == "__main__"',
  javascript:
    'import { fileURLToPath } from "node:url";\nif (process.argv[1] === fileURLToPath(import.meta.url))',
};

/** A function or a method to be written. */
interface Stub {
  name: string;
  parameters: readonly string[];
  about: string;
}

export function starterOf(assignment: Assignment, language: Language): SourceFile {
  const voice = { language, names: {}, assignment };
  const { functions, tiles, wrapper } = assignment;
  const isPython = language === "python";
  const stubs = wrapper
    ? stubsFor(wrapper, isPython)
    : functions.map(({ name, parameters }) => ({
        name: nameOf(name, voice),
        parameters,
        about: `Return ${dutyOf(name, voice)}.`,
      }));
  const blocks = [
    ...(tiles ? [] : [POSITION[language]]),
    ...definitionsOf(stubs, language),
    wrapper
      ? commented(`The tests call your code like this:\n\n${wrapper.code.trimEnd()}`, language)
      : mainSectionOf(voice),
  ];
  const ways = isPython ? `run ${testFileNameOf(assignment)}, or ` : "";
  const testing = `To test your solution, ${ways}open workbench.html in a browser and press Grade.`;
  const paragraphs = [...taskOf(voice), testing].map((paragraph) => wrapped(paragraph, WIDTH));
  const heading = commented(paragraphs.join("\n\n"), language);
  const code = [heading, ...blocks].map((lines) => lines.join("\n")).join(isPython ? "\n\n\n" : "\n\n");
  return { name: fileNameOf(assignment).replace(/\.\w+$/, isPython ? ".py" : ".js"), code: `${code}\n` };
}

/** The task in the grader's own words, in paragraphs. */
export function taskOf(voice: Voice): string[] {
  const { functions, tiles, promises, size, wrapper } = voice.assignment;
  const promised = [
    ...(size ? [`has ${size.rows} rows and ${size.cols} columns`] : []),
    ...Object.entries(PROMISED).flatMap(([word, phrase]) =>
      promises.some((each) => each === word) ? phrase : [],
    ),
  ];
  const moves = `(0,0) is the top left, and north is up. You may step north, east, south or west${tiles ? ", onto any tile but a wall" : ""}.`;
  const ends = [...new Set(functions.map((asked) => endsOf(asked, voice)))];
  return [
    "Find the way out of a maze.",
    ...(wrapper ? [] : [[legendOf(voice), moves, ...ends].join(" ")]),
    ...(promised.length > 0 ? [`Every maze ${new Intl.ListFormat("en-GB").format(promised)}.`] : []),
    "Each call has a second to finish. That is plenty, unless your search goes through the same cells again and again.",
  ];
}

function endsOf(asked: Asked, { language, assignment }: Voice): string {
  const { tiles, exits } = assignment;
  const inside = insetOf(assignment) > 0 ? ", inside the wall" : "";
  const sentences = [
    !isFree("start", asked, assignment) && `You start at the top left${inside}.`,
    exits === "border" && "Any floor tile on the edge is an exit, even the start.",
    exits === "other-border" && "Any floor tile on the edge is an exit, except the start.",
    tiles &&
      exits === "one" &&
      !isFree("exit", asked, assignment) &&
      `The exit is at the bottom right${inside}.`,
    !tiles && !isPassed("exit", asked) && "There may be several exits, or none.",
    asked.parameters.some((name) => name === "start" || name === "exit") &&
      `A place is given as ${pairIn(language)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Only the wrapper's own calls show what the student's functions and classes take. */
function stubsFor({ code, uses }: Wrapper, isPython: boolean): Stub[] {
  const ARGUMENTS = String.raw`\(((?:[^()]|\([^()]*\))*)\)`;
  const stubOf = (name: string, given = ""): Stub => {
    const values = given
      .replace(/\([^()]*\)|\[[^[\]]*\]/g, "()")
      .split(",")
      .map((value) => value.trim())
      .filter(Boolean);
    const parameters = values.map((value, at) =>
      /^[a-z_]\w*$/.test(value) && values.indexOf(value) === at ? value : `argument${at + 1}`,
    );
    return { name, parameters, about: "The task says what this must do." };
  };
  return uses.flatMap((name) => {
    const [, variable, given] =
      new RegExp(String.raw`(?:(\w+) = (?:new )?(?:\w+\.)?)?(?<!def |function )\b${name}${ARGUMENTS}`).exec(
        code,
      ) ?? [];
    if (!/^[A-Z][a-z]/.test(name)) return stubOf(name, given);
    const objects = [String.raw`${name}\((?:[^()]|\([^()]*\))*\)`, ...(variable ? [variable] : [])];
    const calls = code.matchAll(new RegExp(String.raw`\b(?:${objects.join("|")})\.(\w+)${ARGUMENTS}`, "g"));
    const methods = new Map([
      [isPython ? "__init__" : "constructor", given],
      ...Array.from(calls, ([, method, values]) => [method, values] as const),
    ]);
    return Array.from(methods, ([method, values]) => stubOf(`${name}.${method}`, values));
  });
}

function definitionsOf(stubs: readonly Stub[], language: Language): string[][] {
  const linesOf = ({ name, parameters, about }: Stub): string[] => {
    const [own, isMethod] = [name.replace(/.*\./, ""), name.includes(".")];
    const comment = commented(wrapped(about, WIDTH), language);
    const head = {
      python: `def ${own}(${[...(isMethod ? ["self"] : []), ...parameters].join(", ")})`,
      javascript: `${isMethod ? "" : "export function "}${own}(${parameters.join(", ")})`,
    };
    return block(
      head[language],
      [...comment, language === "python" ? "return None" : "return null;"],
      language,
    );
  };
  return [...new Set(stubs.map(({ name }) => name.split(".")[0]))].map((first) => {
    const members = stubs.filter(({ name }) => name.split(".")[0] === first);
    if (members[0].name === first) return linesOf(members[0]);
    const body = members.flatMap((stub) => ["", ...linesOf(stub)]).slice(1);
    return block(`${language === "python" ? "" : "export "}class ${first}`, body, language);
  });
}

function mainSectionOf(voice: Voice): string[] {
  const { language, assignment } = voice;
  const maze = sampleMaze(assignment, assignment.tiles ? 5 : 2, assignment.tiles ? 7 : 3, 1);
  // Each function gets a new maze, since it may change the one that it is given.
  const calls = assignment.functions.flatMap(({ name: task }) => {
    const lines = codeFor([{ task, maze }], { helper: [] }, voice)
      .replaceAll("failingMaze", "maze")
      .split("\n");
    return language === "python" || assignment.functions.length === 1 ? lines : block("", lines, language);
  });
  return [
    ...commented("The main section: try mazes of your own here.", language),
    ...block(MAIN_SECTION[language], calls, language),
  ];
}

/** Comments, and not a docstring, since the teacher's symbols may be quotes or backslashes. */
function commented(text: string, language: Language): string[] {
  return text
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => `${language === "python" ? "#" : "//"} ${line}`.trimEnd());
}

function block(head: string, body: readonly string[], language: Language): string[] {
  const indented = body.map((line) => line && INDENT[language] + line);
  return language === "python" ? [`${head}:`, ...indented] : [`${head} {`.trimStart(), ...indented, "}"];
}
