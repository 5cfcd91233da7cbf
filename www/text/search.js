// The Search tab, and each step of a recorded search.

/** @import { Counted, Named } from "./grammar.js" */
import { moves } from "./grammar.js";
/** @import { StepKind } from "#core" */

export const en = {
  search: "Search",
  method: "Method",
  breadth: "Breadth-first",
  depth: "Depth-first",
  previousDepth: "Previous depth",
  nextDepth: "Next depth",
  /** @type {Counted} */
  queue: (count) => `Queue, front first (${count})`,
  /** @type {Counted} */
  stack: (count) => `Stack, top first (${count})`,
  legendWaiting: "Waiting",
  legendSeen: "Seen, with its moves so far",
  legendParent: "To where it was reached from",
  work: "Work",
  answer: "Answer",
  cellsVisited: "Cells visited",
  gaveUp: "Gave up",
  cannotTrace:
    "These searches are for one robot with no must-turn rule. Remove the helpers and the rule to watch them.",
  /** @type {Named} */
  traceStart: (cell) => `The search starts at ${cell} with 0 moves.`,
  /** @type {Counted} */
  traceEnd: (answer) => `The search ends, and answers ${answer}.`,
  /** @type {Counted} */
  traceCut: (count) => `The replay is cut after ${count} steps.`,
  /** @type {Record<StepKind, (cell: string, count: number, direction: string) => string>} */
  steps: {
    take: (cell, count) => `Take ${cell} from the queue: it took ${moves(count)}.`,
    blocked: (cell, _, way) => `From ${cell}, sliding ${way} is blocked.`,
    new: (cell, count, way) => `Sliding ${way} stops at ${cell}. It is new: note ${moves(count)}.`,
    seen: (cell, _, way) => `Sliding ${way} stops at ${cell}. It is marked as seen, so skip it.`,
    better: (cell, count, way) =>
      `Sliding ${way} reaches ${cell} in ${moves(count)}, fewer than before: note it and go on.`,
    equal: (cell, count, way) => `Sliding ${way} reaches ${cell} in ${moves(count)}, the same as before: go on.`,
    worse: (cell, count, way) => `Sliding ${way} reaches ${cell} in ${moves(count)}, more than before: back off.`,
    back: (cell) => `Every slide from ${cell} is done: take it off the stack.`,
    goal: (cell, count) => `${cell} is G: a route of ${moves(count)}.`,
  },
};

/** @type {typeof en} */
export const ko = {
  search: "탐색",
  method: "방법",
  breadth: "너비 우선",
  depth: "깊이 우선",
  previousDepth: "이전 깊이",
  nextDepth: "다음 깊이",
  queue: (count) => `큐, 앞에서부터 (${count})`,
  stack: (count) => `스택, 위에서부터 (${count})`,
  legendWaiting: "대기 중",
  legendSeen: "방문한 칸과 이동 횟수",
  legendParent: "직전에 멈춘 칸 쪽",
  work: "작업량",
  answer: "답",
  cellsVisited: "칸 방문",
  gaveUp: "중단",
  cannotTrace: "이 탐색은 로봇이 하나이고 꺾기 규칙이 없을 때만 볼 수 있습니다. 도우미를 없애고 규칙을 꺼 주세요.",
  traceStart: (cell) => `${cell}에서 이동 횟수 0으로 탐색을 시작합니다.`,
  traceEnd: (answer) => `탐색이 끝났고, 답은 ${answer}입니다.`,
  traceCut: (count) => `기록은 ${count}단계까지만 남겼습니다.`,
  steps: {
    take: (cell, count) => `큐에서 ${cell} 칸을 꺼냅니다. 이동 횟수는 ${count}입니다.`,
    blocked: (cell, _, way) => `${cell}에서 ${way}은 막혀 있습니다.`,
    new: (cell, count, way) => `${way}으로 가면 ${cell}에 멈춥니다. 처음 온 칸이니 ${count}번이라고 적습니다.`,
    seen: (cell, _, way) => `${way}으로 가면 ${cell}에 멈춥니다. 방문 표시가 있으니 건너뜁니다.`,
    better: (cell, count, way) =>
      `${way}으로 가면 ${cell}에 ${count}번 만에 닿습니다. 전보다 적으니 고쳐 적고 계속합니다.`,
    equal: (cell, count, way) => `${way}으로 가면 ${cell}에 ${count}번 만에 닿습니다. 전과 같으니 계속합니다.`,
    worse: (cell, count, way) => `${way}으로 가면 ${cell}에 ${count}번 만에 닿습니다. 전보다 많으니 되돌아갑니다.`,
    back: (cell) => `${cell}에서 할 수 있는 이동을 다 해 봤으니 스택에서 뺍니다.`,
    goal: (cell, count) => `${cell} 칸이 목표 지점입니다. ${count}번 만에 도착했습니다.`,
  },
};
