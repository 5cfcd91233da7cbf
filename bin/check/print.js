// Results as text for a terminal, in the page's own words.

/** @import { Result } from "./file.js" */
import { tidy } from "../../www/engine/runners/source.js";
import {
  describeFirstWrong,
  describeLeads,
  describeMistake,
  describeSymptoms,
  verdictOn,
} from "../../www/modes/code/verdict.js";
import * as CODE from "../../www/text/code.js";
import { text, words } from "../command.js";
import { linkTo } from "../serve.js";
import { plain, style } from "../style.js";
import { statusOf } from "./json.js";

/** A larger board would not fit on a screen. */
const MOST_PRINTED_SIDE = 30;
const MOST_QUOTED = 160;

/** The sign and the verdict's few words, and what paints them. @param {Result} result */
function headline(result) {
  const hasPassed = statusOf(result) === "passed";
  const paint = !hasPassed ? style.red : result.verdict?.failure ? style.yellow : style.green;
  const said = result.lacks ? { figure: text.notChecked, sentence: "" } : verdictOn(words, result);
  return { ...said, sign: paint(hasPassed ? "✓" : "✗"), paint };
}

/** The rows under their column numbers, with the wrong step's cell in brackets. @type {(rows: string[], marked?: number[]) => string[]} */
function drawBoard(rows, marked) {
  if (Math.max(rows.length, rows[0].length) > MOST_PRINTED_SIDE) return [text.largeBoard(MOST_PRINTED_SIDE)];
  const number = (/** @type {number} */ index) => style.dim(`${String(index).padStart(2)} `);
  /** @type {(symbol: string, row: number, column: number) => string} */
  function cell(symbol, row, column) {
    if (row === marked?.[0] && column === marked[1]) return style.red(`[${symbol}]`);
    return ` ${symbol === "." ? symbol : style.bold(symbol)} `;
  }
  const lines = rows.map(
    (cells, row) => number(row) + [...cells].map((symbol, column) => cell(symbol, row, column)).join(""),
  );
  return [`   ${[...rows[0]].map((_, column) => number(column)).join("")}`, ...lines];
}

/** @type {(source: string, line?: number) => string[]} */
function quote(source, line) {
  const code = line && tidy(source).split("\n")[line - 1]?.trim();
  return code ? [`${style.dim(`${line} │`)} ${plain(code.slice(0, MOST_QUOTED))}`] : [];
}

/** What there is to say beyond the verdict, a paragraph at a time. @type {(result: Result, watchAddress?: string) => (string | undefined)[][]} */
function explanation(result, watchAddress) {
  const { verdict, recording } = result;
  if (!verdict?.failure) return [];
  const [what, fix] = describeMistake(words, result) ?? [];
  const wrong = recording?.search.wrong;
  return [
    drawBoard(verdict.failure.rows, wrong?.cell),
    [wrong && what, fix && style.bold(words(CODE)().howToFix) + fix, describeLeads(words, result)],
    [describeSymptoms(words, verdict), wrong ? "" : plain(describeFirstWrong(words, verdict.failure))],
    watchAddress ? [watchAddress] : [linkTo(verdict.failure.rows), style.dim(text.linkNote)],
  ];
}

/** @type {(result: Result, watchAddress?: string) => string} */
export function asDetails(result, watchAddress) {
  const { file, source, problem, reply, recording } = result;
  const { sign, paint, figure, sentence, note } = headline(result);
  const lines = new Set([recording?.search.wrong?.line, (problem ?? reply)?.line]);
  const quoted = [...lines].flatMap((line) => quote(source, line));
  // The page lacks modules that are installed here.
  const remark = note?.replace(words(CODE)().noModule, "") ?? "";
  const paragraphs = [[plain(sentence), ...quoted, plain(remark)], ...explanation(result, watchAddress)];
  const body = paragraphs.map((lines) => lines.flatMap((line) => (line ? `  ${line.trimEnd()}\n` : [])).join(""));
  return `${sign} ${plain(file)}: ${style.bold(paint(figure))}\n${body.filter(Boolean).join("\n")}`;
}

/** A Korean or Chinese letter takes two columns. @param {string} cell */
const widthOf = (cell) => cell.normalize().replace(/[\p{sc=Hangul}\p{sc=Han}]/gu, "xx").length;

/** @type {(cells: string[]) => string[]} */
function aligned(cells) {
  const width = Math.max(...cells.map(widthOf));
  return cells.map((cell) => cell + " ".repeat(width - widthOf(cell)));
}

/** A row for each file. @param {Result[]} results */
export function asTable(results) {
  const said = results.map(headline);
  const [files, figures] = [aligned(results.map(({ file }) => plain(file))), aligned(said.map(({ figure }) => figure))];
  const rows = said.map(({ sign, paint, sentence }, row) => {
    const why = describeMistake(words, results[row])?.[0] ?? plain(sentence);
    return `${sign} ${files[row]}  ${paint(figures[row])}  ${why}`.trimEnd();
  });
  const passed = results.filter((result) => statusOf(result) === "passed").length;
  return `${rows.join("\n")}\n\n${text.passedOf(passed, results.length)}${passed < results.length ? ` ${text.checkOne}` : ""}`;
}
