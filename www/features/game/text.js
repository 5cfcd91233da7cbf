// The board game: setting it up, its rounds and its targets.

/** @import { Target } from "#core" */
/** @import { Counted, Named } from "../../text/grammar.js" */
import { moves } from "../../text/grammar.js";

const ROBOTS = { red: "Red", green: "Green", blue: "Blue", yellow: "Yellow", silver: "Silver" };
/** @type {(target: Target) => string} */
const nameTarget = ({ colour, shape }) =>
  colour ? `${ROBOTS[colour]} ${shape}` : shape.replace(/./, (first) => first.toUpperCase());

export const en = {
  boardGame: "Board game",
  about: "A referee for the game on your table: it checks claims, and knows the fewest moves.",
  setUpMine: "Set up my game",
  shuffledGame: "Shuffled game",

  robots: ROBOTS,
  target: nameTarget,
  /** @type {Counted} */
  round: (round) => `Round ${round}`,
  ofThisRound: "this round's target",
  /** @type {(robot: string | undefined, target: Target | undefined, mustTurn: boolean) => string} */
  aim: (robot, target, mustTurn) =>
    `${robot ?? "Any robot"} must ${mustTurn ? "turn, and " : ""}stop on the ${target ? nameTarget(target).toLowerCase() : "goal"}.`,
  /** @type {Named} */
  mustReturn: (robot) => `${robot} stands on the target, so it has to leave and come back.`,
  goalStops: "The target stops its robot",
  noRoute: "No route reaches the target.",
  stuck: "The target can no longer be reached. Take a move back, or restart.",
  beforeResizing: "Either ends the board game, and leaves a plain puzzle without colours or targets.",

  pieces: { tiles: "Tiles", target: "Target" },
  quarters: ["Top left", "Top right", "Bottom right", "Bottom left"],
  pickTile: "Tap the tile that lies there. A game has one from each row.",
  /** @type {Named} */
  tile: (name) => `Tile ${name}`,
  /** @type {Named} */
  robot: (name) => `${name} robot`,
  placeRobot: "Tap its cell.",
  pickTarget: "Tap the first target. S adds a silver robot.",
  isReady: "Ready. You can still drag a robot.",
  onObstacle: "A robot or the target is on an obstacle that you drew.",
  noSilver: "No silver",
  shuffle: "Shuffle",
  start: "Start",
  done: "Done",

  roundHelp: "Tap another target, or drag a robot.",
  targets: "Targets",
  setUp: "Set-up",
  edit: "Edit",
  backToGame: "Back to the game",
  reveal: { nothing: "Hide answer", length: "Show number", route: "Show route" },

  tryClaim: "Try a claim",
  claimHelp: "Swipe a robot, or tap an arrow's tip.",
  /** @type {Counted} */
  claimSoFar: (count) => `The claim has ${moves(count)} so far.`,
  /** @type {Counted} */
  claimWins: (count) => `The claim wins in ${moves(count)}.`,
  /** @type {(count: number, fewest: number) => string} */
  compared: (count, fewest) => (count === fewest ? "None is shorter!" : `It can be done in ${count - fewest} fewer.`),
  /** @type {Named} */
  hasNotTurned: (robot) => `${robot} must turn on the way: it needs a horizontal and a vertical slide.`,
  /** @type {Named} */
  wrongRobot: (robot) => `Only ${robot} may take this target.`,

  nextRound: "Next round",
  whereAreRobots: "Where do the robots stand?",
  endingHelp: "No claim has won. Pick, or drag them.",
  asTheyStand: "As they stand",
  afterRoute: "After the route",
  /** @type {Counted} */
  startRound: (round) => `Start round ${round}`,
  /** @type {Counted} */
  backToRound: (round) => `Back to round ${round}`,
  noTarget: "No target is left that one of these robots can take.",

  /** @type {Counted} */
  targetOfRound: (round) => `The target of round ${round}`,
  played: "already played",
  playedKey: "Faint targets have been played.",
  showFewest: "Show every target's fewest moves",

  copyId: "Copy DriftingDroids ID",
  whyNoId: {
    walls: "There is no DriftingDroids ID: one names four tiles, and these walls were drawn or edited.",
    pieces: "There is no DriftingDroids ID: one cannot skip a colour, or hold a goal that is not its robot's target.",
    rules: "There is no DriftingDroids ID: one always opens with the printed rules, and these were changed.",
  },

  practice: "Practice",
  practiceNote: "The robots and the target are dealt anew, and the puzzle opens in Play.",
  mustTurn: "Must turn on the way",
};

const ROBOTS_KO = { red: "빨강", green: "초록", blue: "파랑", yellow: "노랑", silver: "은색" };
const SHAPES_KO = { circle: "동그라미", triangle: "세모", square: "네모", hexagon: "육각형", vortex: "소용돌이" };
/** @type {(target: Target) => string} */
const nameTargetKo = ({ colour, shape }) => (colour ? `${ROBOTS_KO[colour]} ${SHAPES_KO[shape]}` : SHAPES_KO[shape]);

