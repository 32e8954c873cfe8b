// Keeps the editor's text and its undo history. Each tab has its own, and a new tab opens the latest.
import { history, historyField, isolateHistory } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { memory, tabMemory } from "./memory.js";

const SAVED_FIELDS = { history: historyField };

/** @type {(place: typeof memory, extensions: import("@codemirror/state").Extension) => EditorState} */
function read(place, extensions) {
  const doc = place.get("draft") ?? "";
  const saved = place.getJson("draft-history");
  return saved?.doc === doc ? EditorState.fromJSON(saved, { extensions }, SAVED_FIELDS) : EditorState.create({ doc, extensions });
}

/** @type {(place: typeof memory, state: EditorState) => void} */
function write(place, state) {
  // If storage is short, the history gives way to the text.
  place.set("draft-history", "");
  place.set("draft", state.doc.toString());
  place.set("draft-history", JSON.stringify(state.toJSON(SAVED_FIELDS)));
}

/** @param {import("@codemirror/state").Extension} extensions */
export function restoreDraft(extensions) {
  const state = read(tabMemory.get("draft") === null ? memory : tabMemory, extensions);
  write(tabMemory, state);
  return state;
}

/**
 * Another tab's draft is not written over: in the shared copy, it stays one undo away.
 * @param {EditorState} state
 */
export function saveDraft(state) {
  const shared = memory.get("draft");
  if (shared && shared !== tabMemory.get("draft")) tabMemory.set("displaced", JSON.stringify(read(memory, history()).toJSON(SAVED_FIELDS)));
  write(tabMemory, state);
  const saved = tabMemory.getJson("displaced");
  const other = saved && EditorState.fromJSON(saved, { extensions: history() }, SAVED_FIELDS);
  write(memory, other ? other.update({ changes: { from: 0, to: other.doc.length, insert: state.doc }, annotations: isolateHistory.of("full") }).state : state);
}
