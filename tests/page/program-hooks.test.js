// The hooks for Java and C++, on right solutions in many styles. Each language's styles are built as
// one program, which reads from a file which style to run, and which symbol blocks a slide.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, describe, test } from "node:test";
import { withSolution } from "../../bin/check/solution.js";
import { TOOLCHAINS } from "../../bin/check/toolchains.js";
import { reasonToSkip } from "../../scripts/optional.js";
import { record } from "../../www/engine/examine.js";
import { styles } from "../learners/styles.js";
import { engine } from "./support.js";

const { core } = engine;
const BOARDS = core.codeQuestions().boards.slice(0, 12);
/** The slide to the right stops on (0, 2), unless obstacles are ignored. */
const BLOCKED = ["R..D.", ".....", "..G.."];

const home = fs.mkdtempSync(path.join(os.tmpdir(), "styles-"));
after(() => fs.rmSync(home, { recursive: true }));

const LANGUAGES = {
  java: {
    needs: "Java",
    together: (all, choice) => `import java.util.*;
class Solution { int solution(String[] board) throws Exception {
  String[] choice = java.nio.file.Files.readString(java.nio.file.Path.of(${choice})).split(" ");
  Board.obstacle = choice[1].charAt(0);
  return ${all.map((_, at) => `choice[0].equals("${at}") ? new Style${at}().solution(board) : `).join("")} 0;
} }
class Board {
  static char obstacle;
  static int[] find(String[] board, char symbol) {
    int at = String.join("", board).indexOf(symbol);
    return new int[] {at / board[0].length(), at % board[0].length()};
  }
  static int[] stop(String[] board, int r, int c, int way) {
    int dr = way < 2 ? 2 * way - 1 : 0, dc = way < 2 ? 0 : 2 * way - 5;
    for (; r + dr >= 0 && c + dc >= 0 && r + dr < board.length && c + dc < board[0].length() && board[r + dr].charAt(c + dc) != obstacle; r += dr) c += dc;
    return new int[] {r, c};
  }
}
${all.map(({ source }, at) => `class Style${at} {\n${source}}\n`).join("")}`,
  },
  cpp: {
    needs: "C++",
    together: (
      all,
      choice,
    ) => `${"array deque map queue set tuple".replace(/(\w+) ?/g, "#include <$1>\n")}using namespace std;
int pick(vector<string> board);
int solution(vector<string> board) { return pick(board); }
char obstacle;
pair<int, int> where(const vector<string>& board, char symbol) {
  int r = 0;
  while (board[r].find(symbol) == string::npos) r++;
  return {r, board[r].find(symbol)};
}
pair<int, int> stop(const vector<string>& board, int r, int c, int way) {
  int dr = way < 2 ? 2 * way - 1 : 0, dc = way < 2 ? 0 : 2 * way - 5;
  for (; size_t(r + dr) < board.size() && size_t(c + dc) < board[0].size() && board[r + dr][c + dc] != obstacle; r += dr) c += dc;
  return {r, c};
}
${all.map(({ source }, at) => `namespace style${at} {\n${source}}\n`).join("")}
int pick(vector<string> board) {
  int style;
  fscanf(fopen(${choice}, "r"), "%d %c", &style, &obstacle);
  return ${all.map((_, at) => `style == ${at} ? style${at}::solution(board) : `).join("")} 0;
}`,
  },
};

describe("hooks", () => {
  for (const [language, { needs, together }] of Object.entries(LANGUAGES)) {
    test(`${language}: every style is seen, none is accused, and a wrong slide is found`, {
      skip: reasonToSkip(needs),
    }, async () => {
      const [all, choice] = [styles(language), path.join(home, language)];
      const source = together(all, JSON.stringify(choice));
      const job = { language, source, home, toolchain: TOOLCHAINS[language][0] };
      const built = await withSolution(job, async ({ ask, askHooked }) => {
        for (const [at, { name }] of all.entries()) {
          fs.writeFileSync(choice, `${at} D`);
          for (const [rows, expected] of BOARDS) {
            const recording = await record(core, rows, expected, askHooked);
            assert.ok(recording && !recording.isCut, `${name}: ${rows}`);
            const { steps, wrong, isRecursive } = recording.search;
            assert.deepEqual([wrong, isRecursive], [undefined, /recursion|lambda/.test(name)], name);
            for (const kind of ["add", "mark", "return"])
              assert.ok(
                steps.some((step) => step.kind === kind),
                `${name}: ${kind}`,
              );
            assert.ok(isRecursive || steps.some(({ kind }) => kind === "take"), name);
          }

          fs.writeFileSync(choice, `${at} -`);
          const { answer } = await ask(BLOCKED);
          const { kind, cell, line } = (await record(core, BLOCKED, answer, askHooked)).search.wrong;
          assert.deepEqual([answer, kind], [-1, "not-a-stop"], name);
          assert.deepEqual(cell, [0, 4], name);
          assert.match(source.split("\n")[line - 1], /add|offer|push|emplace|tail\+\+|go\(|go =/, name);
        }
      });
      assert.equal(built?.problem, undefined);
    });
  }
});
