// The site's own words. Reports and errors come from the engine, in the same language.

import { memory } from "./memory.js";

const TEXTS = {
  title: ["maxtile: find where your 2048 program fails", "maxtile: 내 2048 코드의 반례 찾기"],
  check: ["Check my program", "내 코드 검사"],
  solve: ["Solve a board", "보드 풀기"],
  otherLanguage: ["한국어", "English"],
  checkHeading: ["Why is my 2048 rejected?", "내 2048은 왜 틀렸을까?"],
  checkLead: [
    "Paste your solution to BOJ 12100 or 12094. You get a small board on which it fails, and then, one step at a time, the cause, the line and a fix. The program never leaves this browser.",
    "백준 12100번이나 12094번 풀이를 붙여 넣으세요. 작은 반례를 찾고, 원인과 틀린 줄, 고치는 방법을 한 단계씩 보여 드립니다. 코드는 이 브라우저 밖으로 나가지 않습니다.",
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
  loadingPython: ["Downloading Python, once: {0} of {1} MB", "Python을 내려받는 중(처음 한 번): {0} / {1} MB"],
  loadingCompiler: ["Downloading the compiler, once: {0} of {1} MB", "컴파일러를 내려받는 중(처음 한 번): {0} / {1} MB"],
  starting: ["Starting", "준비하는 중"],
  waiting: [
    "{0} s so far. A verdict takes up to a minute or two, and a fix some minutes more. Stop keeps what has been found.",
    "{0}초째입니다. 판정은 1~2분 안에 나오고, 고치는 방법은 몇 분 더 걸릴 수 있습니다. 중단해도 그때까지 찾은 결과는 남습니다.",
  ],
  failed: [
    "The check could not be made, which is no fault of your program. Look at your connection and at any blocker of downloads, and press Check again. ({0})",
    "검사하지 못했습니다. 코드의 잘못은 아닙니다. 인터넷 연결과 다운로드 차단 설정을 확인한 뒤 다시 검사하세요. ({0})",
  ],
  cannotRun: ["This page cannot run your program", "이 페이지에서는 이 코드를 실행할 수 없습니다"],
  gap: ["It needs something that the page lacks, which is no fault of yours:", "이 페이지에 없는 기능이 필요합니다. 코드의 잘못은 아닙니다:"],
  tooDeep: [
    "Its calls went some thousands deep, which is all that this browser allows. That is most often recursion that never ends: look at the test that stops it. The command can tell.",
    "호출이 수천 단계로 깊어져 이 브라우저의 한계를 넘었습니다. 대개 재귀가 끝나지 않아서이니 종료 조건을 확인하세요. maxtile 명령으로는 확실히 알 수 있습니다.",
  ],
  undoFix: ["Undo the fix", "수정 되돌리기"],
  unbuilt: ["The program does not build", "빌드되지 않습니다"],
  unbuiltAt: ["There is a syntax or build error at line {0}", "{0}번째 줄에 문법 오류나 컴파일 오류가 있습니다"],
  toolsWords: ["The compiler says:", "괄호와 들여쓰기, 철자를 확인해 보세요. 컴파일러가 낸 메시지(영어)는 다음과 같습니다:"],
  stale: ["The program or the settings have changed since this report. Check again.", "이 결과를 낸 뒤에 코드나 설정이 바뀌었습니다. 다시 검사하세요."],
  showCause: ["Show the cause", "원인 보기"],
  showLine: ["Show the line", "틀린 줄 보기"],
  showFix: ["Show the fix", "고치는 방법 보기"],
  searching: ["Still looking for the line and a fix.", "틀린 줄과 고치는 방법을 찾는 중입니다."],
  apply: ["Apply and check again", "적용하고 다시 검사"],
  applyPartial: ["Apply these edits and check again", "이 수정만 적용하고 다시 검사"],
  copyMended: ["Copy the edited program", "고친 코드 복사"],
  chatbot: ["Ask a chatbot, and have its answer proven", "챗봇에게 물어보고 그 답을 검증하기"],
  chatbotLead: [
    "Copy this question into any chatbot, and paste its whole answer below. A later attempt of yours, or a friend's version, will do too. Only the changes that a board needs are kept.",
    "이 질문을 챗봇에 붙여 넣고, 받은 답을 통째로 아래에 붙여 넣으세요. 다시 풀어 본 코드나 친구가 고쳐 준 코드도 됩니다. 꼭 필요한 수정만 남깁니다.",
  ],
  copyQuestion: ["Copy the question", "질문 복사"],
  answer: ["The answer", "받은 답"],
  prove: ["Prove it", "검증하기"],
  loadingEngine: ["Loading the solver", "풀이 엔진을 불러오는 중"],
  cutLink: ["It has one row of {0} cells, so the rest was cut off.", "칸이 {0}개인 행 하나뿐입니다. 뒷부분이 잘린 것 같습니다."],
  redo: ["Redo", "다시 실행"],
  wasmDiffers: [
    "C and C++ are built by Clang for WebAssembly, not by the judge's GCC. Here long has 32 bits, there are no exceptions, and a stray index or pointer seldom crashes, so a program that crashes on the judge may pass.",
    "C와 C++는 채점기의 GCC가 아니라 Clang으로 WebAssembly용으로 빌드합니다. long이 32비트이고 예외를 쓸 수 없으며, 잘못된 인덱스나 포인터로는 잘 죽지 않아서 채점기에서 런타임 에러가 나는 코드가 통과할 수 있습니다.",
  ],
  speed: [
    "A browser is slower than a judge, so a hang is reported but speed is not judged.",
    "브라우저는 채점기보다 느려서, 끝나지 않는 경우만 알려 주고 속도는 판정하지 않습니다.",
  ],
  needsCommand: ["This page cannot run Kotlin, Rust or Go.", "이 페이지에서는 Kotlin, Rust, Go를 실행할 수 없습니다."],
  useCommand: ["The maxtile command checks it on your own computer, with the compiler that you have there.", "maxtile 명령을 쓰면 내 컴퓨터에 설치된 컴파일러로 검사할 수 있습니다."],
  download: ["Download {0}", "{0} 내려받기"],
  installJava: ["Install JDK 17 or later, unless you have it, and open a new terminal:", "JDK 17 이상이 없으면 설치한 뒤 터미널을 새로 여세요:"],
  runCommand: ["Save your program as {0} beside the download, and run this in that folder:", "내려받은 파일 옆에 코드를 {0} 파일로 저장하고, 그 폴더에서 실행하세요:"],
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
  badSize: ["The size must be a whole number from 1 to {0}. A larger board can be pasted.", "크기는 1 이상 {0} 이하의 정수여야 합니다. 더 큰 보드는 붙여 넣을 수 있습니다."],
  engineFailed: ["The solver could not run. Reload the page to try again. ({0})", "풀이 엔진을 실행하지 못했습니다. 페이지를 새로 고쳐 보세요. ({0})"],
  badLink: ["This link is damaged. {0}", "링크가 올바르지 않습니다. {0}"],
  search: ["Solve", "풀기"],
  begun: ["Searching", "탐색 중"],
  solveWait: ["From about 20 moves a proof can take minutes or hours. Stop keeps the best tile so far.", "20번쯤부터는 증명에 몇 분에서 몇 시간이 걸릴 수 있습니다. 중단해도 지금까지 찾은 가장 큰 블록은 남습니다."],
  play: ["Play it myself", "직접 해 보기"],
  playStatus: ["Largest tile {0}, moves {1}", "가장 큰 블록 {0}, 이동 {1}"],
  playKeys: ["Arrow keys or swipes move. Z undoes, and H gives a hint.", "방향키를 누르거나 보드를 밀어서 이동합니다. Z는 되돌리기, H는 힌트입니다."],
  undo: ["Undo", "되돌리기"],
  hint: ["Hint", "힌트"],
  restart: ["Restart", "처음부터"],
  thinking: ["Looking for a hint. Move, or press Hint again, to stop. {0}", "힌트를 찾는 중입니다. 이동하거나 힌트를 다시 누르면 멈춥니다. {0}"],
  up: ["up", "위쪽"],
  down: ["down", "아래쪽"],
  left: ["left", "왼쪽"],
  right: ["right", "오른쪽"],
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사했습니다"],
  unsupported: [
    "This browser lacks parts of WebAssembly that maxtile needs (WasmGC and exnref). Use Chrome 137, Firefox 131, Safari 18.4 or a later one.",
    "이 브라우저는 maxtile에 필요한 WebAssembly 기능(WasmGC, exnref)을 지원하지 않습니다. Chrome 137, Firefox 131, Safari 18.4 이상을 쓰세요.",
  ],
  bundles: ["Made with TeaVM, CodeMirror, Pyodide, Clang, javac and others.", "TeaVM, CodeMirror, Pyodide, Clang, javac 등으로 만들었습니다."],
  licences: ["Licences", "라이선스"],
};

/** @typedef {keyof typeof TEXTS} Key */

/** @type {"en" | "ko"} */
export let language = /^ko\b/.test(memory.get("language") ?? navigator.language) ? "ko" : "en";

export function switchLanguage() {
  language = language === "ko" ? "en" : "ko";
  memory.set("language", language);
}

/**
 * In the form that the engine's texts have, so that it can be kept across a change of language.
 * @param {Key} key
 * @param {unknown[]} values
 */
export function inBoth(key, ...values) {
  const [en, ko] = TEXTS[key].map((words) => ({ text: words.replace(/{(\d)}/g, (_, index) => String(values[index])) }));
  return { en, ko };
}

/**
 * @param {Key} key
 * @param {unknown[]} values
 */
export function text(key, ...values) {
  return inBoth(key, ...values)[language].text;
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
