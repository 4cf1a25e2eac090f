// What a learner is told when a function cannot even be called.
import { askedOf, isExercise, ownNamesOf, tasksOf } from "../assignment/assignment.js";
import { LOAD_SECONDS, type Loaded, type Stopped, type Task } from "../host.js";
import type { Fault } from "../result.js";
import { ofForbidden, ofMissing } from "./stops.js";
import { dutyOf, legendOf, nameOf, told, type Voice, type Wording } from "./voice.js";

const GUARDS = {
  python: 'if __name__ == "__main__":',
  javascript:
    "if (process.argv[1] === fileURLToPath(import.meta.url)), or if (require.main === module) in CommonJS.",
};

export function faultOfLoad(stopped: Stopped, voice: Voice): Fault {
  const { kind, line, printed } = stopped;
  return { ...wordingOfLoad(stopped, voice), line, wasInterrupted: kind === "timeout" || undefined, printed };
}

function wordingOfLoad({ kind, text }: Stopped, { language, assignment }: Voice): Wording {
  if (kind === "missing") return ofMissing(`${text} is missing`, text);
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
  if (kind === "forbidden") return ofForbidden("The file does something that is not allowed", text);
  const happened: Partial<Record<Stopped["kind"], string>> = {
    timeout: `It was still running after ${LOAD_SECONDS} s.`,
    memory: "It ran out of memory.",
    input: "It tried to read from the keyboard, where nobody is typing.",
    exit: "It called exit.",
    crash: `The process ended with ${text}.`,
  };
  const isImport = /^(ModuleNotFoundError|ImportError|Error: Cannot find (module|package))/.test(text ?? "");
  return told(
    "load-error",
    `The file fails before ${isExercise(assignment) ? "either" : "any"} function is called`,
    happened[kind] ?? `It raised ${text}.`,
    isImport
      ? "Check the name in the import. A module of your own must be in the same folder as this file, and any other must be installed."
      : `Code outside the functions runs as soon as the file is loaded. If this is code that tries out your solution, move it into the main section, under ${GUARDS[language]}`,
  );
}

/** The fault of each function that is not there to be called. Two stubs that were left in are one fault. */
export function faultsOfAbsence(loaded: Loaded, source: string, voice: Voice): Map<Task, Fault> {
  const faults = new Map<Task, Fault>();
  let leftIn: Fault | undefined;
  for (const task of tasksOf(voice.assignment)) {
    const stub = loaded.empty.includes(task) ? faultOfStub(task, loaded, source, voice) : undefined;
    if (stub && leftIn) {
      leftIn.headline += `. The same goes for ${nameOf(task, voice)}`;
      leftIn.paragraphs.splice(1, 0, stub.paragraphs[0]);
    }
    leftIn ??= stub;
    const fault = stub ? leftIn : wordingOfAbsence(task, loaded, source, voice);
    if (fault) faults.set(task, fault);
  }
  return faults;
}

/** For a function that is empty: undefined unless it replaces an earlier one. */
function faultOfStub(task: Task, loaded: Loaded, source: string, voice: Voice): Fault | undefined {
  const name = nameOf(task, voice);
  const twice = loaded.redefined.find((each) => each.name === name);
  // JavaScript keeps no trace of a function that was replaced, so only its text can show one.
  const declaration = new RegExp(`^(export )?function ${name}\\b`);
  const numbers = twice
    ? [twice.first.number, twice.last.number]
    : source.split(/\r\n?|\n/).flatMap((text, at) => (declaration.test(text) ? [at + 1] : []));
  if (numbers.length < 2) return undefined;
  const wording = told(
    "defined-twice",
    `${name} is defined twice`,
    `The ${name} on line ${numbers.at(-1)} has no search in it, and it replaces the one on line ${numbers[0]}.`,
    "When two functions have the same name, only the later one is ever called. Delete the later one.",
  );
  return { ...wording, line: twice?.last };
}

/** Undefined if the function is there to be called. */
function wordingOfAbsence(task: Task, loaded: Loaded, source: string, voice: Voice): Wording | undefined {
  const name = nameOf(task, voice);
  const { assignment } = voice;
  const asked = askedOf(assignment, task);
  const takes = asked.parameters.length > 1 ? `(${asked.parameters.join(", ")})` : "a maze";
  const duty = `The function must take ${takes}, and return ${dutyOf(task, voice)}.`;
  if (loaded.empty.includes(task) && assignment.wrapper) {
    const headline = `${ownNamesOf(assignment).join(" or ")} is not written yet`;
    return told("not-written", headline, "It is still as the starter has it. The task says what it must do.");
  }
  if (loaded.empty.includes(task))
    return told("not-written", `${name} is not written yet`, duty, legendOf(voice));
  if (loaded.names[task]) return undefined;
  const [owner, method] = task.split(".");
  if (method)
    return told(
      "missing-function",
      `${name} is missing`,
      `Add a class named ${owner}, with a method named ${method}.`,
      duty,
    );
  const definition = new RegExp(
    `^[ \\t]*(?:export )?(?:def|function|const|let) +(${task.replaceAll("_", "_?")}\\w*)`,
    "im",
  );
  const found = definition.exec(source)?.[1];
  const hints = {
    python: "It must be defined at the left margin, outside any class, function or main section.",
    javascript: asked.isExported
      ? "It is defined, but not exported. Write export before it, or add it to module.exports."
      : "It must be defined outside any class, function or block.",
  };
  const isNamedRight = found === name || found === task;
  const hint = !found
    ? `Add a function named ${name}.`
    : isNamedRight
      ? hints[voice.language]
      : `There is one named ${found}, but the name must be exactly ${name}.`;
  return told("missing-function", `${name} is missing`, hint, duty);
}
