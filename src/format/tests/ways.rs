//! The ways in which people and programs write a board.

use crate::format::{encode, saved_file};
use crate::{Board, Rules};

pub(super) struct Way {
    pub name: &'static str,
    form: Form,
}

enum Form {
    /// A text with `ROWS` in it, how each row is written, and what stands between two rows.
    /// `ROW` is the cells, `NUMBER` the row's number from 0.
    Rows {
        whole: &'static str,
        row: &'static str,
        between: &'static str,
        cells: Cells,
    },
    Leetcode {
        whole: &'static str,
        row: &'static str,
        between: &'static str,
        cells: &'static str,
    },
    Kattis,
    File,
    Link,
}

/// The floor, an obstacle, the robot and the goal; and what stands between two cells.
struct Cells([&'static str; 4], &'static str);

const OWN: [&str; 4] = [".", "D", "R", "G"];
const EMPTY_FLOOR: [&str; 4] = ["", "D", "R", "G"];
const HASHES: [&str; 4] = [".", "#", "R", "G"];
const ICE: [&str; 4] = [".", "0", "S", "F"];

const fn rows(
    name: &'static str,
    whole: &'static str,
    row: &'static str,
    between: &'static str,
) -> Way {
    cells(name, [whole, row, between], OWN, "")
}

const fn cells(
    name: &'static str,
    [whole, row, between]: [&'static str; 3],
    symbols: [&'static str; 4],
    between_cells: &'static str,
) -> Way {
    Way { name, form: Form::Rows { whole, row, between, cells: Cells(symbols, between_cells) } }
}

const fn leetcode(
    name: &'static str,
    whole: &'static str,
    [row, between, cells]: [&'static str; 3],
) -> Way {
    Way { name, form: Form::Leetcode { whole, row, between, cells } }
}

const LINES: [&str; 3] = ["ROWS", "ROW", "\n"];

#[rustfmt::skip]
pub(super) const WAYS: &[Way] = &[
    rows("lines", "ROWS", "ROW", "\n"),
    rows("lines from Windows", "ROWS\r\n", "ROW", "\r\n"),
    rows("lines in prose", "Why is this wrong?\nROWS\nThanks in advance", "ROW", "\n"),
    rows("blank lines", "ROWS", "ROW", "\n\n"),
    rows("a comment", "ROWS", "// ROW", "\n"),
    rows("numbered lines", "ROWS", "NUMBER: ROW", "\n"),
    rows("a fence", "```\nROWS\n```", "ROW", "\n"),
    rows("br", "ROWS", "ROW", "<br>"),
    rows("one line", "ROWS", "ROW", " "),
    rows("Arrays.toString", "[ROWS]", "ROW", ", "),
    rows("JSON", "[ROWS]", "\"ROW\"", ","),
    rows("Python", "print(solution([ROWS]))  # 3", "'ROW'", ", "),
    rows("Python append", "board = []\nROWS", "board.append(\"ROW\")", "\n"),
    rows("Python list()", "board = [\nROWS\n]", "    list(\"ROW\"),", "\n"),
    rows("JavaScript", "const board = [\nROWS\n];", "  'ROW', // NUMBER", "\n"),
    rows("Java", "String[] board = {\nROWS\n};", "    \"ROW\"", ",\n"),
    rows("Java assignments", "String[] b = new String[9];\nROWS", "b[NUMBER] = \"ROW\";", "\n"),
    rows("C", "char board[9][9];\nROWS", "strcpy(board[NUMBER], \"ROW\");", "\n"),
    rows("C++ push_back", "ROWS", "board.push_back(\"ROW\");", "\n"),
    rows("C#", "var board = new List<string> { ROWS };", "\"ROW\"", ", "),
    rows("Kotlin", "val board = arrayOf(ROWS)", "\"ROW\"", ", "),
    rows("Rust", "let board = vec![ROWS];", "\"ROW\".to_string()", ", "),
    rows("YAML", "board:\nROWS", "  - \"ROW\"", "\n"),
    cells("spaces", LINES, OWN, " "),
    cells("a matrix", ["[ROWS]", "['ROW']", ", "], OWN, "', '"),
    cells("a matrix in Java", ["char[][] b = {\nROWS\n};", "  {'ROW'}", ",\n"], OWN, "','"),
    cells("deepToString", ["[ROWS]", "[ROW]", ", "], OWN, ", "),
    cells("tabs", LINES, OWN, "\t"),
    cells("commas", LINES, OWN, ","),
    cells("quoted CSV", ["ROWS", "\"ROW\"", "\r\n"], OWN, "\",\""),
    cells("Markdown", ["ROWS", "| ROW |", "\n"], OWN, " | "),
    cells("HTML", ["<table>ROWS</table>", "<tr><td>ROW</td></tr>", "\n"], OWN, "</td><td>"),
    cells("a spreadsheet", ["ROWS\r\n", "ROW", "\r\n"], EMPTY_FLOOR, "\t"),
    cells("CSV, empty floor", LINES, EMPTY_FLOOR, ","),
    cells("semicolons, empty floor", LINES, EMPTY_FLOOR, ";"),
    cells("quoted CSV, empty floor", ["ROWS", "\"ROW\"", "\n"], EMPTY_FLOOR, "\",\""),
    cells("Markdown, empty floor", ["ROWS", "| ROW |", "\n"], EMPTY_FLOOR, " | "),
    cells("HTML, empty floor", ["<table>ROWS</table>", "<tr><td>ROW</td></tr>", "\n"], EMPTY_FLOOR, "</td><td>"),
    cells("hashes", LINES, HASHES, ""),
    cells("hashes in a list", ["[ROWS]", "\"ROW\"", ", "], HASHES, ""),
    cells("hashes with spaces", LINES, HASHES, " "),
    cells("ice", LINES, ICE, ""),
    cells("ice on one line", ["ROWS", "ROW", " "], ICE, ""),
    cells("ice with spaces", LINES, ICE, " "),
    cells("ice in Java", ["String[] pond = {\nROWS\n};", "    \"ROW\"", ",\n"], ICE, ""),
    leetcode("LeetCode", "maze = [ROWS], start = [START], destination = [GOAL]", ["[ROW]", ",", ","]),
    leetcode("LeetCode's test", "[ROWS]\n[START]\n[GOAL]", ["[ROW]", ",", ","]),
    leetcode("LeetCode's digits", "ROWS\n\nstart = (START)\ndestination = (GOAL)", ["ROW", "\n", " "]),
    leetcode("LeetCode in Java", "int[][] maze = {\nROWS\n};\nint[] ball = {START};\nint[] hole = {GOAL};", ["  {ROW}", ",\n", ", "]),
    Way { name: "Kattis", form: Form::Kattis },
    Way { name: "a saved file", form: Form::File },
    Way { name: "a link", form: Form::Link },
];

impl Way {
    /// As much of the board as this way can hold.
    pub fn keep(&self, board: &Board) -> Board {
        let plain = Board::from_rows(&board.rows()).unwrap();
        // `#R.` over `#.G` is a comment, so that board cannot be written with hashes.
        let has_hashes = matches!(self.form, Form::Rows { cells: Cells(HASHES, _), .. });
        if has_hashes && plain.rows().iter().all(|row| row.rfind('D') == Some(0)) {
            let rows: Vec<_> = plain.rows().iter().map(|row| row.replace('D', ".")).collect();
            return self.keep(&Board::from_rows(&rows).unwrap());
        }
        let goal_stops = Rules { goal_stops: true, ..Rules::default() };
        match &self.form {
            Form::Rows { cells: Cells(ICE, _), .. } => plain.with_rules(goal_stops),
            Form::Leetcode { whole, .. } if whole.contains("hole") => plain.with_rules(goal_stops),
            Form::Rows { .. } | Form::Leetcode { .. } => plain,
            Form::Kattis => {
                let helpers = board.helpers().iter().filter(|&&helper| helper != board.goal());
                plain.with_helpers(helpers.copied()).unwrap()
            }
            Form::File | Form::Link => board.clone(),
        }
    }

    /// The board's text with other cells in its first or last row. None if this way has no rows.
    pub fn write_with_end_row(
        &self,
        board: &Board,
        is_last: bool,
        cells: Vec<String>,
    ) -> Option<String> {
        let Form::Rows { whole, row, between, cells: symbols } = &self.form else { return None };
        let mut rows = written_rows(&self.keep(board), row, symbols);
        let number = if is_last { rows.len() - 1 } else { 0 };
        rows[number] =
            row.replace("NUMBER", &number.to_string()).replace("ROW", &cells.join(symbols.1));
        Some(whole.replace("ROWS", &rows.join(between)))
    }

    pub fn write(&self, board: &Board) -> String {
        let board = &self.keep(board);
        match &self.form {
            Form::Rows { whole, row, between, cells } => {
                whole.replace("ROWS", &written_rows(board, row, cells).join(between))
            }
            Form::Leetcode { whole, row, between, cells } => {
                let rows = written_rows(board, row, &Cells(["0", "1", "0", "0"], cells));
                let [start, goal] = [board.robot(), board.goal()]
                    .map(|cell| format!("{},{}", cell.row, cell.column));
                whole
                    .replace("ROWS", &rows.join(between))
                    .replace("START", &start)
                    .replace("GOAL", &goal)
            }
            Form::Kattis => {
                let mut rows = written_rows(board, "ROW", &Cells([".", "W", "1", "X"], ""));
                for (helper, number) in board.helpers().iter().zip(["2", "3", "4"]) {
                    let column = usize::from(helper.column);
                    rows[usize::from(helper.row)].replace_range(column..=column, number);
                }
                let robots = board.robots().count();
                format!("{robots} {} {} 10\n{}", board.width(), board.height(), rows.join("\n"))
            }
            Form::File => saved_file::write(&board.clone().into(), false),
            Form::Link => format!("https://example.com/#board={}&tab=search", encode(board)),
        }
    }
}

fn written_rows(board: &Board, pattern: &str, Cells(symbols, between): &Cells) -> Vec<String> {
    let write = |(number, row): (usize, &String)| {
        let cells: Vec<_> = row.chars().map(|cell| symbols[".DRG".find(cell).unwrap()]).collect();
        pattern.replace("NUMBER", &number.to_string()).replace("ROW", &cells.join(between))
    };
    board.rows().iter().enumerate().map(write).collect()
}
