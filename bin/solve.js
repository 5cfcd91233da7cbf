// Prints the answer, a route and a link for each board in a text.

/** @import { Board, ErrorDetails, Slide, Solution } from "#core" */
/** @import { Command } from "./command.js" */
import { MAX_FILE_BYTES } from "#constants";
import * as core from "#core";
import { describeError } from "../www/model/describe.js";
import * as ANSWER from "../www/text/answer.js";
import * as COMMON from "../www/text/common.js";
import * as ERRORS from "../www/text/errors.js";
import { FAILED, readText, text, words } from "./command.js";
import { linkTo } from "./serve.js";
import { plain, style } from "./style.js";

/** Only a board with helpers can take this long. It then gets the best route that was found. */
const MOST_MS = 30_000;
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** Stops reading once the text is too long for the reader, which then says so. */
async function readStandardInput() {
  if (process.stdin.isTTY) console.error(text.typeBoard);
  let received = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    received += chunk;
    if (received.length > MAX_FILE_BYTES) break;
  }
  return received;
}

/** @type {(board: Board, slides: Slide[]) => string} */
const describeRoute = ({ helpers }, slides) =>
  slides
    .map(({ robot, direction }) => (helpers.length === 0 ? "" : robot === 0 ? "R" : `H${robot}`) + ARROWS[direction])
    .join(" ");

/** The answer, and the route or why there is none. @type {(board: Board, result: Solution) => string[]} */
function describe(board, result) {
  const answer = words(ANSWER)();
  if (result.status === "unreachable") return ["-1", answer.reasons[result.reason]];
  if (result.status === "solved") return [words(COMMON)().moves(result.moves), describeRoute(board, result.slides)];
  const { atLeast, best } = result;
  if (!best) return [answer.atLeast(atLeast), answer.stopped];
  return [`${answer.soFar(best.moves)}. ${answer.noneUnder(atLeast)}`, describeRoute(board, best.slides)];
}

/** @type {Command} */
export const solve = {
  options: { json: { type: "boolean" } },
  mostFiles: 1,
  async run({ json }, [file = "-"]) {
    const input = file === "-" ? await readStandardInput() : readText(file, MAX_FILE_BYTES);
    try {
      const boards = core.parse(input);
      for (const [index, board] of boards.entries()) {
        const [result, link] = [core.solve(board, { maxMs: MOST_MS }), linkTo(board)];
        const [figure, route] = describe(board, result);
        const name = boards.length > 1 ? `${index > 0 ? "\n" : ""}${words(ERRORS)().boardNumber(index + 1)}: ` : "";
        console.log(
          json ? JSON.stringify({ ...board, ...result, link }) : `${name}${style.bold(figure)}\n${route}\n${link}`,
        );
      }
      return 0;
    } catch (error) {
      console.error(plain(describeError(words, /** @type {ErrorDetails} */ (error))));
      return FAILED;
    }
  },
};
