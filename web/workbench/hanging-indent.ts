// A long line wraps, since the editor is narrow. Its second row is indented further than its first, because in
// Python a row that began at the left margin would look like the end of the block.
import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG = 4;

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
