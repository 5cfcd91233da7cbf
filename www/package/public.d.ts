export type {
  Board,
  BoardInput,
  Cell,
  Direction,
  ErrorDetails,
  Exploration,
  Hardened,
  Progress,
  Reason,
  Rules,
  Slide,
  Solution,
  Stop,
  TestBoard,
  Wall,
} from "./core.js";
export { decode, encode, explore, generate, harden, parse, solution, solve, testBoards } from "./core.js";
