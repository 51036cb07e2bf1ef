// CodeMirror, set up for a child's Python.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  defaultHighlightStyle,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { ChangeSet, EditorState, type Extension, Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { say } from "../common/language";
import type { Mistake } from "../simulator/simulator";
import { addImport, offerCalls, writeCall } from "./calls";
import { bytesIn, type GameFile } from "./game_files";
import { mostBytes } from "./manual";
import { mistakeMark, setMark } from "./mistake_mark";
import { wrapping } from "./wrapping";

const INDENT = "    ";
// These are CodeMirror's default colours, with its pale orange for f-strings made darker.
const COLOURS = HighlightStyle.define(
  defaultHighlightStyle.specs.map((each) =>
    each.color === "#e40" ? { ...each, color: "#a11" } : each,
  ),
);

interface Listeners {
  onEdit: (text: string) => void;
  onTooLong: () => void;
}

export class Editor {
  readonly view = new EditorView();
  #extensions: Extension;
  #game: GameFile | undefined;
  #states = new WeakMap<GameFile, EditorState>(); // Each game keeps its cursor and its undo.
  #ran = Text.empty;
  #sinceRun = ChangeSet.empty(0);

  constructor({ onEdit, onTooLong }: Listeners) {
    this.#extensions = [
      basics(),
      EditorState.transactionFilter.of((change) => {
        const { docChanged, newDoc, startState } = change;
        if (!docChanged || newDoc.length < startState.doc.length) return change;
        if (bytesIn(newDoc.toString()) <= mostBytes()) return change;
        onTooLong();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        if (!docChanged) return;
        this.#sinceRun = this.#sinceRun.compose(changes);
        onEdit(state.doc.toString());
      }),
    ];
  }

  show(game: GameFile): void {
    if (this.#game) this.#states.set(this.#game, this.view.state);
    this.#game = game;
    let state = this.#states.get(game);
    if (state?.doc.toString() !== game.text) {
      const doc = Text.of(game.text.split(/\r\n?|\n/));
      // The cursor starts in play(), where what is inserted will work.
      const anchor = doc.toString().match(/^[\s\S]*?def play\(\):/)?.[0].length ?? 0;
      state = EditorState.create({ doc, selection: { anchor }, extensions: this.#extensions });
    }
    if (state === this.view.state) return;
    this.view.setState(state);
    this.startRun();
  }

  /** Remembers the text being run, so that a mistake's line can be found after later edits. */
  startRun(): void {
    this.#ran = this.view.state.doc;
    this.#sinceRun = ChangeSet.empty(this.#ran.length);
    this.view.dispatch({ effects: setMark.of(null) });
  }

  mark({ line, advice }: Mistake): void {
    if (line < 1) return;
    const at = this.#sinceRun.mapPos(this.#ran.line(Math.min(line, this.#ran.lines)).from, 1);
    this.view.dispatch({
      effects: [setMark.of({ at, advice }), EditorView.scrollIntoView(at, { yMargin: 80 })],
      // Move the cursor to the mistake only if the child is not typing.
      ...(this.view.hasFocus ? {} : { selection: { anchor: this.view.state.doc.lineAt(at).to } }),
    });
  }

  insertCall(call: string): void {
    const at = this.#openLine();
    writeCall(this.view, call, at, at);
    this.view.focus();
  }

  /** The rows of the picture that the cursor is in. */
  picture(): { rows: string[]; from: number; to: number } | undefined {
    const { doc, selection } = this.view.state;
    for (const list of doc.toString().matchAll(/\[\s*(?:["'][.#]+["']\s*(?:,\s*)?)+\]/g)) {
      const [from, to] = [list.index, list.index + list[0].length];
      const cursor = doc.lineAt(selection.main.head);
      if (from <= cursor.to && cursor.from < to) {
        return { rows: list[0].match(/[.#]+/g) ?? [], from, to };
      }
    }
    return undefined;
  }

  /** Replaces the rows at `old`, or inserts a new draw.picture call if there is none. */
  writePicture(rows: string[], old?: { from: number; to: number }): void {
    const from = old?.from ?? this.#openLine();
    const indent = indentOf(this.view.state.doc.lineAt(from).text);
    const list = `[\n${rows.map((row) => `${indent}${INDENT}"${row}",\n`).join("")}${indent}]`;
    const insert = old ? list : `draw.picture(${list}, 0, 0)`;
    this.view.dispatch({ selection: { anchor: from, head: old?.to ?? from } });
    this.view.dispatch(this.view.state.replaceSelection(insert), { scrollIntoView: true });
    addImport(this.view, "draw");
  }

  /** Where a new statement goes: on the cursor's line if that is empty, or else under it. */
  #openLine(): number {
    const { doc, selection } = this.view.state;
    const { text, to } = doc.lineAt(selection.main.head);
    if (!text.trim()) return to;
    const insert = `\n${indentOf(text)}${text.trimEnd().endsWith(":") ? INDENT : ""}`;
    this.view.dispatch({ changes: { from: to, insert } });
    return to + this.view.state.doc.length - doc.length;
  }
}

const indentOf = (line: string): string => line.slice(0, line.length - line.trimStart().length);

function basics(): Extension {
  return [
    pythonLanguage,
    syntaxHighlighting(COLOURS),
    indentUnit.of(INDENT),
    indentOnInput(),
    lineNumbers(),
    wrapping,
    highlightActiveLineGutter(),
    highlightSpecialChars({ addSpecialChars: /[\u3000\u00a0]/g }), // These look like plain spaces.
    bracketMatching(),
    closeBrackets(),
    history(),
    autocompletion({ override: [offerCalls, localCompletionSource], icons: false }),
    mistakeMark,
    keymap.of([
      { key: "Mod-Enter", run: () => true }, // Ctrl+Enter runs the game, so it must not add a line.
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    // After Escape, Tab leaves the editor, even if that Escape also closed a list or a selection.
    EditorView.domEventObservers({
      keydown(event, view) {
        if (event.key === "Escape") view.setTabFocusMode(5000);
      },
    }),
    EditorView.contentAttributes.of(() => ({
      "aria-label": say("Your game's code"),
      "aria-describedby": "editor-keys",
      tabindex: "0",
    })),
  ];
}
