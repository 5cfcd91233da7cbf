// Pasting, dropping and opening files.

/** @import { Counted } from "../../text/grammar.js" */
import { moves, some } from "../../text/grammar.js";

export const en = {
  importHelp: "Paste rows, code, a test's output or a link. Pasting or dropping anywhere on the page works too.",
  open: "Open",
  openFile: "Choose a file…",
  /** @type {Counted} */
  boardNumber: (number) => `Board ${number}`,
  /** @type {Counted} */
  boardsFound: (count) => `Found ${some(count, "board")}.`,
  /** @type {Counted} */
  firstOpened: (count) => `Opened the first of ${count} boards. Pick another, or close this.`,
  reading: "Reading…",
  imported: "Board imported.",
  /** @param {string} size */
  readFromMarked: (size) => `Imported the marked text as a board of ${size}.`,
  markedText: "The text, with the board marked",
  emptyFloor: "The table’s empty cells are floor.",
  notations: {
    own: "",
    hashes: "Read with # as the obstacle.",
    ice: "Read as an ice puzzle (S start, F finish, 0 rock). “G stops the robot” is on.",
    "leetcode-maze":
      "Read as LeetCode’s maze. Here the answer counts slides; 490 asks only whether there is a route, and 505 counts cells.",
    "leetcode-hole":
      "Read as LeetCode 499. “G stops the robot” is on. Here the answer counts slides; 499 wants the route over the fewest cells.",
    kattis: "Read as Kattis’s ricochetrobots, with robot 1 as R.",
    "drifting-droids": "Read as a DriftingDroids game, in which the robot must turn at least once.",
  },
  /** @param {number} [limit] */
  moveLimit: (limit) => `That judge says NO SOLUTION past ${limit === undefined ? "its limit" : moves(limit)}.`,
  chooseSymbols: "These symbols are not known. Say what each one means.",
  otherSymbols: "Other symbols…",
  symbolGrid: "The symbols, as a grid",
  cornerOnly: "Only the top left corner is shown.",
  roles: { floor: "Floor", obstacle: "Obstacle", robot: "Robot", goal: "Goal" },
};

/** @type {typeof en} */
export const ko = {
  importHelp:
    "게임판, 코드, 테스트 출력, 링크를 붙여 넣으세요. 페이지 아무 데나 붙여 넣거나 파일을 끌어다 놓아도 됩니다.",
  open: "열기",
  openFile: "파일 고르기…",
  boardNumber: (number) => `${number}번째 게임판`,
  boardsFound: (count) => `게임판 ${count}개를 찾았습니다.`,
  firstOpened: (count) => `게임판 ${count}개 중 첫 번째를 열었습니다. 다른 것을 고르거나 창을 닫으세요.`,
  reading: "읽는 중…",
  imported: "게임판을 가져왔습니다.",
  readFromMarked: (size) => `표시된 부분을 ${size} 게임판으로 가져왔습니다.`,
  markedText: "게임판으로 읽은 부분을 표시한 글",
  emptyFloor: "표의 비어 있는 칸은 바닥입니다.",
  notations: {
    own: "",
    hashes: "#을 장애물로 읽었습니다.",
    ice: "얼음 퍼즐(S 출발, F 도착, 0 바위)로 읽고 ‘G에 닿으면 멈춤’을 켰습니다.",
    "leetcode-maze":
      "LeetCode 미로로 읽었습니다. 여기서는 미끄러진 횟수를 세지만, 490번은 길이 있는지만 묻고 505번은 칸 수를 셉니다.",
    "leetcode-hole":
      "LeetCode 499번으로 읽고 ‘G에 닿으면 멈춤’을 켰습니다. 여기서는 미끄러진 횟수를 세지만, 499번은 칸 수가 가장 적은 경로를 묻습니다.",
    kattis: "Kattis의 ricochetrobots로 읽었습니다. 1번 로봇이 R입니다.",
    "drifting-droids": "DriftingDroids 게임으로 읽었습니다. 로봇은 한 번 이상 방향을 꺾어야 합니다.",
  },
  moveLimit: (limit) =>
    `그 채점기는 ${limit === undefined ? "제한 횟수를" : `${limit}번을`} 넘으면 NO SOLUTION이라고 답합니다.`,
  chooseSymbols: "처음 보는 기호입니다. 각 기호의 뜻을 골라 주세요.",
  otherSymbols: "기호 뜻 고르기…",
  symbolGrid: "격자에 놓인 기호",
  cornerOnly: "왼쪽 위 부분만 보입니다.",
  roles: { floor: "바닥", obstacle: "장애물", robot: "로봇", goal: "목표 지점" },
};
