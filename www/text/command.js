// The terminal command.

/** @import { Counted, Named } from "./grammar.js" */

const USAGE = `Usage: ricochet-playground [--port N]
       ricochet-playground check FILE... [--json] [--watch [--port N]]
       ricochet-playground solve [FILE] [--json]
       ricochet-playground cases [--count N] [--seed S]
       ricochet-playground --help | --version`;

/** @type {Record<string, string>} */
const FILE_ERRORS = { ENOENT: "there is no such file", EISDIR: "it is a folder", EACCES: "it may not be read" };
/** @type {Record<string, string>} */
const FILE_ERRORS_IN_KOREAN = { ENOENT: "파일이 없습니다", EISDIR: "폴더입니다", EACCES: "권한이 없습니다" };

export const en = {
  help: `${USAGE}

With no command, it serves the page on localhost.

check  Checks solutions in Java, C++, Python, JavaScript, Kotlin, Swift or C#, with the
       compilers on PATH, and shows where each goes wrong. It runs the code with your
       rights: there are time and memory limits, but no sandbox. Check only code you trust.
       --watch also serves the page, which shows the search and follows each save.
       Exit status: 0 if all pass, 1 if any does not, 2 for a wrong call or a missing compiler.
solve  Reads boards from FILE or standard input, and prints each answer, route and link.
cases  Prints random boards within the judge's limits, with their answers, one a line.
       The same seed gives the same boards. The defaults are 20 boards and seed 0.

--json prints one line of JSON for each file or board. NO_COLOR turns colour off.`,
  seeHelp: "See ricochet-playground --help.",
  /** @type {Named} */
  unexpected: (argument) => `“${argument}” is not expected here.`,
  /** @type {(option: string, given: string, least: number, most: number) => string} */
  notANumber: (option, given, least, most) =>
    `${option} takes a whole number from ${least} to ${most}, not “${given}”.`,
  /** @type {(file: string, code: string) => string} */
  unreadable: (file, code) => `Cannot read ${file}: ${FILE_ERRORS[code] ?? code}.`,
  /** @type {(file: string, megabytes: number) => string} */
  tooLarge: (file, megabytes) => `${file} is over ${megabytes} MB, which is too much to read.`,
  needsFile: "Name a file to check, such as Solution.java.",
  /** @type {(port: number, why: string) => string} */
  cannotServe: (port, why) => `Cannot serve on port ${port}: ${why}.`,
  /** @type {Named} */
  serving: (address) => `Ricochet Playground is at ${address} (Ctrl+C stops it)`,
  /** @type {Named} */
  watching: (address) => `Watch the search at ${address} (it follows each save; Ctrl+C stops it)`,
  typeBoard: "Paste a board, then press Ctrl+D (on Windows, Ctrl+Z and Enter).",
  compiling: "compiling",
  notChecked: "Not checked",
  exited: "It ended the program instead of returning.",
  install: {
    python: "Python is missing: install Python 3 from python.org, so that python3 is on PATH.",
    javascript: "Node.js is missing: install it from nodejs.org.",
    java: "Java's compiler is missing: install a JDK, version 11 or later, so that javac and java are on PATH.",
    cpp: "A C++ compiler is missing: install g++ or clang++, so that it is on PATH.",
    kotlin: "Kotlin's compiler is missing: install Kotlin and a JDK, so that kotlinc and java are on PATH.",
    swift: "Swift is missing: install it from swift.org, so that swiftc is on PATH.",
    csharp: "A C# compiler is missing: install the .NET SDK or Mono, so that dotnet or mcs is on PATH.",
  },
  linkNote: "The link opens while ricochet-playground runs. With --watch, the page shows your search.",
  /** @type {(passed: number, all: number) => string} */
  passedOf: (passed, all) => `${passed} of ${all} passed.`,
  checkOne: "Check one file alone to see its board and its line.",
  /** @type {Counted} */
  largeBoard: (side) => `The board is over ${side} cells a side: see the link, or --json.`,
};

