// Checking code outside the page: the program to copy, its report, and `check --watch`.

/** @import { ReportProblem } from "#core" */
/** @import { Named } from "./grammar.js" */

export const en = {
  elsewhere: "Run it in the judge’s editor, or on your machine",
  copyProgram: "Copy the program",
  copyKey: "Ctrl+Enter copies the program.",
  download: "Download",
  /** @type {Named} */
  run: (file) => `Run it in the judge’s editor (don’t submit it), or save it as ${file}:`,
  pasteBack: "Paste what it prints here",
  /** @type {Named} */
  orWatch: (file) => `With our package installed, this checks each save: npx ricochet-playground check ${file} --watch`,
  /** @type {Record<ReportProblem | "no-report" | "hooks-fail", string>} */
  unreadable: {
    damaged: "Some of this report is missing. Copy the whole line, from RICOCHET to END.",
    "other-version": "This report is from a newer version of the page. Copy the program again.",
    "no-report":
      "There is no report in this text. It is one line, from RICOCHET to END. If the program stopped before that, see its error.",
    "hooks-fail":
      "Your code compiles, but our copy that records it does not. Copy the program again: it will leave that out.",
  },
  /** @type {Named} */
  watching: (file) => `Following ${file}. Save it to check it again.`,
  watchStarting: "Waiting for the command’s first result…",
  watchEnded: "The command has stopped, so saves are no longer followed.",
};

/** @type {typeof en} */
export const ko = {
  elsewhere: "채점 사이트나 내 컴퓨터에서 실행하기",
  copyProgram: "프로그램 복사",
  copyKey: "Ctrl+Enter는 프로그램 복사입니다.",
  download: "내려받기",
  run: (file) => `채점 사이트에서 ‘코드 실행’만 하거나(제출 금지), ${file} 파일로 저장하고:`,
  pasteBack: "출력을 여기에 붙여 넣으세요",
  orWatch: (file) => `패키지를 설치했다면 저장할 때마다 검사합니다: npx ricochet-playground check ${file} --watch`,
  unreadable: {
    damaged: "결과 줄의 일부가 빠졌습니다. RICOCHET부터 END까지 모두 복사하세요.",
    "other-version": "더 새로운 버전의 페이지에서 만든 결과입니다. 프로그램을 다시 복사하세요.",
    "no-report": "결과 줄이 없습니다. RICOCHET부터 END까지 한 줄입니다. 그 전에 프로그램이 멈췄다면 오류를 확인하세요.",
    "hooks-fail": "내 코드는 컴파일되지만, 탐색을 기록하는 사본은 되지 않습니다. 다시 복사하면 그 사본을 뺍니다.",
  },
  watching: (file) => `${file} 파일을 지켜보는 중입니다. 저장하면 다시 검사합니다.`,
  watchStarting: "첫 검사 결과를 기다리는 중…",
  watchEnded: "명령이 끝나서 더는 저장을 따라가지 않습니다.",
};
