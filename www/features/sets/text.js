// Sets of puzzles, and the lessons of "Learn to slide".

/** @import { Counted, Named } from "../../text/grammar.js" */
import { moves, some } from "../../text/grammar.js";

export const en = {
  sets: "Sets",
  setsHelp: "A set is a list of puzzles to play in order. You can send it as one link or file.",
  aSet: "A set",
  newSet: "New set",
  unnamed: "Unnamed set",
  details: "Details",
  remove: "Remove",
  /** @type {Named} */
  removedSet: (name) => `Removed “${name}”.`,

  count: "Puzzles",
  first: "From (moves)",
  last: "To (moves)",
  orderSet: "Make a set",
  /** @type {(number: number, count: number) => string} */
  making: (number, count) => `Making puzzle ${number} of ${count}…`,
  /** @type {Counted} */
  orderedName: (count) => some(count, "puzzle"),

  edit: "Edit",
  name: "Name",
  note: "Note",
  noteHelp: "A note for the player (optional)",
  showAnswers: "Show the answers (they then count as seen)",
  /** @type {(numbers: number[]) => string} */
  haveNoRoute: (numbers) =>
    numbers.length === 1
      ? `Puzzle ${numbers[0]} has no route. Players are told so, and go on.`
      : `Puzzles ${numbers.join(", ")} have no route. Players are told so, and go on.`,
  move: { previous: "Move earlier", next: "Move later" },
  /** @type {Counted} */
  movedTo: (number) => `It is now puzzle ${number}.`,
  /** @type {Counted} */
  removedPuzzle: (number) => `Removed puzzle ${number}.`,
  add: "Add",
  pasteHelp: "Paste one board or several, or their links",
  addPasted: "Add what is pasted",
  addShown: "Add the board on screen",
  savedHelp: "Or press one of your boards to add it.",
  recentBoard: "Recent",
  inSet: "✓ In the set",
  /** @type {(count: number, total: number) => string} */
  added: (count, total) => `Added ${some(count, "puzzle")}. The set now has ${total}.`,
  alreadyIn: "That is in the set already.",
  empty: "The set has no puzzles yet. Put some in under Add.",

  file: "Set file",
  set: "Set",
  /** @type {(name: string, count: number) => string} */
  shareHelp: (name, count) =>
    `This sends the set “${name}”: ${some(count, "puzzle")} and their notes, without the answers or your progress.`,

  puzzles: "Puzzles",
  /** @type {Counted} */
  puzzle: (number) => `Puzzle ${number}`,
  play: "Play",
  goOn: "Continue",
  previous: "Previous puzzle",
  next: "Next puzzle",
  leave: "Leave the set",
  seeResult: "See the result",
  copyResult: "Copy the result",
  startAgain: "Clear progress",
  progressCleared: "Your progress in this set was cleared.",
  /** @type {(solved: number, count: number) => string} */
  solvedOf: (solved, count) => `${solved} of ${count} solved`,
  /** @type {(made: number, best?: number) => string} */
  movesAgainst: (made, best) => (best === undefined ? moves(made) : `${moves(made)} (best ${best})`),
  /** @type {Counted} */
  hints: (count) => some(count, "hint"),
  notSolved: "not solved",
  answerSeen: "answer seen",
  noRoute: "no route",
  /** @type {Counted} */
  solvedIn: (made) => `✓ Solved in ${moves(made)}`,

  yourTurn: "Your turn",
  tryNewOnes: "Try new ones: Learn to slide",
  learn: "Learn to slide",
  lessons: {
    slide: "The robot slides until something stops it. Send it to G.",
    turn: "A slide is one move, however far it goes. This takes two.",
    brake: "An obstacle is a brake. Use it to stop in line with G.",
    backstop: "To stop on G, slide towards the obstacle that touches it.",
    passOver: "Sliding over G does not count. Come back from another side.",
    goAway: "G is close, but sometimes you must go away to come back.",
    twoSides: "One obstacle can stop you twice, from different sides.",
    deadEnd: "Some slides lead where G is out of reach. Look before you go.",
    shorter: "Both first slides can lead to G. Which way is shorter?",
    spiral: "Keep turning the same way, and you can wind in to the middle.",
    cross: "You may cross your own path. Only where you stop matters.",
    backwards: "Think backwards: where does the last slide start? And the one before?",
  },
};

