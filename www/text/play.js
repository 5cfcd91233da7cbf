// The Play tab.

/** @import { Counted, Named } from "./grammar.js" */
import { moves } from "./grammar.js";

export const en = {
  play: "Play",
  playHelp: "Pick a dashed cell, or swipe.",
  keysHelp: "The arrow keys work too.",
  playGoal: "Come to rest on G in as few moves as you can.",
  perfect: "Perfect! No route is shorter.",
  stuck: "G can no longer be reached from here. Take a move back, or restart.",
  cannotBeSolved: "G cannot be reached on this board.",
  blocked: "Blocked.",
  hints: ["Hint: moves left", "Hint: next slide", "Show the rest"],
  /** @type {Counted} */
  movesLeft: (count) => `${moves(count)} left from here.`,
  /** @type {Named} */
  nextSlide: (slide) => `Next: ${slide}.`,
  takeBack: "Take back",
  restart: "Restart",
  nextPuzzle: "Next puzzle",
  robot: "Robot",
  /** @type {(made: number, optimum?: number) => string} */
  score: (made, optimum) => (optimum === undefined ? `You: ${made}` : `You: ${made} · Best: ${optimum}`),
  /** @type {Counted} */
  longerBy: (count) => `Solved! It can be done in ${moves(count)} fewer.`,
  solved: "Solved!",
  wasShown: "That was the best way on from where you were.",
  wasShownUnproved: "That was one way on. There may be a shorter one.",
  /** @type {Counted} */
  movesLeftAtMost: (count) => `It can be finished in ${moves(count)} from here, and perhaps in fewer.`,
};

/** @type {typeof en} */
export const ko = {
  play: "직접 풀기",
  playHelp: "점선 칸을 누르거나 화면을 미세요.",
  keysHelp: "방향키로도 움직일 수 있습니다.",
  playGoal: "되도록 적게 움직여 목표 지점에 멈추세요.",
  perfect: "완벽합니다! 이보다 짧은 경로는 없습니다.",
  stuck: "여기서는 목표 지점에 갈 수 없습니다. 무르거나 처음부터 다시 해 보세요.",
  cannotBeSolved: "목표 지점에 도달할 수 없는 게임판입니다.",
  blocked: "막혀 있습니다.",
  hints: ["힌트: 남은 횟수", "힌트: 다음 방향", "나머지 보기"],
  movesLeft: (count) => `여기서 ${count}번 더 가면 됩니다.`,
  nextSlide: (slide) => `다음: ${slide}.`,
  takeBack: "무르기",
  restart: "처음부터",
  nextPuzzle: "다음 퍼즐",
  robot: "로봇",
  score: (made, optimum) => (optimum === undefined ? `이동 ${made}` : `이동 ${made} · 최소 ${optimum}`),
  longerBy: (count) => `도착했습니다! ${count}번 더 줄일 수 있습니다.`,
  solved: "도착했습니다!",
  wasShown: "그 자리에서 가장 빨리 가는 길이었습니다.",
  wasShownUnproved: "거기서 갈 수 있는 길 중 하나였습니다. 더 짧은 길이 있을 수 있습니다.",
  movesLeftAtMost: (count) => `여기서 ${count}번이면 도착할 수 있고, 더 짧을 수도 있습니다.`,
};
