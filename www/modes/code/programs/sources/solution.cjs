const yours = () => () => -1; // Your code goes here.

// Checks the code above on many boards, and prints a report for Ricochet Playground.
const ricochet = (() => {
  const BOARD_MS = 0;
  const JUDGE_MS = 0;
  const MOST_MAPPED_CELLS = 0;
  const LAST_WIDTH = 0;
  const REPORT_START = "";
  const REPORT_END = "";

  const vm = require("node:vm");
  const script = new vm.Script(`(${yours})()(rows.split(" "))`, { filename: "your code" });
  const inEveryContext = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
  const nodeNames = Object.getOwnPropertyNames(globalThis).filter((name) => !inEveryContext.includes(name));
  let [deadline, last, error, isChecked] = [0, -1, "", false];

  const processorMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

  /** A new context for each board gives fresh globals. They are Node's, without prints and timers. @param {string} rows */
  function newContext(rows) {
    const [exports, nothing] = [{}, () => {}];
    const silent = new Proxy({}, { get: () => nothing });
    const timers = { setTimeout: nothing, setInterval: nothing, setImmediate: nothing };
    const quietProcess = Object.create(process, { stdout: { value: silent }, stderr: { value: silent } });
    const names = { rows, require, exports, module: { exports }, console: silent, process: quietProcess, ...timers };
    for (const name of nodeNames.filter((name) => !(name in names) && name !== "solution")) {
      Object.defineProperty(names, name, { get: () => Reflect.get(globalThis, name), configurable: true });
    }
    return names;
  }

  /** The answer as the report writes it, or "" past the deadline. @type {(cells: string, width: number, ms?: number, limit?: number) => string} */
  function ask(cells, width, ms = BOARD_MS * 1.1, limit = processorMs() + BOARD_MS) {
    [last, error] = [-1, ""];
    const timeout = Math.ceil(Math.min(ms, deadline - Date.now()));
    if (timeout <= 0) return "";
    try {
      const rows = cells.replace(new RegExp(`.{${width}}(?!$)`, "g"), "$& ");
      const value = script.runInNewContext(newContext(rows), { timeout });
      if (!Number.isInteger(value)) {
        error = `Returned ${require("node:util").inspect(value, { breakLength: Infinity })}`.slice(0, 300);
        return "Y";
      }
      last = value;
      return last > -2 && last < 25 ? String.fromCharCode(98 + last) : `(${BigInt(last)})`;
    } catch (thrown) {
      const { code, stack } = Object(thrown);
      // Node's timeout goes by the clock, so on a busy machine the board is tried again for longer.
      if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
        return processorMs() < limit ? ask(cells, width, ms * 2, limit) : "T";
      const line = /your code:(\d+)/.exec(stack)?.[1];
      error = String(thrown).slice(0, 300) + (line ? `, line ${line}` : "");
      return /call stack/.test(error) ? "D" : "X";
    }
  }

  function check() {
    if (isChecked) return;
    isChecked = true;
    deadline = Date.now() + JUDGE_MS;
    let [asked, failed, run, stuck, shownWidth, skipsNoRoute] = [0, 0, 0, 0, 0, false];
    let [answers, distances, shown, note] = ["", "", "", ""];
    for (const board of BOARDS.split(",")) {
      const [expected, width, packed] = board.split(" ");
      if (skipsNoRoute && expected === "a") continue;
      if (stuck === 2 || (stuck === 1 && asked === 1)) break;
      const codes = [...packed].map((c) => c.charCodeAt(0) - "]".charCodeAt(0));
      const cells = codes.map((c) => ".".repeat(c / 4) + ".DRG"[c % 4]).join("");
      const got = ask(cells, Number(width));
      if (got === "") break;
      asked++;
      if (got === expected) {
        run++;
        continue;
      }
      [answers, run, failed] = [answers + (run || "") + got, 0, failed + 1];
      if (got === "T") [stuck, skipsNoRoute] = [stuck + 1, skipsNoRoute || expected === "a"];
      else if (shown === "" || cells.length < shown.length) [shown, shownWidth, note] = [cells, Number(width), error];
    }
    const cells = shown.replace("G", ".");
    for (let i = 0; i < cells.length; i++) {
      if (cells[i] === "." && cells.length <= MOST_MAPPED_CELLS && stuck < 2)
        distances += ask(`${cells.substring(0, i)}G${cells.substring(i + 1)}`, shownWidth);
    }
    // Code that got stuck gets one more board, which tells slow from too slow.
    if (stuck > 0 && shown === "" && asked > 1) distances = ask(LAST, LAST_WIDTH);
    if (note !== "") console.log(`Your code: ${note}`);
    console.log(`${failed} of ${asked} boards failed. Paste the line below into My code.`);
    console.log(`${REPORT_START}${asked}.${answers}${run || ""}.${distances}.${REPORT_END}`);
  }

  const BOARDS = "";
  const LAST = "";

  setTimeout(check);
  return (/** @type {string[]} */ board) => {
    check();
    deadline = Date.now() + BOARD_MS;
    ask(board.join(""), board[0].length);
    return last;
  };
})();

/** @param {string[]} board */
// biome-ignore lint/correctness/noUnusedVariables: The judge calls it.
function solution(board) {
  return ricochet(board);
}
