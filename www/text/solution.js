// The Solution tab.

/** @import { Counted, Named } from "./grammar.js" */
import { moves, some } from "./grammar.js";

export const en = {
  solution: "Solution",
  moveList: "Moves",
  earlierMoves: "Earlier moves",
  laterMoves: "Later moves",
  onlyRoute: "The only shortest route",
  /** @type {(place: string, count: string) => string} */
  routeOf: (place, count) => `Route ${place} of ${count}`,
  /** @type {Named} */
  routeCount: (count) => `Shortest routes: ${count}`,
  previousRoute: "Previous route",
  nextRoute: "Next route",
  legendStop: "The robot can stop here",
  legendCrossed: "It only crosses these",
  legendOvershoot: "The slide that overshoots G",
  findingFixes: "Looking for one-cell fixes…",
  /** @type {(count: number, isComplete: boolean) => string} */
  fixesFound: (count, isComplete) =>
    `${count > 0 ? `One cell can fix it, in ${some(count, "way")}` : "No single cell fixes it"}${isComplete ? "" : " (not every cell was tried)"}`,
  /** @type {(cell: string, isRemoval: boolean) => string} */
  fix: (cell, isRemoval) => `${isRemoval ? "Remove" : "Add"} obstacle ${cell}`,
  showDistances: "Show moves to every stop",
  showDeadEnds: "Show dead ends",
  /** @type {Counted} */
  deadEndCount: (count) => `${some(count, "dead end")} (×): stops from which G is out of reach.`,
  asText: "Board and route as text",
  numbersMean: "Shaded cells are stops. A number is the fewest moves to get there.",
  fixesMean: "Adding (+) or removing (−) one marked obstacle makes it solvable.",
  /** @type {Counted} */
  longerRoute: (count) => `The route shown is a longer one, of ${moves(count)}.`,
  distancesHelp: "G could go on any numbered cell. Point at one, or tap it, to see its route.",
  /** @type {Counted} */
  showShorter: (count) => `Show the shorter route: ${moves(count)}`,
  /** @type {Named} */
  fixed: (cell) => `Changed ${cell}.`,
};

/** @type {typeof en} */
export const ko = {
  solution: "풀이",
  moveList: "이동 순서",
  earlierMoves: "앞의 이동",
  laterMoves: "뒤의 이동",
  onlyRoute: "최단 경로는 이것 하나뿐",
  routeOf: (place, count) => `최단 경로 ${count}개 중 ${place}번째`,
  routeCount: (count) => `최단 경로의 수: ${count}`,
  previousRoute: "이전 경로",
  nextRoute: "다음 경로",
  legendStop: "로봇이 멈출 수 있는 칸",
  legendCrossed: "지나가기만 하는 칸",
  legendOvershoot: "목표 지점을 지나치는 이동",
  findingFixes: "한 칸만 고쳐서 푸는 방법을 찾는 중…",
  fixesFound: (count, isComplete) =>
    `${count > 0 ? `한 칸만 고치면 풀립니다: ${count}가지` : "한 칸만 고쳐서는 풀리지 않습니다"}${isComplete ? "" : " (일부 칸만 확인)"}`,
  fix: (cell, isRemoval) => `${cell} 장애물 ${isRemoval ? "없애기" : "놓기"}`,
  showDistances: "멈추는 칸마다 이동 횟수 보기",
  showDeadEnds: "막다른 칸 보기",
  deadEndCount: (count) => `막다른 칸(×) ${count}개: 여기에 멈추면 목표 지점에 갈 수 없습니다.`,
  asText: "게임판과 경로를 텍스트로 보기",
  numbersMean: "색칠한 칸은 멈출 수 있는 칸이고, 숫자는 최소 이동 횟수입니다.",
  fixesMean: "표시된 칸 하나에 장애물을 놓거나(+) 치우면(−) 풀 수 있습니다.",
  longerRoute: (count) => `보이는 경로는 ${count}번 이동하는 더 긴 경로입니다.`,
  distancesHelp: "숫자가 있는 칸은 모두 목표 지점이 될 수 있습니다. 가리키거나 누르면 경로가 보입니다.",
  showShorter: (count) => `더 짧은 경로 보기: ${count}번 이동`,
  fixed: (cell) => `${cell} 칸을 바꿨습니다.`,
};
