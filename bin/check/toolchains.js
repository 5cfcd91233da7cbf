// How each language is built and run. The program that it ends in answers one board for each line of input.
//
// A compiled language uses the program that My code hands over, with a `main` from servers/. Python
// and JavaScript use the page's own runners.

/** @import { CodeLanguage } from "../../www/modes/code/languages.js" */
import { fileURLToPath } from "node:url";
import * as FILES from "#programs";
import { LIMITS } from "../../www/modes/code/programs/limits.js";

/**
 * @typedef {object} Toolchain
 * @property {string[]} tools What must be on PATH.
 * @property {(program: string) => Record<string, string>} files What to write, by name.
 * @property {(home: string) => string[]} [build] `home` is the folder of the learner's file. Without this, `files` is given
 *   the learner's own code, and replies are JSON.
 * @property {(home: string) => string[]} run
 * @property {Record<string, string>} [env]
 */

const { BOARD_MS, MEMORY_MB } = LIMITS;
const EXECUTABLE = process.platform === "win32" ? ".\\solution.exe" : "./solution.exe";
const JAVA = ["java", `-Xmx${MEMORY_MB}m`, "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow"];
/** These only make the compiler, and then each board's new classes, start sooner. */
const QUICK_JAVAC = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-XDstringConcat=inline"];
/** scripts/build/command.js puts this beside the command. */
const JAVASCRIPT_SERVER = fileURLToPath(new URL(/* @vite-ignore */ "serve-javascript.js", import.meta.url));

/** @type {(python: string) => Toolchain} */
const withPython = (python) => ({
  tools: [python],
  files: (source) => ({
    "solution.txt": source,
    "serve.py": FILES.serve_py,
    "harness.py": FILES.harness_py,
    "hooks.py": FILES.hooks_py,
  }),
  run: (home) => [python, "-B", "serve.py", String(BOARD_MS), String(MEMORY_MB), home],
});

/** @type {(compiler: string) => Toolchain} */
const withCpp = (compiler) => ({
  tools: [compiler],
  files: (program) => ({ "solution.cpp": program, "serve.cpp": FILES.serve_cpp }),
  build: (home) => [compiler, "-std=c++17", "-O1", "-w", "-iquote", home, "serve.cpp", "-o", EXECUTABLE],
  run: () => [EXECUTABLE],
});

/** The first whose tools are there is used. @type {Record<CodeLanguage, Toolchain[]>} */
export const TOOLCHAINS = {
  python: ["python3", "python", "py"].map(withPython),
  javascript: [
    {
      tools: [],
      files: (source) => ({ "solution.txt": source }),
      run: (home) => [process.execPath, `--max-old-space-size=${MEMORY_MB}`, JAVASCRIPT_SERVER, home],
    },
  ],
  java: [
    {
      tools: ["javac", "java"],
      files: (program) => ({ "Solution.java": program, "RicochetServer.java": FILES.RicochetServer_java }),
      build: () => ["javac", ...QUICK_JAVAC, "-encoding", "UTF-8", "-cp", ".", "Solution.java", "RicochetServer.java"],
      run: () => [...JAVA, "-cp", ".", "RicochetServer"],
    },
  ],
  cpp: ["g++", "clang++"].map(withCpp),
  kotlin: [
    {
      tools: ["kotlinc", "java"],
      files: (program) => ({ "solution.kt": program, "serve.kt": FILES.serve_kt }),
      build: () => ["kotlinc", "-nowarn", "solution.kt", "serve.kt", "-include-runtime", "-d", "solution.jar"],
      run: () => [...JAVA, "-cp", "solution.jar", "RicochetServer"],
    },
  ],
  swift: [
    {
      tools: ["swiftc"],
      files: (program) => ({ "main.swift": program + FILES.serve_swift }),
      build: () => ["swiftc", "-O", "-suppress-warnings", "-DRICOCHET_SERVE", "main.swift", "-o", EXECUTABLE],
      run: () => [EXECUTABLE, String(MEMORY_MB)],
    },
  ],
  csharp: [
    {
      tools: ["mcs", "mono"],
      files: (program) => ({ "solution.cs": program, "serve.cs": FILES.serve_cs }),
      build: () => ["mcs", "-warn:0", "solution.cs", "serve.cs", "-out:solution.exe"],
      run: () => ["mono", "solution.exe"],
      env: { MONO_GC_PARAMS: `max-heap-size=${MEMORY_MB}m` },
    },
    {
      tools: ["dotnet"],
      files: (program) => ({ "solution.cs": program, "serve.cs": FILES.serve_cs, "serve.csproj": FILES.serve_csproj }),
      // The project needs no package, so its own folder is the only source that is asked.
      build: () => ["dotnet", "build", "--source", ".", "--disable-build-servers", "--output", "out"],
      run: () => ["dotnet", "out/serve.dll"],
      env: {
        DOTNET_NOLOGO: "1",
        DOTNET_CLI_TELEMETRY_OPTOUT: "1",
        DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
        DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
        DOTNET_GCHeapHardLimit: (MEMORY_MB * 2 ** 20).toString(16),
      },
    },
  ],
};