/** @type {typeof en} */
export const ko = {
  help: `${USAGE}

명령 없이 실행하면 localhost에서 페이지를 엽니다.

check  Java, C++, Python, JavaScript, Kotlin, Swift, C# 풀이를 PATH에 있는 컴파일러로 검사하고
       어디서 틀리는지 보여 줍니다. 코드는 사용자 권한으로 실행됩니다. 시간과 메모리는
       제한하지만 격리하지는 않으니, 믿을 수 있는 코드만 검사하세요.
       --watch를 붙이면 페이지에서 탐색을 보여 주고, 저장할 때마다 다시 검사합니다.
       종료 코드: 모두 통과하면 0, 하나라도 아니면 1, 잘못 호출했거나 컴파일러가 없으면 2.
solve  FILE이나 표준 입력에서 게임판을 읽고 답, 경로, 링크를 출력합니다.
cases  문제의 제한 안에서 무작위 게임판과 답을 한 줄에 하나씩 출력합니다.
       시드가 같으면 게임판도 같습니다. 기본값은 20개, 시드 0입니다.

--json은 파일이나 게임판마다 JSON 한 줄을 출력합니다. NO_COLOR는 색을 끕니다.`,
  seeHelp: "사용법은 ricochet-playground --help에 있습니다.",
  unexpected: (argument) => `여기에는 “${argument}” 인자를 쓸 수 없습니다.`,
  notANumber: (option, given, least, most) => `${option}에는 ${least}부터 ${most}까지의 정수를 쓰세요(“${given}”).`,
  unreadable: (file, code) => `${file} 파일을 읽을 수 없습니다: ${FILE_ERRORS_IN_KOREAN[code] ?? code}.`,
  tooLarge: (file, megabytes) => `${file} 파일은 ${megabytes} MB가 넘어서 읽을 수 없습니다.`,
  needsFile: "Solution.java처럼 검사할 파일을 적어 주세요.",
  cannotServe: (port, why) => `${port}번 포트를 열 수 없습니다: ${why}.`,
  serving: (address) => `Ricochet Playground 주소: ${address} (Ctrl+C로 끝냅니다)`,
  watching: (address) => `탐색 보기: ${address} (저장할 때마다 바뀝니다. Ctrl+C로 끝냅니다)`,
  typeBoard: "게임판을 붙여 넣고 Ctrl+D를 누르세요(Windows에서는 Ctrl+Z와 Enter).",
  compiling: "컴파일 중",
  notChecked: "검사 못 함",
  exited: "값을 반환하지 않고 프로그램을 끝냈습니다.",
  install: {
    python: "Python이 없습니다: python.org에서 Python 3을 설치해 python3가 PATH에 있게 하세요.",
    javascript: "Node.js가 없습니다: nodejs.org에서 설치하세요.",
    java: "Java 컴파일러가 없습니다: JDK 11 이상을 설치해 javac와 java가 PATH에 있게 하세요.",
    cpp: "C++ 컴파일러가 없습니다: g++나 clang++를 설치해 PATH에 있게 하세요.",
    kotlin: "Kotlin 컴파일러가 없습니다: Kotlin과 JDK를 설치해 kotlinc와 java가 PATH에 있게 하세요.",
    swift: "Swift가 없습니다: swift.org에서 설치해 swiftc가 PATH에 있게 하세요.",
    csharp: "C# 컴파일러가 없습니다: .NET SDK나 Mono를 설치해 dotnet이나 mcs가 PATH에 있게 하세요.",
  },
  linkNote: "링크는 ricochet-playground가 실행 중일 때 열립니다. --watch를 붙이면 내 탐색을 볼 수 있습니다.",
  passedOf: (passed, all) => `${all}개 중 ${passed}개 통과.`,
  checkOne: "파일 하나만 검사하면 게임판과 해당 줄을 볼 수 있습니다.",
  largeBoard: (side) => `한 변이 ${side}칸을 넘는 게임판입니다. 링크나 --json으로 보세요.`,
};
