// Colours the line of a mistake, and puts the kit's advice under it.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

type Mark = { at: number; advice: string } | null;

export const setMark = StateEffect.define<Mark>();

/** The mark follows its line through edits, so that the advice can be read while mending. */
export const mistakeMark = StateField.define<Mark>({
  create: () => null,
  update(mark, { effects, changes }) {
    for (const effect of effects) if (effect.is(setMark)) return effect.value;
    return mark && { ...mark, at: changes.mapPos(mark.at, 1) };
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => {
      const mark = state.field(field);
      if (!mark) return Decoration.none;
      // The style sheet draws the advice. An element of its own would be part of what the browser
      // edits, and typing beside it can then join two lines.
      const line = Decoration.line({
        class: "mistaken",
        attributes: { "data-advice": mark.advice },
      });
      return Decoration.set(line.range(state.doc.lineAt(mark.at).from));
    }),
});
