// Writes a test that runs a learner's own `solution` on the test boards. Each stops at the first
// wrong answer, crash or hang, and prints the board in a form that the page can open.

/** @import { TestBoard } from "#core" */
/** @import { Strings } from "../text/index.js" */

/** @typedef {keyof typeof PROGRAMS} CodeLanguage */
/** @typedef {Record<keyof Strings["report"], string> & { cases: (open: string, close: string) => string }} Parts */

const SECONDS = 3;

/**
 * A string literal that all four languages read alike.
 * @param {string} value
 */
const quoted = (value) => JSON.stringify(value);

const PROGRAMS = {
  /** @param {Parts} parts */
  python: ({ cases, failed, expected, got, likely, hangs, passed }) => `

def ricochet_test():
    import os, threading
    cases = [
${cases("(", ")")}
    ]
    threading.stack_size(128 << 20)
    for moves, mistake, rows in cases:
        answer = [${hangs}]
        def run():
            try:
                answer[0] = solution(rows.split())
            except Exception as error:
                answer[0] = type(error).__name__
        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        thread.join(${SECONDS})
        if answer[0] != moves:
            print(${failed}, *rows.split(), "", sep="\\n")
            print(${expected}, moves)
            print(${got}, answer[0])
            print(${likely}, mistake, flush=True)
            os._exit(1)
    print(${passed})


ricochet_test()
`,

  /** @param {Parts} parts */
  javascript: ({ cases, failed, expected, got, likely, hangs, passed }) => `
;import("node:vm").then((vm) => {
  const cases = [
${cases("[", "]")}
  ];
  for (const [moves, mistake, rows] of cases) {
    let answer;
    try {
      answer = vm.runInNewContext("run()", { run: () => solution(rows.split(" ")) }, { timeout: 1000 });
    } catch (error) {
      answer = error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? ${hangs} : error.name;
    }
    if (answer !== moves) {
      console.log([${failed}, ...rows.split(" "), ""].join("\\n"));
      console.log(${expected}, moves);
      console.log(${got}, answer);
      console.log(${likely}, mistake);
      process.exitCode = 1;
      return;
    }
  }
  console.log(${passed});
});
`,

  /** @param {Parts} parts */
  java: ({ cases, failed, expected, got, likely, hangs, passed }) => `
class Main {
    static volatile String answer;

    public static void main(String[] args) throws Exception {
        Object[][] cases = {
${cases("{", "}")}
        };
        for (Object[] test : cases) {
            String rows = (String) test[2];
            answer = ${hangs};
            Thread thread = new Thread(null, () -> {
                try {
                    answer = String.valueOf(new Solution().solution(rows.split(" ")));
                } catch (Throwable error) {
                    answer = error.getClass().getSimpleName();
                }
            }, "solution", 64 << 20);
            thread.start();
            thread.join(${SECONDS}000);
            String given = answer;
            if (!given.equals(test[0].toString())) {
                System.out.println(${failed} + "\\n" + rows.replace(' ', '\\n') + "\\n");
                System.out.println(${expected} + " " + test[0]);
                System.out.println(${got} + " " + given);
                System.out.println(${likely} + " " + test[1]);
                System.exit(1);
            }
        }
        System.out.println(${passed});
    }
}
`,

  /** @param {Parts} parts */
  cpp: ({ cases, failed, expected, got, likely, hangs, crashes, passed }) => `
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

struct RicochetCase { int moves; const char* mistake; const char* rows; };

// Where it can, this gives each board its own process, as the judge does, so globals start fresh.
std::string ricochet_answer(std::vector<std::string> rows) {
#ifdef _WIN32
    return std::to_string(solution(rows));
#else
    int ends[2], answer = 0, status = 0;
    if (::pipe(ends) != 0) std::exit(2);
    if (::fork() == 0) {
        ::alarm(${SECONDS});
        answer = solution(rows);
        ::_exit(::write(ends[1], &answer, sizeof answer) < 0);
    }
    ::close(ends[1]);
    bool answered = ::read(ends[0], &answer, sizeof answer) > 0;
    ::close(ends[0]);
    ::wait(&status);
    if (answered) return std::to_string(answer);
    return WTERMSIG(status) == SIGALRM ? ${hangs} : ${crashes};
#endif
}

int main() {
    const RicochetCase cases[] = {
${cases("{", "}")}
    };
    for (const RicochetCase& test : cases) {
        std::vector<std::string> rows;
        std::istringstream words(test.rows);
        for (std::string row; words >> row;) rows.push_back(row);
        std::string answer = ricochet_answer(rows);
        if (answer != std::to_string(test.moves)) {
            std::cout << ${failed} << "\\n";
            for (const std::string& row : rows) std::cout << row << "\\n";
            std::cout << "\\n" << ${expected} << " " << test.moves << "\\n";
            std::cout << ${got} << " " << answer << "\\n";
            std::cout << ${likely} << " " << test.mistake << "\\n";
            return 1;
        }
    }
    std::cout << ${passed} << "\\n";
}
`,
};

/** @type {(language: CodeLanguage, boards: TestBoard[], strings: Strings) => string} */
export function testProgram(language, boards, strings) {
  const phrases = Object.fromEntries(Object.entries(strings.report).map(([key, phrase]) => [key, quoted(phrase)]));
  /** @type {Parts["cases"]} */
  const cases = (open, close) =>
    boards
      .map(
        (board) =>
          `        ${open}${board.moves}, ${quoted(strings.mistake(board))}, ${quoted(board.rows.join(" "))}${close},`,
      )
      .join("\n");
  return PROGRAMS[language](/** @type {Parts} */ ({ ...phrases, cases }));
}
