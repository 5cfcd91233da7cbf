// The My code tab.

/** @import { Mistake } from "#core" */
/** @import { Counted, Named } from "./grammar.js" */

export const en = {
  myCode: "My code",
  source: "Your solution",
  placeholder: "Paste your solution(board) here.",
  pickLanguage: "Language?",
  run: "Run",
  samples: "Faulty samples",
  /** @type {Record<string, string>} */
  sampleNames: {
    passing: "Passes over G",
    crossed: "Marks too much",
    stack: "Uses a stack",
    key: "Joins its keys",
    edge: "Misses an edge",
  },
  earlier: "Earlier code",
  /** @type {(language: string, lines: number) => string} */
  solutionOf: (language, lines) => `${language}, ${lines === 1 ? "1 line" : `${lines} lines`}`,
  remove: "Delete",
  removed: "Deleted.",
  runKey: "Ctrl+Enter runs.",
  keys: "Tab indents; to move on, press Esc and then Tab.",
  needsCode: "Paste a solution first.",
  needsLanguage: "The language was not recognised. Pick it from the list.",
  isProgram: "This is the program itself. Run it elsewhere and paste what it prints, or paste only your own code.",
  noSolution: "No function named solution was found. Give yours that name, as the judge does.",
  stages: { fetching: "Fetching Python…", starting: "Starting Python…", asking: "Checking…" },

  problems: {
    syntax: "Syntax error",
    "no-solution": "No solution",
    "no-python": "No Python here",
    "no-worker": "Cannot run here",
    compile: "Does not compile",
    unsupported: "Not supported",
    download: "Python did not load",
  },
  /** @type {Named} */
  unsupported: (language) => `This is ${language}, which cannot be checked.`,
  downloadFailed: "The download failed or was cut short. Try again.",
  runElsewhere: "This copy of the page cannot run it. Copy the program below instead.",
  noModule: "The page has only the language’s standard library. For anything else, copy the program below.",
  /** @type {Counted} */
  line: (line) => `Line ${line}: `,
  passed: "All right",
  /** @type {Counted} */
  passedAll: (count) => `Right on all ${count} boards, from 3×3 to 100×100.`,
  slow: "Right, but slow",
  slowHere: "Right, but slow on this board; the judge may accept it.",
  hungryHere: "Right, but out of memory on this board; the judge may accept it.",
  tooSlow: "Too slow",
  /** @type {Named} */
  ranOut: (size) => `It ran out of time or memory on this ${size} board. The judge’s are up to 100×100.`,
  unfinished: "Not finished",
  /** @type {Counted} */
  oddSpaces: (line) =>
    `From line ${line}, it is indented with special spaces, as from a web page. The judge refuses those: retype them.`,
  ourStack: "Its recursion went deeper than the stack here allows. Our stack is not the judge’s, so it may run there.",
  /** @type {(line: number, error: string) => string} */
  aside: (line, error) =>
    `Line ${line}, outside solution, failed and was passed over (${error}). Remove it before you submit.`,
  /** @type {Counted} */
  rightSoFar: (count) => `Right on the ${count} boards that there was time for. The rest were not tried.`,
  /** @type {(yours: string, right: number) => string} */
  yoursAndRight: (yours, right) => `Yours ${yours} · right ${right}`,
  endings: {
    "wrong-type": ["Wrong return type", "It must return a whole number."],
    crashed: ["Crashed", "It stopped with an error."],
    "too-deep": ["Recursion too deep", "It called itself until the stack was full."],
    "out-of-memory": ["Out of memory", "It took too much memory on this board, as an endless loop or recursion does."],
    "timed-out": ["No answer", "It did not finish on this board, so a loop may never end."],
  },
  /** @type {Named} */
  returned: (value) => `It returned ${value}.`,
  /** @type {Counted} */
  rightAnswer: (answer) => `The right answer is ${answer}.`,
  flooded: "It also kept printing.",
  changes: "Answers change",
  inconsistent:
    "The same board got two different answers. Something, such as a global visited, is kept from one call to the next: reset it at the start of solution.",
  stopped: "It stopped, and the cause is unknown.",
  wrongHere: "It gives the wrong answer on this board.",
  rightHere: "It gives the right answer on this board.",
  /** @type {Named} */
  always: (answer) => `It answers ${answer} on every board.`,
  neverArrives:
    "Many faults give -1 everywhere. See whether G blocks a slide as D does, whether your tests for R and G can ever be true, and whether return -1 is inside the loop.",
  /** @type {Counted} */
  sharedRow: (line) =>
    `Line ${line} makes a grid whose rows are all one array, so a change to one row shows in every row. Make each row in a loop.`,
  isStale: "This is about the code as it was before your last change.",
  howToFix: "How to fix it: ",
  /** @type {(failed: number, all: number) => string} */
  failedOn: (failed, all) => `Failed on ${failed} of ${all} boards.`,
  failedAtOnce: "This was the first board, so no others were tried.",
  /** @type {Counted} */
  rightWhereFinished: (count) => `Right on the ${count} boards that it finished. Nothing is known of the others.`,
  symptoms: {
    low: "its answer was too low",
    high: "its answer was too high",
    falseNoRoute: "it answered -1 though there is a route",
    falseRoute: "it did not answer -1 though there is no route",
    noNumber: "it returned something other than a whole number",
    error: "it stopped with an error",
    unfinished: "it ran out of time or memory",
  },
  /** @type {(count: number, symptom: string) => string} */
  onBoards: (count, symptom) => `On ${count}, ${symptom}.`,
  onlyLarge: "It fails only on boards larger than 7×7.",
  /** @type {(cell: string, yours: string, right: number) => string} */
  firstWrong: (cell, yours, right) => `First wrong cell: with G on ${cell}, yours is ${yours} and right is ${right}.`,
  /** @type {(move: number, way: string, from: string, to: string) => string} */
  passesOver: (move, way, from, to) => `Move ${move}, ${way} from ${from}, only passes over it and stops at ${to}.`,
  /** @type {(move: number, way: string, from: string) => string} */
  stopsThere: (move, way, from) => `Move ${move}, ${way} from ${from}, is the first to stop there.`,
  noSlide: "No slide gets there.",
  legendMap: "Your answer with G on that cell (blank for -1)",
  legendWrong: "Wrong there",
  legendSlide: "The slide that explains the first wrong cell",
  boardAsText: "This board as text",
  printed: "What it printed on this board",
  openBoard: "Edit this board",
  whichBoard: "Board",
  boards: { failing: "Failing board", own: "My board" },
  tools: "Drawing tools",
  /** @type {Named} */
  onYourBoard: (answers) => `On your board: ${answers}.`,
  failsElsewhere: "Your code fails on another board.",
  outsideJudge: "Your code is not run on this board: the judge’s have only D, R and G, and 3 to 100 cells a side.",

  /** @type {Record<Mistake, [what: string, fix: string]>} */
  mistakes: {
    miscounts: [
      "Moves are miscounted.",
      "Start at 0, keep each stop’s own count with it, and give the next stop that count plus 1, however long the slide. If 0 means “not visited”, start at 1 and take 1 off at the end.",
    ],
    walks: [
      "The robot walks one cell a move instead of sliding.",
      "Repeat the step until the next cell is D or off the board, and go on only from that last cell.",
    ],
    direction: [
      "A direction is missing, or a check of the edge is off.",
      "Try all four directions, and allow 0 <= row < height and 0 <= column < width. Test that before you read the cell.",
    ],
    "edge-backstop": [
      "The edge of the board does not count as a backstop.",
      "When the next cell is off the board, stop on the last one, as for D.",
    ],
    "blocked-first": [
      "A slide that is blocked at once is mishandled.",
      "Look at the next cell before stepping, and if it is blocked go on to the next direction: continue, not break.",
    ],
    "swaps-axes": [
      "Rows and columns are swapped, or the board is taken to be square.",
      "Rows go up to the length of board, columns up to that of board[0], and the row always comes first.",
    ],
    "empty-queue-first": [
      "An empty queue is tested for before the goal.",
      "Test the cell that you took for G first: it may be the last in the queue.",
    ],
    "no-answer": ["The result is not -1 when there is no route.", "Return -1 if the search ends without reaching G."],
    "no-visited": [
      "Nothing is marked as visited, so the search never ends.",
      "Mark each stop when you first reach it, and skip a marked one. In JavaScript, two arrays are never the same key: use a string.",
    ],
    "turns-mid-slide": [
      "The robot turns in the middle of a slide.",
      "Go on from a cell only after the sliding loop, not inside it.",
    ],
    stack: [
      "A stack or plain recursion stands in for the queue, so the route found is not the shortest.",
      "Use a queue, and take the oldest stop first.",
    ],
    "start-blocks": [
      "The robot’s starting cell is treated as an obstacle.",
      "R is a free cell once the robot has left, so stop only at D and the edge.",
    ],
    "visited-as-walls": [
      "Visited cells stop the robot like walls.",
      "Slide without looking at visited, and test it only for the cell where the slide ends.",
    ],
    "counts-passing": [
      "Passing over G counts as reaching it.",
      "Test for G only where a slide ends, not inside the sliding loop.",
    ],
    "marks-crossed": [
      "Cells that a slide only crosses are marked as visited.",
      "Mark only the cell where a slide ends: a later slide may stop on the others.",
    ],
    "nearest-first": [
      "Stops near G are tried first, or slides away from G are skipped.",
      "Nearness says nothing about moves, so try every slide, in a plain queue.",
    ],
    "key-collision": [
      "Two cells share a visited key, as “1” + “11” and “11” + “1” do.",
      "Put a comma between row and column, or use row * width + column. If visited is a grid, give each row an array of its own.",
    ],
    "short-slide": [
      "A slide is cut short before it has crossed the board.",
      "Slide until something blocks the robot, not for a set number of cells.",
    ],
    "small-infinity": [
      "A small number stands for infinity or limits the moves, but answers can be larger.",
      "An answer can be in the thousands, so use a number above 10,000.",
    ],
    "every-path": [
      "Every path is tried, which takes exponential time.",
      "Search breadth-first, and never unmark a visited stop.",
    ],
    lopsided: [
      "An array or a key does not fit a large board.",
      "Size arrays and keys from the board itself, which may be 100×100.",
    ],
    "long-answer": [
      "Something is too small for a very long answer: the number for infinity, a counter, a queue or the recursion depth.",
      "Allow for 10,000 stops and moves, and use a queue rather than recursion.",
    ],
    "marks-late": [
      "A stop is searched again for each equally short route to it.",
      "Mark a stop as it enters the queue, and skip it when it is reached again in as many moves.",
    ],
    "ignores-obstacles": [
      "Obstacles do not stop the robot.",
      "End the slide when the next cell is the capital letter D.",
    ],
    "keeps-position": [
      "Each direction starts where the last slide ended.",
      "Copy the row and column afresh for each direction, and slide the copies.",
    ],
    "visited-ends-loop": [
      "A visited stop ends the loop over directions.",
      "Skip only that direction: continue, not break.",
    ],
  },
};

