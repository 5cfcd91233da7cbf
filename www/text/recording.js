// A learner's own search, step by step.

/** @import { Counted } from "./grammar.js" */

/**
 * What a sentence about a step may name. `way` is the direction of the slide that it speaks of.
 * @typedef {Record<"cell" | "from" | "other" | "way" | "got", string> & { line?: number, count: number, needs: number, isRecursive: boolean }} Facts
 * @typedef {Record<string, (facts: Facts) => string>} Sentences
 */

/** @param {Facts} facts */
const adds = ({ isRecursive }) => (isRecursive ? "visits" : "adds");
/** @param {Facts} facts */
const added = ({ isRecursive }) => (isRecursive ? "visited" : "added");
/** @type {Counted} */
const moves = (count) => (count === 1 ? "1 move" : `${count} moves`);

export const en = {
  /** @type {Sentences} */
  steps: {
    start: (it) => `Line ${it.line} starts from ${it.cell}.`,
    add: (it) => `Line ${it.line} ${adds(it)} ${it.cell}, from ${it.from}.`,
    take: (it) => `Line ${it.line} takes ${it.cell}.`,
    leave: (it) => `The call on ${it.cell} ends.`,
    mark: (it) => `Line ${it.line} marks ${it.cell}.`,
    unmark: (it) => `Line ${it.line} unmarks ${it.cell}.`,
    skip: (it) => `Line ${it.line} skips ahead.`,
    return: (it) => `Line ${it.line} returns${it.got && ` ${it.got}`}.`,
  },
  /** @type {Sentences} */
  wrong: {
    wrongStart: (it) => `Line ${it.line} starts the search on ${it.cell}, but R is on ${it.other}.`,
    stopsElsewhere: (it) =>
      `Sliding ${it.way} from ${it.from} stops on ${it.other}, but line ${it.line} ${adds(it)} ${it.cell}.`,
    isBlocked: (it) => `The robot cannot slide ${it.way} from ${it.from}, but line ${it.line} ${adds(it)} ${it.cell}.`,
    notInLine: (it) => `Line ${it.line} ${adds(it)} ${it.cell} from ${it.from}, but no slide from there stops on it.`,
    fromNowhere: (it) => `Line ${it.line} ${adds(it)} ${it.cell}, but no slide from an earlier cell stops on it.`,
    missed: (it) => `Sliding ${it.way} from ${it.from} stops on ${it.cell}. Your code never ${added(it)} it`,
    fullStop: () => ".",
    marked: (it) => `: line ${it.line} had already marked it.`,
    "marked-in-passing": (it) => `, because line ${it.line} had marked it when passing over.`,
    skipped: (it) => `. Its last skip at ${it.from} was on line ${it.line}.`,
    late: (it) => `Line ${it.line} ${adds(it)} ${it.cell} after ${moves(it.count)}`,
    "took-out-of-turn": (it) =>
      `Line ${it.line} took ${it.from} while ${it.other} was still waiting. So ${it.cell} is added after ${moves(it.count)}`,
    shorterRoute: (it) => `, and never after fewer, but sliding ${it.way} from ${it.other} gets there in ${it.needs}.`,
    "turned-away": (it) =>
      `. Sliding ${it.way} from ${it.other} gets there in ${it.needs}, but on a shorter route your code goes no further from it.`,
    repeats: (it) => `Line ${it.line} ${adds(it)} ${it.cell} again: ${it.count} times in all, in the steps shown here.`,
    realSlides: () => "Every cell in its search is a real stop. ",
    reachedGoal: (it) => `It had reached G in ${moves(it.needs)}. `,
    returns: (it) => `${it.line ? `Line ${it.line}` : "Your code"} returns ${it.got}`,
    stillWaiting: (it) => ` with ${it.count === 1 ? "1 cell" : `${it.count} cells`} still waiting.`,
  },
  invitation: "Run your code, and watch its own search here, step by step.",
  beforeStart: "Your search has not begun.",
  isCut: "It goes on, but the recording ends here.",
  /** @type {Counted} */
  waiting: (count) => `Waiting (${count})`,
  /** @type {Counted} */
  calls: (count) => `Calls under way (${count})`,
  toWrongStep: "First wrong step",
  legendWaiting: "Waiting",
  legendCalled: "Call under way",
  legendDone: "Done with",
  legendMarked: "Marked, but not added",
  legendParent: "Reached from",
  legendWrong: "Wrong or missed slide",
};

/** @param {Facts} facts */
const verb = ({ isRecursive }) => (isRecursive ? "방문" : "추가");