/** @type {typeof en} */
export const ko = {
  sets: "모음",
  setsHelp: "모음은 차례대로 푸는 퍼즐 묶음입니다. 링크나 파일 하나로 보낼 수 있습니다.",
  aSet: "퍼즐 모음",
  newSet: "새 모음",
  unnamed: "이름 없는 모음",
  details: "자세히",
  remove: "삭제",
  removedSet: (name) => `“${name}” 모음을 삭제했습니다.`,

  count: "퍼즐 수",
  first: "처음 이동 수",
  last: "끝 이동 수",
  orderSet: "모음 만들기",
  making: (number, count) => `${count}개 중 ${number}번째 퍼즐을 만드는 중…`,
  orderedName: (count) => `퍼즐 ${count}개`,

  edit: "편집",
  name: "이름",
  note: "메모",
  noteHelp: "푸는 사람에게 보여 줄 메모 (선택)",
  showAnswers: "답 보기 (답을 본 것으로 기록됩니다)",
  haveNoRoute: (numbers) =>
    `${numbers.join(", ")}번 퍼즐은 G에 멈출 수 없습니다. 푸는 사람에게도 그렇게 알리고 넘어갑니다.`,
  move: { previous: "앞으로 옮기기", next: "뒤로 옮기기" },
  movedTo: (number) => `${number}번째로 옮겼습니다.`,
  removedPuzzle: (number) => `${number}번째 퍼즐을 삭제했습니다.`,
  add: "추가",
  pasteHelp: "게임판이나 링크 붙여 넣기 (여러 개 가능)",
  addPasted: "붙여 넣은 것 추가",
  addShown: "지금 게임판 추가",
  savedHelp: "보관함의 게임판을 눌러서 추가할 수도 있습니다.",
  recentBoard: "최근 작업",
  inSet: "✓ 추가됨",
  added: (count, total) => `퍼즐 ${count}개를 추가해서 모두 ${total}개가 되었습니다.`,
  alreadyIn: "이미 모음에 들어 있습니다.",
  empty: "아직 퍼즐이 없습니다. 추가 탭에서 넣어 주세요.",

  file: "모음 파일",
  set: "모음",
  shareHelp: (name, count) =>
    `“${name}” 모음의 퍼즐 ${count}개와 메모를 보냅니다. 답과 내 진행 기록은 보내지 않습니다.`,

  puzzles: "퍼즐",
  puzzle: (number) => `퍼즐 ${number}`,
  play: "풀기",
  goOn: "이어서 풀기",
  previous: "이전 퍼즐",
  next: "다음 퍼즐",
  leave: "모음에서 나가기",
  seeResult: "결과 보기",
  copyResult: "결과 복사",
  startAgain: "기록 지우기",
  progressCleared: "이 모음의 진행 기록을 지웠습니다.",
  solvedOf: (solved, count) => `${count}개 중 ${solved}개 해결`,
  movesAgainst: (made, best) => (best === undefined ? `${made}번 이동` : `${made}번 이동 (최소 ${best})`),
  hints: (count) => `힌트 ${count}번`,
  notSolved: "미해결",
  answerSeen: "답을 봄",
  noRoute: "경로 없음",
  solvedIn: (made) => `✓ ${made}번 만에 해결`,

  yourTurn: "이제 내 차례",
  tryNewOnes: "새 퍼즐 풀기: 미끄러지기 첫걸음",
  learn: "미끄러지기 첫걸음",
  lessons: {
    slide: "로봇은 무언가에 막힐 때까지 미끄러집니다. G로 보내 보세요.",
    turn: "아무리 멀리 가도 이동은 한 번입니다. 이번에는 두 번이면 됩니다.",
    brake: "장애물은 브레이크입니다. G와 같은 줄에 멈춰 보세요.",
    backstop: "G에 멈추려면 G 옆에 붙은 장애물을 향해 미끄러지세요.",
    passOver: "G를 지나치기만 해서는 안 됩니다. 다른 쪽에서 다시 오세요.",
    goAway: "G가 코앞이어도 멀리 돌아와야 할 때가 있습니다.",
    twoSides: "장애물 하나를 서로 다른 쪽에서 두 번 쓸 수 있습니다.",
    deadEnd: "한번 가면 G로 돌아올 수 없는 곳도 있습니다. 먼저 살펴보세요.",
    shorter: "어느 쪽으로 출발해도 G에 갈 수 있습니다. 어느 길이 더 짧을까요?",
    spiral: "같은 방향으로 계속 꺾으면 가운데로 감아 들어갈 수 있습니다.",
    cross: "지나온 길을 가로질러도 됩니다. 어디에 멈추는지만 중요합니다.",
    backwards: "거꾸로 생각해 보세요. 마지막 이동은 어디서 시작할까요? 그 전은요?",
  },
};