/** @type {typeof en} */
export const ko = {
  myCode: "내 코드",
  source: "내 풀이",
  placeholder: "solution(board) 풀이를 붙여 넣으세요.",
  pickLanguage: "언어 선택",
  run: "실행",
  samples: "틀린 예제",
  sampleNames: {
    passing: "G를 지나치는 풀이",
    crossed: "방문 처리가 과한 풀이",
    stack: "스택을 쓴 풀이",
    key: "키를 이어 붙인 풀이",
    edge: "가장자리를 놓친 풀이",
  },
  earlier: "이전 코드",
  solutionOf: (language, lines) => `${language}, ${lines}줄`,
  remove: "삭제",
  removed: "삭제했습니다.",
  runKey: "Ctrl+Enter는 실행입니다.",
  keys: "Tab은 들여쓰기입니다. 나가려면 Esc 다음에 Tab을 누르세요.",
  needsCode: "먼저 풀이를 붙여 넣으세요.",
  needsLanguage: "언어를 알아내지 못했습니다. 목록에서 골라 주세요.",
  isProgram: "이것은 검사 프로그램입니다. 다른 곳에서 실행한 출력을 붙여 넣거나, 내 코드만 붙여 넣으세요.",
  noSolution: "solution 함수를 찾지 못했습니다. 채점 사이트에서처럼 함수 이름을 solution으로 바꿔 주세요.",
  stages: { fetching: "Python 받는 중…", starting: "Python 시작 중…", asking: "검사 중…" },

  problems: {
    syntax: "문법 오류",
    "no-solution": "solution 없음",
    "no-python": "Python 없음",
    "no-worker": "실행할 수 없음",
    compile: "컴파일 오류",
    unsupported: "지원하지 않음",
    download: "Python 받기 실패",
  },
  unsupported: (language) => `${language} 코드입니다. 이 언어는 검사할 수 없습니다.`,
  downloadFailed: "내려받다가 실패했거나 중간에 끊겼습니다. 다시 시도하세요.",
  runElsewhere: "이 페이지에서는 실행할 수 없습니다. 대신 아래의 프로그램을 복사하세요.",
  noModule: "이 페이지에는 표준 라이브러리만 있습니다. 다른 것이 필요하면 아래의 프로그램을 복사하세요.",
  line: (line) => `${line}번째 줄: `,
  passed: "모두 정답",
  passedAll: (count) => `3×3부터 100×100까지 게임판 ${count}개를 모두 맞혔습니다.`,
  slow: "맞지만 느림",
  slowHere: "답은 맞지만 이 게임판에서는 느립니다. 채점은 통과할 수도 있습니다.",
  hungryHere: "답은 맞지만 이 게임판에서는 메모리가 모자랍니다. 채점은 통과할 수도 있습니다.",
  tooSlow: "너무 느림",
  ranOut: (size) => `이 ${size} 게임판에서 시간이나 메모리가 모자랐습니다. 채점에는 100×100까지 나옵니다.`,
  unfinished: "검사를 못 끝냄",
  oddSpaces: (line) =>
    `${line}번째 줄부터 웹 페이지의 특수 공백으로 들여썼습니다. 채점 사이트에서는 오류가 나니 보통 공백으로 바꾸세요.`,
  ourStack:
    "재귀가 이곳의 스택보다 깊이 들어갔습니다. 채점 사이트의 스택은 이곳과 달라서, 그곳에서는 될 수도 있습니다.",
  aside: (line, error) =>
    `solution 밖의 ${line}번째 줄은 오류가 나서 건너뛰었습니다(${error}). 제출하기 전에 지우세요.`,
  rightSoFar: (count) => `시간 안에 검사한 게임판 ${count}개는 맞혔습니다. 나머지는 검사하지 못했습니다.`,
  yoursAndRight: (yours, right) => `내 답 ${yours} · 정답 ${right}`,
  endings: {
    "wrong-type": ["잘못된 반환 타입", "정수를 반환해야 합니다."],
    crashed: ["실행 중 오류", "오류로 멈췄습니다."],
    "too-deep": ["너무 깊은 재귀", "스택이 가득 찰 때까지 재귀 호출을 했습니다."],
    "out-of-memory": [
      "메모리 부족",
      "이 게임판에서 메모리를 너무 많이 썼습니다. 끝나지 않는 반복이나 재귀일 수 있습니다.",
    ],
    "timed-out": ["답이 없음", "이 게임판에서 끝나지 않았습니다. 무한 루프일 수 있습니다."],
  },
  returned: (value) => `반환한 값: ${value}.`,
  rightAnswer: (answer) => `정답은 ${answer}입니다.`,
  flooded: "출력도 계속 쏟아졌습니다.",
  changes: "답이 달라짐",
  inconsistent:
    "같은 게임판에 서로 다른 답을 냈습니다. 전역 visited 같은 값이 다음 호출까지 남아 있습니다. solution을 시작할 때 초기화하세요.",
  stopped: "실행이 멈췄고, 원인은 알 수 없습니다.",
  wrongHere: "이 게임판에서 틀린 답을 냅니다.",
  rightHere: "이 게임판에서는 정답을 냅니다.",
  always: (answer) => `모든 게임판에서 답이 ${answer}입니다.`,
  neverArrives:
    "항상 -1이 나오는 원인은 여러 가지입니다. G가 D처럼 로봇을 막지는 않는지, R과 G 검사가 참이 될 수 있는지, return -1이 반복문 안에 있지는 않은지 확인하세요.",
  sharedRow: (line) =>
    `${line}번째 줄의 2차원 배열은 모든 행이 같은 배열이라, 한 행을 바꾸면 모든 행이 바뀝니다. 반복문으로 행마다 따로 만드세요.`,
  isStale: "코드를 고치기 전의 결과입니다.",
  howToFix: "고치는 법: ",
  failedOn: (failed, all) => `게임판 ${all}개 중 ${failed}개에서 틀렸습니다.`,
  failedAtOnce: "첫 게임판에서 실패해 나머지는 검사하지 않았습니다.",
  rightWhereFinished: (count) => `끝까지 푼 게임판 ${count}개는 맞혔습니다. 나머지는 알 수 없습니다.`,
  symptoms: {
    low: "답이 정답보다 작았습니다",
    high: "답이 정답보다 컸습니다",
    falseNoRoute: "경로가 있는데 -1을 반환했습니다",
    falseRoute: "경로가 없는데 -1을 반환하지 않았습니다",
    noNumber: "정수가 아닌 값을 반환했습니다",
    error: "오류로 멈췄습니다",
    unfinished: "시간이나 메모리가 모자랐습니다",
  },
  onBoards: (count, symptom) => `${count}개에서는 ${symptom}.`,
  onlyLarge: "7×7보다 큰 게임판에서만 실패합니다.",
  firstWrong: (cell, yours, right) => `처음 틀리는 칸: G가 ${cell}에 있으면 내 답은 ${yours}, 정답은 ${right}입니다.`,
  passesOver: (move, way, from, to) =>
    `${from}에서 ${way}으로 가는 ${move}번째 이동은 그 칸을 지나쳐 ${to}에서 멈춥니다.`,
  stopsThere: (move, way, from) => `${from}에서 ${way}으로 가는 ${move}번째 이동이 그 칸에 처음 멈춥니다.`,
  noSlide: "어떤 이동도 그 칸에 닿지 않습니다.",
  legendMap: "G를 그 칸에 두었을 때 내 답 (-1은 빈칸)",
  legendWrong: "틀린 칸",
  legendSlide: "처음 틀리는 칸을 설명하는 이동",
  boardAsText: "이 게임판을 텍스트로 보기",
  printed: "이 게임판에서 출력한 내용",
  openBoard: "이 게임판 편집",
  whichBoard: "게임판",
  boards: { failing: "틀린 게임판", own: "내 게임판" },
  tools: "그리기 도구",
  onYourBoard: (answers) => `내 게임판에서는 ${answers}.`,
  failsElsewhere: "내 코드는 다른 게임판에서 틀립니다.",
  outsideJudge:
    "이 게임판에서는 코드를 실행하지 않습니다. 채점에는 D, R, G만 있고 한 변이 3~100칸인 게임판만 나옵니다.",

  mistakes: {
    miscounts: [
      "이동 횟수를 잘못 셉니다.",
      "0에서 시작해 칸마다 횟수를 함께 두고, 얼마나 멀리 미끄러지든 다음 칸에는 1만 더하세요. 0이 미방문을 뜻한다면 1에서 시작하고 마지막에 1을 빼세요.",
    ],
    walks: [
      "미끄러지지 않고 한 칸씩 걷습니다.",
      "다음 칸이 D이거나 게임판 밖일 때까지 반복해서 움직이고, 마지막 칸에서만 탐색을 이어 가세요.",
    ],
    direction: [
      "한 방향이 빠졌거나, 범위 검사가 어긋납니다.",
      "네 방향을 모두 시도하고, 0 <= 행 < 높이, 0 <= 열 < 너비인지 칸을 읽기 전에 검사하세요.",
    ],
    "edge-backstop": [
      "게임판 가장자리에서도 멈춘다는 것을 빠뜨렸습니다.",
      "다음 칸이 게임판 밖이면 D일 때처럼 마지막 칸에 멈추세요.",
    ],
    "blocked-first": [
      "바로 앞이 막힌 방향을 잘못 처리합니다.",
      "움직이기 전에 다음 칸을 보고, 막혀 있으면 break가 아니라 continue로 다음 방향으로 넘어가세요.",
    ],
    "swaps-axes": [
      "행과 열을 바꿔 썼거나, 게임판을 정사각형으로 가정합니다.",
      "행의 수는 board의 길이, 열의 수는 board[0]의 길이이고, 항상 행을 먼저 씁니다.",
    ],
    "empty-queue-first": [
      "목표 지점인지 보기 전에 큐가 비었는지부터 검사합니다.",
      "꺼낸 칸이 G인지 먼저 검사하세요. 큐의 마지막 칸일 수도 있습니다.",
    ],
    "no-answer": ["도달할 수 없을 때 -1을 반환하지 않습니다.", "G에 닿지 못하고 탐색이 끝나면 -1을 반환하세요."],
    "no-visited": [
      "방문 처리가 없어 탐색이 끝나지 않습니다.",
      "처음 닿을 때 방문 처리하고, 방문한 칸은 건너뛰세요. JavaScript에서 배열은 내용이 같아도 다른 키이므로 문자열을 쓰세요.",
    ],
    "turns-mid-slide": [
      "미끄러지는 도중에 방향을 바꿉니다.",
      "미끄러지는 반복문 안이 아니라, 끝난 뒤에 탐색을 이어 가세요.",
    ],
    stack: ["큐 대신 스택이나 단순 재귀를 써서 최단 경로를 놓칩니다.", "큐를 써서 먼저 넣은 칸부터 꺼내세요."],
    "start-blocks": [
      "로봇의 처음 위치를 장애물로 취급합니다.",
      "로봇이 떠난 R은 빈칸이므로, D와 가장자리에서만 멈추세요.",
    ],
    "visited-as-walls": [
      "방문한 칸이 벽처럼 로봇을 막습니다.",
      "미끄러지는 동안에는 방문 여부를 보지 말고, 멈춘 칸에서만 검사하세요.",
    ],
    "counts-passing": [
      "G를 지나치기만 해도 도착으로 칩니다.",
      "미끄러지는 반복문 안이 아니라, 멈춘 칸에서만 G인지 검사하세요.",
    ],
    "marks-crossed": [
      "지나가기만 한 칸까지 방문 처리합니다.",
      "멈춘 칸만 방문 처리하세요. 지나간 칸에는 나중에 멈출 수도 있습니다.",
    ],
    "nearest-first": [
      "G에 가까운 칸부터 보거나, 멀어지는 이동을 건너뜁니다.",
      "가깝다고 이동이 적은 것은 아니므로, 보통의 큐로 모든 이동을 시도하세요.",
    ],
    "key-collision": [
      "“1” + “11”과 “11” + “1”처럼 서로 다른 칸의 방문 키가 겹칩니다.",
      "행과 열 사이에 쉼표를 넣거나, 행 * 너비 + 열을 쓰세요. visited가 2차원 배열이면 행마다 배열을 따로 만드세요.",
    ],
    "short-slide": [
      "게임판 끝까지 가기 전에 미끄러짐이 끊깁니다.",
      "정해진 칸 수만큼이 아니라, 막힐 때까지 미끄러지세요.",
    ],
    "small-infinity": [
      "작은 수를 무한대나 이동 횟수의 한도로 썼지만, 답은 그보다 클 수 있습니다.",
      "답이 수천일 수도 있으니 10,000보다 큰 수를 쓰세요.",
    ],
    "every-path": [
      "모든 경로를 다 시도해서 시간이 지수적으로 늘어납니다.",
      "너비 우선으로 탐색하고, 방문 처리를 되돌리지 마세요.",
    ],
    lopsided: [
      "배열이나 키가 큰 게임판에 맞지 않습니다.",
      "게임판은 100×100일 수도 있으니, 배열과 키를 게임판 크기에 맞추세요.",
    ],
    "long-answer": [
      "답이 아주 클 때 무한대로 쓴 수, 변수, 큐 또는 재귀 깊이가 모자랍니다.",
      "칸과 이동 횟수를 10,000까지 담을 수 있게 하고, 재귀 대신 큐를 쓰세요.",
    ],
    "marks-late": [
      "같은 칸을 최단 경로의 수만큼 다시 탐색합니다.",
      "큐에 넣을 때 방문 처리하고, 같은 횟수로 다시 도착하면 건너뛰세요.",
    ],
    "ignores-obstacles": ["장애물이 로봇을 막지 않습니다.", "다음 칸이 대문자 D이면 멈추세요."],
    "keeps-position": [
      "각 방향이 직전에 미끄러져 멈춘 곳에서 시작합니다.",
      "방향마다 행과 열을 새로 복사해서, 복사한 값으로 미끄러지세요.",
    ],
    "visited-ends-loop": [
      "방문한 칸을 만나면 방향 반복문이 끝나 버립니다.",
      "break가 아니라 continue로 그 방향만 건너뛰세요.",
    ],
  },
};
