// The editor, with one line that can be marked as the one at fault.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { text } from "./texts.js";

/** @type {import("@codemirror/state").StateEffectType<number>} */
const markLine = StateEffect.define();

const marked = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const line = change.effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return marks.map(change.changes);
    if (line < 1 || line > change.newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "at-fault" }).range(change.newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {HTMLElement} parent
 * @param {{edited: (pasted: boolean) => void, dropped: (file: File) => void, run: () => void}} listener
 */
export function createEditor(parent, listener) {
  const settings = new Compartment();
  const view = new EditorView({
    parent,
    extensions: [
      settings.of([]),
      marked,
      lineNumbers(),
      history(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      // Tab is left to move the focus until the editor has a program in it. After that, Escape and Tab leave.
      keymap.of([
        { key: "Mod-Enter", run: () => (listener.run(), true) },
        { key: "Tab", run: (editor) => editor.state.selection.main.to > 0 && Boolean(indentWithTab.run?.(editor)) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) listener.edited(update.transactions.some((change) => change.isUserEvent("input.paste")));
      }),
      EditorView.domEventHandlers({
        drop(event) {
          const file = event.dataTransfer?.files[0];
          if (file) listener.dropped(file);
          return Boolean(file);
        },
      }),
    ],
  });
  return {
    get source() {
      return view.state.doc.toString();
    },
    /** It can be undone, so nothing that was typed is lost. */
    set source(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, effects: markLine.of(0) });
    },
    /** @param {string} language */
    configure(language) {
      const grammar = language === "python" ? pythonLanguage : language === "javascript" ? javascriptLanguage : [];
      const label = EditorView.contentAttributes.of({ "aria-label": text("editor") });
      view.dispatch({ effects: settings.reconfigure([grammar, label, placeholder(text("editorHint"))]) });
    },
    /** @param {number} line 0 for none */
    mark(line) {
      view.dispatch({ effects: markLine.of(line) });
      const at = view.state.field(marked).iter();
      if (at.value) view.scrollDOM.scrollTop = view.lineBlockAt(at.from).top - view.scrollDOM.clientHeight / 2;
    },
    goToMark() {
      view.dispatch({ selection: { anchor: view.state.field(marked).iter().from ?? 0 }, scrollIntoView: true });
      view.focus();
    },
  };
}
