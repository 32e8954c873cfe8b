// The editor, with one line that can be marked as the one at fault. Its text and its undo history outlive the page.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { restoreDraft, saveDraft } from "./drafts.js";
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

/** Undoing the first paste would leave nothing, so it is no step. */
const firstTextStays = EditorState.transactionExtender.of((change) =>
  change.docChanged && change.startState.doc.length === 0 && undoDepth(change.startState) === 0 ? { annotations: Transaction.addToHistory.of(false) } : null,
);

/**
 * A grammar is no part of the first load.
 * @param {string} language
 */
async function grammarOf(language) {
  if (language === "python") return (await import("@codemirror/lang-python")).pythonLanguage;
  return language === "javascript" ? (await import("@codemirror/lang-javascript")).javascriptLanguage : (await import("@codemirror/lang-cpp")).cppLanguage;
}

/**
 * @param {HTMLElement} parent
 * @param {{edited: (wholesale: boolean) => void, dropped: (file: File) => void, run: () => void}} listener
 */
export function createEditor(parent, listener) {
  const settings = new Compartment();
  const grammar = new Compartment();
  let wanted = "";
  const state = restoreDraft([
    settings.of([]),
    grammar.of([]),
    marked,
    lineNumbers(),
    history(),
    firstTextStays,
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
      if (!update.docChanged) return;
      saveDraft(update.state);
      if (update.startState.doc.length === 0) colour();
      const wholesale = update.transactions.some((change) => ["input.paste", "undo", "redo"].some((event) => change.isUserEvent(event)));
      // The listener may change the editor, which it cannot do during an update.
      queueMicrotask(() => listener.edited(wholesale));
    }),
    EditorView.domEventHandlers({
      drop(event) {
        const file = event.dataTransfer?.files[0];
        if (file) listener.dropped(file);
        return Boolean(file);
      },
    }),
  ]);
  const view = new EditorView({ parent, state });

  /** Without its grammar, a text is only less colourful. */
  function colour() {
    const language = wanted;
    if (view.state.doc.length === 0) return;
    grammarOf(language).then((loaded) => wanted === language && view.dispatch({ effects: grammar.reconfigure(loaded) }), () => {});
  }

  return {
    get source() {
      return view.state.doc.toString();
    },
    /** It is one step to undo, so nothing that was typed is lost. */
    set source(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: isolateHistory.of("full"), userEvent: "input.paste" });
    },
    hasFocus: () => view.hasFocus,
    undo: () => undo(view),
    redo: () => redo(view),
    canUndo: () => undoDepth(view.state) > 0,
    canRedo: () => redoDepth(view.state) > 0,
    /** @param {string} language */
    configure(language) {
      wanted = language;
      colour();
      const label = EditorView.contentAttributes.of({ "aria-label": text("editor") });
      view.dispatch({ effects: settings.reconfigure([label, placeholder(text("editorHint"))]) });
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
