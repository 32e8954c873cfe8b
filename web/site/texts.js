// The site's own words. Reports and errors come from the engine, in the same language.

const TEXTS = {
  title: ["maxtile: find where your 2048 program fails", "maxtile: 내 2048 코드의 반례 찾기"],
  check: ["Check my program", "내 코드 검사"],
  solve: ["Solve a board", "보드 풀기"],
  otherLanguage: ["한국어", "English"],
  checkHeading: ["Why is my 2048 rejected?", "내 2048은 왜 틀렸을까?"],
  checkLead: [
    "Paste your solution to BOJ 12100 or 12094. You get a small board on which it fails, the wrong move, and its line. The program never leaves this browser.",
    "백준 12100번이나 12094번 풀이를 붙여 넣으세요. 작은 반례와 틀린 이동, 그 코드 줄을 찾아 드립니다. 코드는 이 브라우저 밖으로 나가지 않습니다.",
  ],
  editor: ["Your program", "내 코드"],
  editorHint: ["Paste your program, or drop its file here", "코드를 붙여 넣거나 파일을 끌어다 놓으세요"],
  programLanguage: ["Language", "언어"],
  moves: ["Moves", "이동 횟수"],
  example: ["Try an example", "예제 불러오기"],
  run: ["Check", "검사하기"],
  stop: ["Stop", "중단"],
  stopped: ["Stopped.", "중단했습니다."],
  empty: ["Paste a program first, or try the example.", "먼저 코드를 붙여 넣거나 예제를 불러오세요."],
  tooLarge: ["That is larger than 1 MB, which no solution is.", "1 MB보다 큰 코드는 검사하지 않습니다."],
  loading: ["Loading Python: {0}%", "Python을 내려받는 중: {0}%"],
  starting: ["Starting", "준비하는 중"],
  failed: ["The check could not be made: {0}", "검사하지 못했습니다: {0}"],
  unbuilt: ["The program has a syntax error:", "문법 오류가 있습니다:"],
  speed: [
    "A browser is slower than a judge, so a hang is reported but speed is not judged.",
    "브라우저는 채점기보다 느려서, 끝나지 않는 경우만 알려 주고 속도는 판정하지 않습니다.",
  ],
  compiled: [
    "A browser cannot build Java, C or C++. With a JDK and Maven, run this in a copy of maxtile:",
    "Java, C, C++는 브라우저에서 빌드할 수 없습니다. JDK와 Maven을 설치하고 maxtile 폴더에서 이 명령을 실행하세요:",
  ],
  toLine: ["Show line {0} in the editor", "편집기에서 {0}번째 줄 보기"],
  solveHeading: ["The largest tile, and the way to it", "가장 큰 블록과 만드는 방법"],
  solveLead: [
    "Paste a board in any usual form, or edit its cells. The address of this page holds the board, so you can share it.",
    "보드를 어떤 형태로든 붙여 넣거나 칸을 직접 고치세요. 주소에 보드가 담기므로 그대로 공유할 수 있습니다.",
  ],
  board: ["Board", "보드"],
  cells: ["Cells", "칸"],
  cell: ["Row {0}, column {1}", "{0}행 {1}열"],
  size: ["Size", "크기"],
  unlimited: ["any", "무제한"],
  badMoves: ["Moves must be a whole number from 0 to 1000000, or empty for any number.", "이동 횟수는 0 이상 1000000 이하의 정수여야 합니다. 비워 두면 무제한입니다."],
  badLink: ["This link is damaged. {0}", "링크가 올바르지 않습니다. {0}"],
  search: ["Solve", "풀기"],
  play: ["Play it myself", "직접 해 보기"],
  playStatus: ["Largest tile {0}, moves {1}", "가장 큰 블록 {0}, 이동 {1}"],
  playKeys: ["Arrow keys or swipes move. Z undoes, and H gives a hint.", "방향키를 누르거나 보드를 밀어서 이동합니다. Z는 되돌리기, H는 힌트입니다."],
  undo: ["Undo", "되돌리기"],
  hint: ["Hint", "힌트"],
  up: ["up", "위"],
  down: ["down", "아래"],
  left: ["left", "왼쪽"],
  right: ["right", "오른쪽"],
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사했습니다"],
  unsupported: [
    "This browser has no WasmGC, which maxtile needs. Use Chrome 119, Firefox 120, Safari 18.2 or a later one.",
    "이 브라우저는 maxtile에 필요한 WasmGC를 지원하지 않습니다. Chrome 119, Firefox 120, Safari 18.2 이상을 쓰세요.",
  ],
  bundles: ["Made with TeaVM, nanojson, Commons IO, CodeMirror, Acorn and Pyodide.", "TeaVM, nanojson, Commons IO, CodeMirror, Acorn, Pyodide로 만들었습니다."],
  licences: ["Licences", "라이선스"],
};

/** @typedef {keyof typeof TEXTS} Key */

/** Storage may be forbidden or full, and the site then only forgets. */
export const memory = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(`maxtile.${key}`);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(`maxtile.${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};

export let language = /^ko\b/.test(memory.get("language") ?? navigator.language) ? "ko" : "en";

export function switchLanguage() {
  language = language === "ko" ? "en" : "ko";
  memory.set("language", language);
}

/**
 * @param {Key} key
 * @param {unknown[]} values
 */
export function text(key, ...values) {
  return TEXTS[key][language === "ko" ? 1 : 0].replace(/{(\d)}/g, (_, index) => String(values[index]));
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`no #${id}`);
  return element;
}
