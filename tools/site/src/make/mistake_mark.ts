// Colours the line of a mistake, and puts the kit's advice under it.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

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
      const line = state.doc.lineAt(mark.at);
      return Decoration.set([
        Decoration.line({ class: "mistaken" }).range(line.from),
        Decoration.widget({ widget: new Advice(mark.advice), block: true, side: 1 }).range(line.to),
      ]);
    }),
});

class Advice extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: Advice): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    const note = document.createElement("div");
    return Object.assign(note, { className: "advice", textContent: this.text });
  }
}
