// English. The other languages take their shape from this one.

/** @import { ErrorDetails, StepKind, TestBoard } from "#core" */

/** @typedef {(count: number) => string} Counted */
/** @typedef {(name: string) => string} Named */
/** @typedef {(error: Required<ErrorDetails>) => string} Explained */

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @type {Counted} */
const moves = (count) => some(count, "move");
/** @type {Explained} */
const place = ({ row, column }) => `row ${row + 1}, column ${column + 1} (counting from 1)`;

export const en = {
  title: "Ricochet Playground",
  otherLanguage: "한국어",
  darkTheme: "Dark theme",
  help: "Help and shortcuts",
  examples: "Examples",
  new: "New",
  import: "Import",
  library: "My boards",
  share: "Share",
  close: "Close",
  cancel: "Cancel",
  stop: "Stop",
  retry: "Try again",
  showMore: "Show more",
  /** @type {Named} */
  loadFailed: (cause) =>
    `The solver could not load. It needs WebAssembly with SIMD, in a browser from 2023 or later. (${cause})`,
  noWasm: "WebAssembly is missing or switched off",
  exampleNames: {
    official1: "Official example 1",
    official2: "Official example 2 (no route)",
    overshoot: "So near: it slides past",
    spiral: "Spiral",
    tiny: "Hardest 5×5",
    pinball: "Pinball, 16×16",
    marathon: "Marathon, 100×100",
    game: "Board game: walls and helpers",
  },

  // Editing
  board: "Board",
  boardHelp: "Arrow keys move the cursor and Space uses the tool. Press the question mark for all shortcuts.",
  tools: "Tools",
  obstacle: "Obstacle",
  erase: "Erase",
  robot: "Robot",
  goal: "Goal",
  more: "More",
  wall: "Wall",
  helper: "Helper",
  anyRobot: "Any robot may finish",
  onlyR: "Only R may finish",
  mustTurn: "Must turn on the way",
  needNotTurn: "No turn required",
  undo: "Undo",
  redo: "Redo",
  undone: "Undone.",
  redone: "Redone.",
  size: "Size and clear",
  rows: "Rows",
  columns: "Columns",
  resize: "Resize",
  clear: "Clear the board",
  wasCleared: "The board was cleared.",
  tooSmall: "That is too small to hold the robots and the goal.",
  pan: "Move the view",
  fit: "Fit the board",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  toolHints: {
    obstacle: "Draw obstacles, and drag R and G.",
    erase: "Erase obstacles, walls and helpers.",
    robot: "Pick a cell for the robot.",
    goal: "Pick a cell for the goal.",
    wall: "Draw along the lines between cells.",
    helper: "Add up to four. Tap one to remove it.",
    pan: "Drag the view, or tap to centre it.",
  },
  edited: "Changed.",
  unchanged: "No change.",
  wallKeys: "Press Shift and an arrow key for a wall on that side.",
  /** @type {(row: number, column: number) => string} */
  place: (row, column) => `Row ${row}, column ${column}`,
  empty: "Empty",
  goalCell: "Goal G",
  walls: { up: "Wall above", down: "Wall below", left: "Wall on the left", right: "Wall on the right" },

  // The answer
  answer: "Answer",
  views: "Views",
  solution: "Solution",
  moves,
  /** @type {Counted} */
  atLeast: (count) => `At least ${moves(count)}`,
  searching: "Searching…",
  outOfMemory: "The search reached its memory limit before it found a route.",
  reasons: {
    "no-backstop": "Nothing can stop the robot on G: no obstacle, wall or edge touches it.",
    "passes-over": "The robot can slide over G, but never stops on it.",
    "out-of-reach": "No slide that the robot can make even touches G.",
    "cannot-turn": "No route to G has both a horizontal and a vertical slide, as the rule asks.",
    exhausted: "Every position that the robots can reach was tried, and none wins.",
  },
  walledOff: "G is walled off from every robot that may finish.",
  outsideJudge: "The judge's boards are 3 to 100 cells a side; this one is not.",
  directions: { up: "up", down: "down", left: "left", right: "right" },
  /** @type {(direction: string, cell: string) => string} */
  slide: (direction, cell) => `${direction} to ${cell}`,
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
  start: "Play the animation",
  pause: "Pause",
  toStart: "Jump to the start",
  toEnd: "Jump to the end",
  stepBack: "Step back",
  stepForward: "Step forward",
  position: "Position",
  speed: "Speed",

  // Why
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
  distancesHelp: "G could go on any numbered cell. Point at one to see its route.",
  showDeadEnds: "Show dead ends",
  /** @type {Counted} */
  deadEndCount: (count) => `${some(count, "dead end")} (×): stops from which G is out of reach.`,
  needsOneRobot: "Distances, dead ends, other routes and hardening need a board without helpers.",
  harden: "Make it harder",
  stopHardening: "Stop here",
  asText: "Board and route as text",

  // The search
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
  legendWaiting: "In the queue or on the stack",
  legendSeen: "Seen, with its fewest moves so far",
  work: "Work",
  cellsVisited: "Cells visited",
  slidesTried: "Slides tried",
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

  // Testing a learner's code
  testMyCode: "Test my code",
  codeLanguage: "Language",
  /** @type {Counted} */
  testerIntro: (count) =>
    `Passing the examples but failing a hidden test? This runs your own solution on ${count} boards, each made to catch a known mistake.`,
  testerHow: {
    python: "Paste the test below your solution, and run: python3 solution.py",
    javascript: "Paste the test below your solution, and run: node solution.js",
    java: "Paste the test below your Solution class, and run: javac -encoding UTF-8 Solution.java && java Main",
    cpp: "Paste the test below your solution, and run: g++ solution.cpp && ./a.out",
  },
  testerRun: "It prints the first board that fails. All boards share one run, so reset any globals inside solution.",
  testerPaste: "Paste that output anywhere on this page to see the right route.",
  testProgram: "The test",
  copyTest: "Copy the test",
  report: {
    failed: "Your solution fails on this board:",
    expected: "Right answer:",
    got: "Your answer:",
    likely: "Likely mistake:",
    hangs: "none, it took too long",
    crashes: "none, it crashed",
    passed: "All boards passed.",
  },
  /** @type {(board: TestBoard) => string} */
  mistake: (board) => board.catches,
  commonMistakes: "Common mistakes",
  mistakeNames: {
    "marks-crossed": "Crossed cells marked as visited",
    "counts-passing": "Passing over G counts",
    walks: "Walking one cell a move",
    "visited-as-walls": "Visited cells as walls",
    stack: "A stack for a queue",
  },
  /** @type {Record<"faulty" | "right", Counted>} */
  searchGives: { faulty: (answer) => `Faulty search: ${answer}`, right: (answer) => `Right search: ${answer}` },

  // Playing
  play: "Play",
  playHelp: "Slide with the arrow keys, a swipe, or a tap on a dashed cell.",
  playGoal: "Come to rest on G in as few moves as you can.",
  /** @type {(made: number, optimum?: number) => string} */
  score: (made, optimum) => (optimum === undefined ? `You: ${made}` : `You: ${made} · Best: ${optimum}`),
  perfect: "Perfect! No route is shorter.",
  /** @type {(made: number, optimum?: number) => string} */
  solvedIn: (made, optimum) =>
    optimum === undefined ? "Solved!" : `Solved! It can be done in ${moves(made - optimum)} fewer.`,
  wasShown: "That was the best way on from where you were.",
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

  // New boards
  newBoard: "New board",
  boardStyle: "Style",
  plainStyle: "One robot",
  gameStyle: "Board game",
  difficulty: "Difficulty",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  movesWanted: "Moves",
  make: "Make a puzzle",
  /** @type {Counted} */
  making: (longest) => `Making… the longest so far takes ${moves(longest)}.`,
  blank: "Blank board",

  // In and out
  importBoard: "Import a board",
  importHelp: "Paste rows, code, a test's output or a link. Pasting or dropping anywhere on the page works too.",
  open: "Open",
  openFile: "Choose a file…",
  /** @type {Counted} */
  boardNumber: (number) => `Board ${number}`,
  /** @type {Counted} */
  boardsFound: (count) => `Found ${some(count, "board")}.`,
  /** @type {Counted} */
  firstOpened: (count) => `Opened the first of ${count} boards. Pick another, or close this.`,
  imported: "Board imported. Undo brings the last one back.",
  boardName: "Name for this board",
  keep: "Save",
  /** @type {Named} */
  keptAs: (name) => `Saved in this browser as “${name}”.`,
  /** @type {Named} */
  movedToRecent: (name) => `“${name}” moved to recent work.`,
  discard: "Remove",
  recent: "Recent work",
  noDrafts: "Boards that you edit appear here.",
  cannotSave: "This page can't save: the browser's storage is full or blocked. Use Share to keep your board.",
  damagedStorage: "Some saved data is damaged, so this page can't open it or save to it. Use Share to keep your board.",
  link: "Link",
  copyLink: "Copy link",
  asPuzzle: "Share as a puzzle, with the answer hidden",
  longLink: "This link is too long for some chat apps. Send the board file instead.",
  localLink: "This address works only on your computer, but the link can be pasted into any copy of this page.",
  copyAs: "Copy as text",
  plainRows: "Plain rows",
  rowsCannotHold: "Rows and code literals can't hold walls, helpers or rules. JSON, links and files can.",
  copied: "Copied.",
  copyByHand: "The browser would not copy. Copy the selected text yourself.",
  download: "Download",
  png: "Picture (PNG)",
  gif: "Animation (GIF)",
  file: "Board file",
  saved: "Downloaded.",
  /** @type {Counted} */
  makingGif: (percent) => `Drawing the animation: ${percent}%`,
  /** @type {(shown: number, total: number) => string} */
  firstMoves: (shown, total) => `First ${shown} of ${moves(total)}`,
  /** @type {(shown: number, total: number) => string} */
  firstMovesOnly: (shown, total) =>
    `Downloaded. It shows the first ${shown} of ${moves(total)}, and the rest as a thin line.`,

  // Help
  rulesOfPlay:
    "The robot R slides until an obstacle or the edge stops it. The answer is the fewest slides after which it rests on G, or -1. The keys below work while the board has focus.",
  helpKey: "The ? key opens this from anywhere",
  shortcuts: [
    ["Arrows", "Move the cursor; ten cells with Ctrl. In Play, slide"],
    ["Space, Enter", "Use the tool"],
    ["Shift + arrows", "Draw a stroke, or drag a piece. With Wall, a wall on that side"],
    ["D, R, G, H", "Put an obstacle, the robot, the goal or a helper"],
    ["Delete", "Erase"],
    ["Ctrl + Z, Ctrl + Y", "Undo, redo (anywhere)"],
    ["Ctrl + V", "Import a board (anywhere)"],
    ["P", "Play or pause"],
    [", .", "Step back, step forward"],
    ["Home, End", "Jump to the start, the end"],
    ["+ − 0", "Zoom in, zoom out, fit. Or use the wheel, or two fingers"],
    ["1–5, H, Backspace, Home", "In Play: pick a robot, hint, take back, restart"],
  ],

  errors: {
    "empty-text": "There is no text to read.",
    "text-too-large": "That is over 8 MB, which is too much to read.",
    "unreadable-file": "The file could not be read.",
    "no-board": "No board was found. Rows are made of . D R and G.",
    "empty-board": "The board has no cells.",
    "board-too-large": "A board is at most 1,000 cells a side.",
    /** @type {Explained} */
    "ragged-row": ({ row, found, expected }) =>
      `Row ${row + 1} (counting from 1) has ${some(found, "cell")}; the others have ${expected}.`,
    /** @type {Explained} */
    "unknown-symbol": (error) => `Unknown symbol “${error.symbol}” in ${place(error)}. Use only . D R and G.`,
    "no-robot": "The board has no robot (R).",
    "no-goal": "The board has no goal (G).",
    /** @type {Explained} */
    "several-robots": (error) => `There is a second R in ${place(error)}.`,
    /** @type {Explained} */
    "several-goals": (error) => `There is a second G in ${place(error)}.`,
    /** @type {Explained} */
    "interrupted-board": ({ row }) => `Other text interrupts the board after row ${row} (counting from 1). Remove it.`,
    /** @type {Explained} */
    "commented-row": ({ row }) => `Row ${row + 1} (counting from 1) is commented out. Delete it or restore it.`,
    "invalid-wall": "A wall is not between two cells of the board.",
    "invalid-helper": "A helper is not on a free cell of the board.",
    "too-many-helpers": "A board has at most four helpers.",
    "invalid-argument": "The board's data is incomplete, or has a value of the wrong kind.",
    /** @type {Explained} */
    "too-large-for-helpers": ({ most }) =>
      `With helpers, boards are solved up to ${most} cells. Shrink it, or remove them.`,
    "damaged-link": "The link is cut short or altered. Ask for it again.",
    "newer-version": "This was made by a newer version of the page.",
    /** @type {Explained} */
    "impossible-request": ({ most }) => `No board of that size takes more than ${moves(most)}.`,
    /** @type {Explained} */
    "not-found": ({ best }) =>
      `No such board turned up; the longest took ${moves(best)}. Ask for fewer moves, or try again.`,
    "worker-failed": "The background worker stopped or could not start. Try again.",
    stopped: "The search was stopped.",
    unknown: "Something went wrong. Your board is unchanged.",
  },
};
