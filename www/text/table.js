// The board game: setting it up, its rounds and its targets.

/** @import { Target } from "#core" */
/** @import { Counted, Named } from "./grammar.js" */
import { moves } from "./grammar.js";

const ROBOTS = { red: "Red", green: "Green", blue: "Blue", yellow: "Yellow", silver: "Silver" };
/** @type {(target: Target) => string} */
const nameTarget = ({ colour, shape }) =>
  colour ? `${ROBOTS[colour]} ${shape}` : shape.replace(/./, (first) => first.toUpperCase());

export const en = {
  robots: ROBOTS,
  target: nameTarget,
  /** @type {Counted} */
  round: (round) => `Round ${round}`,
  ofThisRound: "this round's target",
  /** @type {(robot?: string, target?: Target) => string} */
  aim: (robot, target) =>
    `${robot ?? "One robot"} must stop on the ${target ? nameTarget(target).toLowerCase() : "goal"}.`,
  editHint: "Tap a target, or drag a robot.",
  drawHint: "Draw obstacles, or drag a robot.",
  goalStops: "The target stops its robot",
  refusals: {
    "robot-on-goal": "The target and its robot need cells of their own. Move the other one first.",
    "obstacle-on-piece": "An obstacle can't go on a robot or on this round's target.",
    "erase-piece": "This round's target and its robot can be moved, but not erased.",
  },
  endsGame: "Either ends the board game, and leaves a plain puzzle without colours or targets.",
  noRoute: "No route reaches the target.",
  stuck: "The target can no longer be reached. Take a move back, or restart.",
  mustReturn: "It starts there, so it has to leave and come back.",
  copyId: "Copy DriftingDroids ID",

  boardGame: "Board game",
  pieces: { tiles: "Tiles", target: "Target" },
  quarters: ["Top left", "Top right", "Bottom right", "Bottom left"],
  /** @type {Named} */
  pickTile: (quarter) => `${quarter}: pick the tile that lies there. A game has one from each row.`,
  /** @type {Named} */
  tile: (name) => `Tile ${name}`,
  floor: "The board. The arrow keys move, and Enter picks a cell.",
  /** @type {Named} */
  placeRobot: (robot) => `${robot}: tap its cell, or drag it there.`,
  pickTarget: "Tap the target, or button S for a silver robot.",
  /** @type {Named} */
  ready: (target) => `${target} is the target. Ready to start.`,
  noSilver: "No silver",
  shuffle: "Shuffle",
  start: "Start",

  allTargets: "All targets",
  /** @type {Counted} */
  targetOfRound: (round) => `The target of round ${round}`,
  played: "already played",
  playedKey: "Faint targets have been played.",
  showFewest: "Show every target's fewest moves",
  noTarget: "No target is left that one of these robots can take.",

  nextRound: "Next round",
  leaveRobots: "Leave the robots",
  /** @type {Counted} */
  afterMoves: (count) => `Where my ${moves(count)} ended`,
  afterRoute: "Where the answer's route ends",
  atStart: "Where this round began",
  draw: "Draw a target",
  orTake: "or take one:",

  hideAnswers: "Hide answers until asked",
  disclose: { nothing: "Hide answer", length: "Show number", route: "Show route" },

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
  robots: ROBOTS_KO,
  target: nameTargetKo,
  round: (round) => `${round}라운드`,
  ofThisRound: "이번 라운드의 목표",
  aim: (robot, target) =>
    `${robot ? `${robot} 로봇이` : "아무 로봇이나"} ${target ? nameTargetKo(target) : "목표"} 위에 멈춰야 합니다.`,
  editHint: "목표를 누르거나 로봇을 끌어 옮기세요.",
  drawHint: "장애물을 그리거나 로봇을 끌어 옮기세요.",
  goalStops: "목표에 닿으면 멈춤",
  refusals: {
    "robot-on-goal": "목표와 그 로봇은 같은 칸에 놓을 수 없습니다. 다른 쪽을 먼저 옮기세요.",
    "obstacle-on-piece": "로봇이나 이번 라운드의 목표 위에는 장애물을 놓을 수 없습니다.",
    "erase-piece": "이번 라운드의 목표와 그 로봇은 옮길 수는 있지만 지울 수는 없습니다.",
  },
  endsGame: "크기를 바꾸거나 비우면 보드게임이 끝나고, 색과 목표가 없는 일반 퍼즐이 됩니다.",
  noRoute: "목표에 도착하는 경로가 없습니다.",
  stuck: "여기서는 목표에 갈 수 없습니다. 한 수 무르거나 처음부터 해 보세요.",
  mustReturn: "이미 그 자리에 있으므로 떠났다가 돌아와야 합니다.",
  copyId: "DriftingDroids ID 복사",

  boardGame: "보드게임",
  pieces: { tiles: "타일", target: "목표" },
  quarters: ["왼쪽 위", "오른쪽 위", "오른쪽 아래", "왼쪽 아래"],
  pickTile: (quarter) => `${quarter}에 놓인 타일을 고르세요. 각 줄에서 하나씩 씁니다.`,
  tile: (name) => `타일 ${name}`,
  floor: "게임판. 화살표 키로 움직이고 Enter로 칸을 고릅니다.",
  placeRobot: (robot) => `${robot} 로봇이 있는 칸을 누르세요.`,
  pickTarget: "목표를 누르세요. 은색 로봇은 S 버튼으로 넣습니다.",
  ready: (target) => `목표는 ${target}입니다. 시작을 누르세요.`,
  noSilver: "은색 빼기",
  shuffle: "섞기",
  start: "시작",

  allTargets: "모든 목표",
  targetOfRound: (round) => `${round}라운드의 목표`,
  played: "이미 나옴",
  playedKey: "흐린 목표는 이미 나온 것입니다.",
  showFewest: "목표마다 최소 이동 횟수 보기",
  noTarget: "이 로봇들이 갈 수 있는 목표가 남아 있지 않습니다.",

  nextRound: "다음 라운드",
  leaveRobots: "로봇을 둘 자리",
  afterMoves: (count) => `내가 ${count}번 움직인 뒤의 자리`,
  afterRoute: "정답 경로가 끝난 자리",
  atStart: "이번 라운드를 시작한 자리",
  draw: "목표 뽑기",
  orTake: "또는 직접 고르기:",

  hideAnswers: "요청할 때까지 답 숨기기",
  disclose: { nothing: "답 숨기기", length: "횟수 보기", route: "경로 보기" },

  practice: "연습 퍼즐",
  practiceNote: "로봇과 목표를 새로 놓고, 직접 풀 수 있게 엽니다.",
  mustTurn: "한 번은 꺾어야 함",
};
