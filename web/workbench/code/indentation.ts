import { indentService } from "@codemirror/language";
import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG = 4;

/**
 * A long line wraps, since the editor is narrow. Its second row is indented further than its first, because in
 * Python a row that began at the left margin would look like the end of the block.
 */
export const hangingIndent: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of(({ state, viewport }) => {
    const lines = [];
    for (let line = state.doc.lineAt(viewport.from); ; line = state.doc.lineAt(line.to + 1)) {
      const columns = countColumn(line.text, state.tabSize, line.text.search(/\S|$/)) + HANG;
      lines.push(Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(line.from));
      if (line.to >= viewport.to) return Decoration.set(lines);
    }
  }),
];

/**
 * A new line goes by the line above it alone. CodeMirror's own rule goes by the syntax tree, and throws lines to
 * surprising places while the code has a mistake in it.
 */
export const pythonIndent: Extension = indentService.of((context, position) => {
  const above = context.lineAt(position, -1);
  const code = above.text.replace(/#[^"']*$/, "").trim();
  const indent = context.lineIndent(above.from, -1);
  if (/[:([{]$/.test(code)) return indent + context.unit;
  return /^(return|break|continue|pass|raise)\b/.test(code) ? Math.max(indent - context.unit, 0) : indent;
});
