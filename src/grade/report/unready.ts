// What a learner is told when a function cannot even be called.
import type { Loaded, Stopped, Task } from "../host.js";
import { LOAD_SECONDS } from "../host.js";
import { dutyOf, nameOf, told, type Voice, type Wording } from "./wording.js";

const GUARDS = {
  python: 'if __name__ == "__main__":',
  javascript:
    "if (process.argv[1] === fileURLToPath(import.meta.url)), or if (require.main === module) in CommonJS.",
};

export function wordingOfLoad({ kind, text }: Stopped, { language }: Voice): Wording {
  if (kind === "syntax") {
    return told(
      "syntax-error",
      "The file has a syntax error",
      String(text),
      "Nothing can run until that is fixed. If the line looks right, look for an unclosed bracket or quote above it.",
    );
  }
  if (kind === "encoding") {
    return told(
      "wrong-encoding",
      `The file is saved as ${text}`,
      `${language === "python" ? "Python" : "Node"} cannot run a file in that encoding, whatever the code in it says.`,
      'Save it again as UTF-8. In Notepad, choose "Save as" and set "Encoding" to UTF-8. In VS Code, click the encoding in the status bar and choose "Save with Encoding".',
    );
  }
  const happened: Partial<Record<Stopped["kind"], string>> = {
    timeout: `It was still running after ${LOAD_SECONDS} s.`,
    memory: "It ran out of memory.",
    input: "It tried to read from the keyboard, where nobody is typing.",
    exit: "It called exit.",
    crash: `The process ended with ${text}.`,
  };
  return told(
    "load-error",
    "The file fails before either function is called",
    happened[kind] ?? `It raised ${text}.`,
    `Code outside the functions runs as soon as the file is loaded. If this is code that tries out your solution, move it into the main section, under ${GUARDS[language]}`,
  );
}

/** Undefined if the function is there to be called. */
export function wordingOfAbsence(
  task: Task,
  loaded: Loaded,
  source: string,
  voice: Voice,
): Wording | undefined {
  const name = nameOf(task, voice);
  const duty = `The function must take a maze, and return ${dutyOf(task, voice)}.`;
  if (loaded.empty.includes(task)) {
    const start =
      "A cell is maze[row][col]. Its north, east, south and west say which ways you can walk, and its exit says whether it is a way out.";
    return told("not-written", `${name} is not written yet`, duty, start);
  }
  if (loaded.names[task]) return undefined;
  const definition = new RegExp(
    `^[ \\t]*(?:export )?(?:def|function|const|let) +(${task.replace("_", "_?")}\\w*)`,
    "im",
  );
  const found = definition.exec(source)?.[1];
  const hints = {
    python: "It must be defined at the left margin, outside any class, function or main section.",
    javascript: "It is defined, but not exported. Write export before it, or add it to module.exports.",
  };
  const isNamedRight = found === name || found === task;
  const hint = !found
    ? `Add a function named ${name}.`
    : isNamedRight
      ? hints[voice.language]
      : `There is one named ${found}, but the name must be exactly ${name}.`;
  return told("missing-function", `${name} is missing`, hint, duty);
}
