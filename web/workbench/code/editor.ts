// The editor, and the marks on its lines.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isPython, type SourceFile } from "../../../src/grade/source-file.js";
import { clamp } from "../../shared/numbers.js";
import { hangingIndent, pythonIndent } from "./indentation.js";

export interface LineMark {
  number: number;
  /** The line that is about to run, one that is waiting for a call to return, or one that went wrong. */
  kind: "now" | "caller" | "fault";
  /** Shown under the line. */
  note?: string;
}

interface EditorEvents {
  /** `isEdit` is false when a whole file has been opened. */
  onChange(isEdit: boolean): void;
  onLineNumber(number: number): void;
}

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** Unless the learner is typing, the page stays put: it would carry the player's buttons from under their finger. */
const scrollOnlyTheCode = EditorView.scrollHandler.of((view, { head }, { y, yMargin }) => {
  if (view.hasFocus) return false;
  const { scrollDOM: pane, documentPadding } = view;
  const { top, bottom } = view.lineBlockAt(head);
  const margin = Math.min(yMargin, pane.clientHeight / 4);
  const [least, most] = [bottom + margin - pane.clientHeight, top - margin].map(
    (at) => at + documentPadding.top,
  );
  pane.scrollTop = y === "start" ? most : clamp(pane.scrollTop, least, most);
  return true;
});

export class CodeEditor {
  readonly #view: EditorView;
  readonly #events: EditorEvents;
  #name = "";
  /** As JSON. Setting the same marks again would scroll the code away from where the learner is reading. */
  #marks = "[]";

  constructor(parent: HTMLElement, events: EditorEvents) {
    this.#events = events;
    this.#view = new EditorView({ parent });
  }

  get file(): SourceFile {
    return { name: this.#name, code: this.#view.state.doc.toString() };
  }

  open(file: SourceFile): void {
    if (file.name === this.#name && file.code === this.file.code) return;
    this.#name = file.name;
    this.#view.setState(EditorState.create({ doc: file.code, extensions: this.#extensionsFor(file) }));
    // The task is beside the editor, so it opens on the code and not on the comments above that.
    const first = Math.max(file.code.search(/^(def|(export )?function) /m), 0);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(first, { y: "start", yMargin: 30 }) });
    this.#changed(false);
  }

  /** Replaces the marks, and scrolls to the first. An edit clears them, since they are then out of date. */
  mark(wanted: readonly LineMark[]): void {
    if (JSON.stringify(wanted) === this.#marks) return;
    this.#marks = JSON.stringify(wanted);
    const { doc } = this.#view.state;
    const lines = wanted.map((mark) => ({ ...mark, line: doc.line(Math.min(mark.number, doc.lines)) }));
    // The style sheet shows the note. An element of its own would get in the way of typing at the line's end.
    const ranges = lines.map(({ line, kind, note }) =>
      Decoration.line({ class: `line-${kind}`, attributes: note ? { "data-note": note } : {} }).range(
        line.from,
      ),
    );
    const scroll = lines.slice(0, 1).map(({ line }) => EditorView.scrollIntoView(line.from, { yMargin: 70 }));
    this.#view.dispatch({ effects: [setMarks.of(Decoration.set(ranges, true)), ...scroll] });
  }

  /** The number of the line that defines a function, going by its text. The last definition is the one that counts. */
  lineDefining(name: string): number | undefined {
    const own = name.replace(/.*\./, "").replaceAll("$", "\\$");
    const definitions = this.file.code.matchAll(
      new RegExp(`\\b(def|function|const|let|var) +${own}\\b|^[ \\t]*${own}\\(.*\\{$`, "gm"),
    );
    const last = [...definitions].at(-1);
    return last && this.#view.state.doc.lineAt(last.index).number;
  }

  /** Puts the cursor at the end of a line, ready to type. */
  goTo(number: number): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({
      selection: { anchor: doc.line(Math.min(number, doc.lines)).to },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  #changed(isEdit: boolean): void {
    this.#marks = "[]";
    this.#events.onChange(isEdit);
  }

  #extensionsFor(file: SourceFile): Extension {
    const [, ownIndent] = /^(\t| {2,8})(?=[a-z])/m.exec(file.code) ?? [];
    const onLineNumber = (view: EditorView, { from }: { from: number }): boolean => {
      this.#events.onLineNumber(view.state.doc.lineAt(from).number);
      return true;
    };
    return [
      isPython(file) ? pythonLanguage : /ts$/i.test(file.name) ? typescriptLanguage : javascriptLanguage,
      indentUnit.of(ownIndent ?? "    "),
      lineNumbers({ domEventHandlers: { click: onLineNumber } }),
      history(),
      isPython(file) ? pythonIndent : indentOnInput(),
      bracketMatching(),
      highlightSpecialChars(),
      syntaxHighlighting(classHighlighter),
      hangingIndent,
      EditorView.contentAttributes.of({
        "aria-label": "Your code",
        "aria-describedby": "leave-editor",
        tabindex: "0",
      }),
      // Ctrl+Enter is the page's, for Run.
      keymap.of([
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
        ...historyKeymap,
      ]),
      marks,
      scrollOnlyTheCode,
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#changed(true)),
    ];
  }
}
