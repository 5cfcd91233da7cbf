// Each error code as a sentence.

/** @import { Counted, Language } from "./grammar.js" */
import { MAX_BOARDS, MAX_FILE_BYTES, MAX_HELPERS, MAX_ROWS, MAX_SIDE, MAX_TEXT_BYTES } from "#constants";
import { moves, some } from "./grammar.js";

/** @import { ErrorDetails } from "#core" */

/** @typedef {(error: Required<ErrorDetails>) => string} Explained */

/** @type {Explained} */
const place = ({ row, column }) => `row ${row + 1}, column ${column + 1} (counting from 1)`;
/** @type {Explained} */
const placeInKorean = ({ row, column }) => `${row + 1}번째 줄 ${column + 1}번째 칸`;

const [SIDE, BOARDS, ROWS] = [MAX_SIDE, MAX_BOARDS, MAX_ROWS].map(withCommas);
const [TEXT_MB, FILE_MB] = [MAX_TEXT_BYTES, MAX_FILE_BYTES].map((bytes) => bytes / 2 ** 20);

/** `toLocaleString` would load the locale's data before the first answer. @param {number} number */
function withCommas(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Symbols that cannot be shown, and their names. The first that fits counts. @type {{ pattern: RegExp, en: string, ko: string }[]} */
const INVISIBLE = [
  { pattern: / /, en: "space", ko: "공백" },
  { pattern: /\t/, en: "tab", ko: "탭" },
  { pattern: /[\n\r]/, en: "line break", ko: "줄 바꿈" },
  {
    pattern: /[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u,
    en: "invisible character",
    ko: "보이지 않는 문자",
  },
];

/** A symbol in quotes, or its name in brackets. @type {(language: Language, symbol: string) => string} */
function shown(language, symbol) {
  const name = INVISIBLE.find(({ pattern }) => pattern.test(symbol))?.[language];
  if (!name) return `“${symbol}”`;
  const code = symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return /[ \t\n\r]/.test(symbol) ? `(${name})` : `(${name} U+${code})`;
}

export const en = {
  errors: {
    "empty-text": "There is no text to read.",
    "text-too-large": `That is over ${TEXT_MB} MB (${FILE_MB} MB for a saved file), which is too much to read.`,
    "too-many-boards": `That has over ${BOARDS} boards or ${ROWS} lines, which is too much to read.`,
    "wrong-encoding": "That is not valid UTF-8 text. Save it with the encoding UTF-8, and try again.",
    "unreadable-file": "The file could not be read.",
    "no-board": "No board was found. Write each row out in full, in . D R and G.",
    "empty-board": "The board has no cells.",
    "board-too-large": `A board is at most ${SIDE} cells a side.`,
    /** @type {Explained} */
    "ragged-row": ({ row, found, expected }) =>
      `Row ${row + 1} (counting from 1) has ${some(found, "cell")}; the others have ${expected}.`,
    /** @type {Explained} */
    "unknown-symbol": (error) =>
      `Unknown symbol ${shown("en", error.symbol)} in ${place(error)}. Use only . D R and G, or only another notation's symbols.`,
    "no-robot": "The board has no robot (R).",
    "no-goal": "The board has no goal (G).",
    /** @type {Explained} */
    "several-robots": (error) => `There is a second R in ${place(error)}.`,
    /** @type {Explained} */
    "several-goals": (error) => `There is a second G in ${place(error)}.`,
    /** @type {Explained} */
    "interrupted-board": ({ row }) =>
      `The board breaks off after row ${row} (counting from 1). Put its rows in order, with no blank line or text between.`,
    /** @type {Explained} */
    "commented-row": ({ row }) => `Row ${row + 1} (counting from 1) is commented out. Delete it or restore it.`,
    /** @type {Explained} */
    "stray-row": ({ row }) =>
      `Row ${row + 1} (counting from 1) is not written like the others. Write each row out in full, in the same way and with its comma, and remove what is no row.`,
    /** @type {Explained} */
    "blank-floor": ({ row }) => `Blanks may be cells at row ${row + 1} (counting from 1). Write the floor as dots.`,
    /** @type {Explained} */
    "crowded-cell": (error) => `The table has more than one symbol in ${place(error)}.`,
    "wrong-header": "The first line (robots, width, height, limit) does not match the rows under it.",
    "misplaced-piece": "The start and the destination must be two free cells of the maze.",
    "invalid-wall": "Each wall must be [row, column, side], with whole numbers, between two cells of the board.",
    "invalid-helper": "Each helper must be [row, column], in whole numbers, on a free cell of the board.",
    "too-many-helpers": `A board has at most ${MAX_HELPERS} helpers.`,
    /** @type {Explained} */
    "invalid-argument": ({ key, meant }) => {
      if (key === undefined)
        return "The board's data is incomplete, or has a value of the wrong kind. Walls, helpers and rules go beside “rows”, once each.";
      return meant ? `The board's data has “${key}” where “${meant}” belongs.` : `There is no rule called “${key}”.`;
    },
    /** @type {Explained} */
    "too-large-for-helpers": ({ most }) =>
      `With helpers, boards are solved up to ${most} cells. Shrink it, or remove them.`,
    "damaged-link": "The link is cut short or altered. Ask for it again.",
    "damaged-game": "The game's ID or dump is cut short or altered.",
    "damaged-set": "The set's file is cut short or altered.",
    "set-too-large": "A set holds up to 100 puzzles, with 4 million cells in all.",
    "newer-version": "This was made by a newer version of the page.",
    /** @type {Explained} */
    "impossible-request": ({ most }) => `No board of that size takes more than ${moves(most)}.`,
    /** @type {Explained} */
    "not-found": ({ best }) =>
      `No such board turned up; the longest took ${moves(best)}. Ask for fewer moves, or try again.`,
    "worker-failed": "The background worker stopped or could not start. Try again.",
    unknown: "Something went wrong. Your board is unchanged.",
  },
  ifOtherText: "If that is no row, put a blank line between it and the board.",
  /** @param {string} symbol */
  symbol: (symbol) => shown("en", symbol),
  /** @type {Counted} */
  boardNumber: (number) => `Board ${number}`,
};

/** @type {typeof en} */
export const ko = {
  errors: {
    "empty-text": "읽을 내용이 없습니다.",
    "text-too-large": `${TEXT_MB} MB(저장한 파일은 ${FILE_MB} MB)가 넘어서 읽을 수 없습니다.`,
    "too-many-boards": `게임판이 ${BOARDS}개를 넘거나 ${ROWS}줄을 넘어서 읽을 수 없습니다.`,
    "wrong-encoding": "올바른 UTF-8 텍스트가 아닙니다. 인코딩을 UTF-8로 바꿔 저장한 뒤 다시 열어 주세요.",
    "unreadable-file": "파일을 읽지 못했습니다.",
    "no-board": "게임판을 찾지 못했습니다. 각 줄을 . D R G로 빠짐없이 적어 주세요.",
    "empty-board": "게임판에 칸이 없습니다.",
    "board-too-large": `게임판의 한 변은 ${SIDE}칸까지입니다.`,
    "ragged-row": ({ row, found, expected }) => `${row + 1}번째 줄은 ${found}칸인데, 다른 줄은 ${expected}칸입니다.`,
    "unknown-symbol": (error) =>
      `${placeInKorean(error)}에 알 수 없는 문자가 있습니다: ${shown("ko", error.symbol)}. . D R G만 쓰거나, 다른 표기법 하나의 기호만 쓰세요.`,
    "no-robot": "게임판에 로봇(R)이 없습니다.",
    "no-goal": "게임판에 목표 지점(G)이 없습니다.",
    "several-robots": (error) => `${placeInKorean(error)}에 로봇(R)이 하나 더 있습니다.`,
    "several-goals": (error) => `${placeInKorean(error)}에 목표 지점(G)이 하나 더 있습니다.`,
    "interrupted-board": ({ row }) =>
      `${row}번째 줄 다음에서 게임판이 끊깁니다. 빈 줄이나 다른 글 없이 순서대로 적어 주세요.`,
    "commented-row": ({ row }) => `${row + 1}번째 줄만 주석입니다. 지우거나 주석을 풀어 주세요.`,
    "stray-row": ({ row }) =>
      `${row + 1}번째 줄이 다른 줄과 다르게 적혀 있습니다. 모든 줄을 쉼표까지 같은 방식으로 적고, 줄이 아닌 것은 지워 주세요.`,
    "blank-floor": ({ row }) => `${row + 1}번째 줄의 공백이 칸인지 알 수 없습니다. 바닥을 점(.)으로 적어 주세요.`,
    "crowded-cell": (error) => `표의 ${placeInKorean(error)}에 글자가 둘 이상 있습니다.`,
    "wrong-header": "첫 줄의 숫자(로봇 수, 너비, 높이, 제한)가 그 아래 줄들과 맞지 않습니다.",
    "misplaced-piece": "출발점과 도착점은 미로 안의 서로 다른 빈 칸이어야 합니다.",
    "invalid-wall": "벽은 정수로 된 [행, 열, 방향]이어야 하고, 두 칸 사이에 있어야 합니다.",
    "invalid-helper": "도우미는 정수로 된 [행, 열]이어야 하고, 빈 칸에 있어야 합니다.",
    "too-many-helpers": `도우미는 ${MAX_HELPERS}대까지 놓을 수 있습니다.`,
    "invalid-argument": ({ key, meant }) => {
      if (key === undefined)
        return "게임판 데이터가 잘렸거나 잘못된 값이 들어 있습니다. walls, helpers, rules는 “rows” 옆에 한 번씩만 적으세요.";
      return meant
        ? `게임판 데이터의 “${key}” 자리에는 “${meant}”라고 적어야 합니다.`
        : `“${key}”라는 규칙은 없습니다.`;
    },
    "too-large-for-helpers": ({ most }) =>
      `도우미가 있으면 ${most}칸까지만 풀 수 있습니다. 크기를 줄이거나 도우미를 없애 주세요.`,
    "damaged-link": "링크가 잘렸거나 바뀌었습니다. 다시 받아 주세요.",
    "damaged-game": "게임 ID나 덤프가 잘렸거나 바뀌었습니다.",
    "damaged-set": "퍼즐 모음 파일이 잘렸거나 바뀌었습니다.",
    "set-too-large": "모음 하나에는 퍼즐 100개, 모두 합해 400만 칸까지 담을 수 있습니다.",
    "newer-version": "더 새로운 버전에서 만든 것이라 열 수 없습니다.",
    "impossible-request": ({ most }) => `그 크기에서는 답이 ${most}번을 넘을 수 없습니다.`,
    "not-found": ({ best }) =>
      `그런 게임판을 찾지 못했습니다. 가장 긴 답은 ${best}번이었습니다. 횟수를 줄이거나 다시 시도하세요.`,
    "worker-failed": "백그라운드 작업이 멈췄거나 시작되지 않았습니다. 다시 시도하세요.",
    unknown: "문제가 생겼습니다. 게임판은 그대로입니다.",
  },
  ifOtherText: "게임판의 줄이 아니라면 게임판과의 사이에 빈 줄을 넣어 주세요.",
  symbol: (symbol) => shown("ko", symbol),
  boardNumber: (number) => `${number}번째 게임판`,
};