/** @type {typeof en} */
export const ko = {
  boardGame: "보드게임",
  about: "테이블에서 하는 게임의 심판입니다. 풀이를 확인하고 최소 횟수를 알려 줍니다.",
  setUpMine: "내 게임 차리기",
  shuffledGame: "무작위 게임",

  robots: ROBOTS_KO,
  target: nameTargetKo,
  round: (round) => `${round}라운드`,
  ofThisRound: "이번 라운드의 목표",
  aim: (robot, target, mustTurn) =>
    `${robot ? `${robot} 로봇이` : "아무 로봇이나"} ${mustTurn ? "꺾어서 " : ""}${target ? nameTargetKo(target) : "목표"}에 멈춰야 합니다.`,
  mustReturn: (robot) => `${robot} 로봇이 이미 목표에 있으므로 떠났다가 돌아와야 합니다.`,
  goalStops: "목표에 닿으면 멈춤",
  noRoute: "목표에 도착하는 경로가 없습니다.",
  stuck: "여기서는 목표에 갈 수 없습니다. 한 수 무르거나 처음부터 해 보세요.",
  beforeResizing: "크기를 바꾸거나 비우면 보드게임이 끝나고, 색과 목표가 없는 일반 퍼즐이 됩니다.",

  pieces: { tiles: "타일", target: "목표" },
  quarters: ["왼쪽 위", "오른쪽 위", "오른쪽 아래", "왼쪽 아래"],
  pickTile: "그 자리에 놓인 타일을 누르세요. 각 줄에서 하나씩 씁니다.",
  tile: (name) => `타일 ${name}`,
  robot: (name) => `${name} 로봇`,
  placeRobot: "로봇이 있는 칸을 누르세요.",
  pickTarget: "첫 목표를 누르세요. 은색 로봇은 S로 넣습니다.",
  isReady: "준비됐습니다. 로봇을 끌어 옮길 수도 있습니다.",
  onObstacle: "직접 그린 장애물 위에 로봇이나 목표가 있습니다.",
  noSilver: "은색 빼기",
  shuffle: "섞기",
  start: "시작",
  done: "완료",

  roundHelp: "다른 목표를 누르거나 로봇을 끌어도 됩니다.",
  targets: "목표",
  setUp: "배치",
  edit: "편집",
  backToGame: "게임으로 돌아가기",
  reveal: { nothing: "답 숨기기", length: "횟수 보기", route: "경로 보기" },

  tryClaim: "풀이 확인",
  claimHelp: "로봇을 밀거나 화살표 끝을 누르세요.",
  claimSoFar: (count) => `지금까지 ${count}번 움직였습니다.`,
  claimWins: (count) => `${count}번 만에 도착했습니다.`,
  compared: (count, fewest) => (count === fewest ? "최소 횟수입니다!" : `${count - fewest}번 더 줄일 수 있습니다.`),
  hasNotTurned: (robot) => `${robot} 로봇은 한 번은 꺾어야 합니다. 가로와 세로로 모두 움직이세요.`,
  wrongRobot: (robot) => `이 목표는 ${robot} 로봇만 가져갈 수 있습니다.`,

  nextRound: "다음 라운드",
  whereAreRobots: "로봇이 어디에 있나요?",
  endingHelp: "도착한 풀이가 없습니다. 고르거나 끌어 옮기세요.",
  asTheyStand: "지금 그대로",
  afterRoute: "정답 경로의 끝",
  startRound: (round) => `${round}라운드 시작`,
  backToRound: (round) => `${round}라운드로 돌아가기`,
  noTarget: "이 로봇들이 갈 수 있는 목표가 남아 있지 않습니다.",

  targetOfRound: (round) => `${round}라운드의 목표`,
  played: "이미 나옴",
  playedKey: "흐린 목표는 이미 나온 것입니다.",
  showFewest: "목표마다 최소 이동 횟수 보기",

  copyId: "DriftingDroids ID 복사",
  whyNoId: {
    walls: "DriftingDroids ID가 없습니다. ID는 타일 네 장만 담는데, 이 판은 직접 그리거나 고쳤습니다.",
    pieces: "DriftingDroids ID가 없습니다. ID에는 빠진 색이나 그 로봇의 것이 아닌 목표를 담을 수 없습니다.",
    rules: "DriftingDroids ID가 없습니다. ID는 늘 기본 규칙으로 열리는데, 규칙을 바꿨습니다.",
  },

  practice: "연습 퍼즐",
  practiceNote: "로봇과 목표를 새로 놓고, 직접 풀 수 있게 엽니다.",
  mustTurn: "한 번은 꺾어야 함",
};