/** @type {typeof en} */
export const ko = {
  steps: {
    start: (it) => `${it.line}번째 줄이 ${it.cell}에서 시작합니다.`,
    add: (it) => `${it.line}번째 줄이 ${it.from}에서 ${it.cell} 칸을 ${verb(it)}합니다.`,
    take: (it) => `${it.line}번째 줄이 ${it.cell} 칸을 꺼냅니다.`,
    leave: (it) => `${it.cell} 칸의 호출이 끝납니다.`,
    mark: (it) => `${it.line}번째 줄이 ${it.cell} 칸에 표시합니다.`,
    unmark: (it) => `${it.line}번째 줄이 ${it.cell} 칸의 표시를 지웁니다.`,
    skip: (it) => `${it.line}번째 줄이 건너뜁니다.`,
    return: (it) => `${it.line}번째 줄이 ${it.got ? `반환하는 값은 ${it.got}입니다` : "반환합니다"}.`,
  },
  wrong: {
    wrongStart: (it) => `R은 ${it.other}에 있는데, ${it.line}번째 줄은 ${it.cell}에서 탐색을 시작합니다.`,
    stopsElsewhere: (it) =>
      `${it.from}에서 ${it.way}으로 미끄러지면 ${it.other}에 멈추는데, ${it.line}번째 줄은 ${it.cell} 칸을 ${verb(it)}합니다.`,
    isBlocked: (it) => `${it.from}에서 ${it.way}은 막혀 있는데, ${it.line}번째 줄은 ${it.cell} 칸을 ${verb(it)}합니다.`,
    notInLine: (it) =>
      `${it.line}번째 줄이 ${it.cell} 칸을 ${verb(it)}하지만, ${it.from}에서는 어느 쪽으로 미끄러져도 그 칸에 멈추지 않습니다.`,
    fromNowhere: (it) =>
      `${it.line}번째 줄이 ${it.cell} 칸을 ${verb(it)}하지만, 앞의 어느 칸에서 미끄러져도 그 칸에 멈추지 않습니다.`,
    missed: (it) =>
      `${it.from}에서 ${it.way}으로 미끄러지면 ${it.cell}에 멈추는데, 내 코드는 그 칸을 끝내 ${verb(it)}하지 않았습니다`,
    fullStop: () => ".",
    marked: (it) => `. ${it.line}번째 줄이 이미 표시해 둔 칸입니다.`,
    "marked-in-passing": (it) => `. ${it.line}번째 줄이 지나가면서 표시해 두었기 때문입니다.`,
    skipped: (it) => `. ${it.from}에서 마지막으로 건너뛴 곳은 ${it.line}번째 줄입니다.`,
    late: (it) => `${it.line}번째 줄이 ${it.cell} 칸을 ${it.count}번 만에 ${verb(it)}합니다`,
    "took-out-of-turn": (it) =>
      `${it.other} 칸이 기다리는데 ${it.line}번째 줄이 ${it.from} 칸을 먼저 꺼내서, ${it.cell} 칸을 ${it.count}번 만에 추가합니다`,
    shorterRoute: (it) =>
      `. 더 짧은 경로는 끝내 찾지 못하지만, ${it.other}에서 ${it.way}으로 미끄러지면 ${it.needs}번이면 됩니다.`,
    repeats: (it) =>
      `${it.line}번째 줄이 ${it.cell} 칸을 또 ${verb(it)}합니다. 여기 보이는 단계에서만 모두 ${it.count}번입니다.`,
    "turned-away": (it) =>
      `. ${it.other}에서 ${it.way}으로 미끄러지면 ${it.needs}번이면 되지만, 더 짧게 도착했을 때는 그 칸에서 탐색을 이어 가지 않습니다.`,
    realSlides: () => "탐색한 칸은 모두 실제로 멈추는 칸입니다. ",
    reachedGoal: (it) => `${it.needs}번 만에 G에 닿았습니다. `,
    returns: (it) => `${it.line ? `${it.line}번째 줄이` : "내 코드가"} 반환하는 값은 ${it.got}입니다`,
    stillWaiting: (it) => `. 아직 ${it.count}칸이 기다리고 있습니다.`,
  },
  invitation: "코드를 실행하면 그 탐색을 여기서 한 단계씩 볼 수 있습니다.",
  beforeStart: "탐색을 시작하기 전입니다.",
  isCut: "탐색은 계속되지만 기록은 여기까지입니다.",
  waiting: (count) => `기다리는 칸 (${count})`,
  calls: (count) => `진행 중인 호출 (${count})`,
  toWrongStep: "처음 틀린 단계",
  legendWaiting: "기다리는 칸",
  legendCalled: "호출 중인 칸",
  legendDone: "끝낸 칸",
  legendMarked: "표시만 하고 추가하지 않은 칸",
  legendParent: "어디서 왔는지",
  legendWrong: "틀렸거나 놓친 이동",
};
