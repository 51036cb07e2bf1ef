// Wrapped lines get a hanging indent, so that Python's indentation can still be read.
import { Decoration, EditorView } from "@codemirror/view";

/** How far in the rest of a wrapped line starts, as a CSS length. */
export function hangOf(line: string): string {
  return `${line.search(/\S|$/) + 2}ch`;
}

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(
      Array.from({ length: doc.lines }, (_, index) => {
        const { text, from } = doc.line(index + 1);
        return Decoration.line({ attributes: { style: `--hang: ${hangOf(text)}` } }).range(from);
      }),
    ),
  ),
];
