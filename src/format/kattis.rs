//! The input of Kattis's `ricochetrobots` and UVa 12881.
//!
//! ```text
//! 2 4 2 10      robots, width, height, and the most moves allowed
//! .W.X          W is an obstacle, and X the goal
//! 1.2.          robot 1 must reach it
//! ```

use super::found::{Found, Keep, Notation, span_of};
use super::legend::translated;
use super::marks::without_comment_marks;
use super::rows::is_about;
use super::scan::{BLANK, Class, DIGITS, Scan};
use crate::board::{Board, Cell};
use crate::error::{Error, ErrorKind};

const SYMBOLS: &str = ".WX1234";
const SEPARATORS: &str = " \t\",[]";
const MAX_ROBOTS: usize = 4;

struct Header {
    robots: usize,
    width: usize,
    height: usize,
    move_limit: usize,
}

pub(super) fn find(text: &str, keep: Keep) -> Result<(), Error> {
    let lines = text.split('\n').map(|line| without_comment_marks(line).without_ends(SEPARATORS));
    let mut parts = Vec::new();
    for line in lines.filter(|line| !line.is_empty()) {
        match header(line) {
            // A chat or a search box may have put the rows on the same line.
            Some((_, rows)) => {
                parts.push(line[..line.len() - rows.len()].without_end(SEPARATORS));
                parts.extend(rows.words(SEPARATORS));
            }
            None => parts.push(line),
        }
    }
    let mut rest = &parts[..];
    while let Some(first_line) = rest.split_off_first() {
        let Some((header, _)) = header(first_line) else { continue };
        let is_row = |line: &&&str| {
            is_sound(line, header.width) || is_about(line.chars().count(), header.width)
        };
        let rows;
        (rows, rest) = rest.split_at(rest.iter().take_while(is_row).count());
        // Four numbers may stand above other rows too.
        if is_kattis(rows) {
            let span = span_of(text, first_line).start..span_of(text, rows[rows.len() - 1]).end;
            let found = Found::new(span, board(&header, rows), Notation::Kattis);
            keep(Found { move_limit: Some(header.move_limit), ..found })?;
        }
    }
    Ok(())
}

/// Four numbers, perhaps after a label: `Input: 2 5 4 10`. Also gives the rest of the line.
fn header(line: &str) -> Option<(Header, &str)> {
    if !line.has(DIGITS) {
        return None;
    }
    let mut rest = line.since(":=(").without_start(SEPARATORS);
    let mut number = || {
        let digits;
        (digits, rest) = rest.split_at(rest.until(SEPARATORS).len());
        rest = rest.without_start(BLANK);
        digits.number()
    };
    let (robots, width, height, move_limit) = (number()?, number()?, number()?, number()?);
    (1..=MAX_ROBOTS)
        .contains(&robots)
        .then_some((Header { robots, width, height, move_limit }, rest))
}

/// Only symbols. Digits alone are a row only at the full width: a `3` under the rows is the answer.
fn is_sound(line: &str, width: usize) -> bool {
    line.is_all(|c| SYMBOLS.holds(c)) && (line.len() == width || line.has(".WX"))
}

fn is_kattis(rows: &[&str]) -> bool {
    let has = |symbols: &str| rows.iter().any(|row| row.has(symbols));
    has("XW") && !(has("R") && has("G"))
}

fn board(header: &Header, rows: &[&str]) -> Result<Board, Error> {
    let ours = |symbol| match symbol {
        '.' | '2'..='4' => Some('.'),
        'W' => Some('D'),
        'X' => Some('G'),
        '1' => Some('R'),
        _ => None,
    };
    let board = Board::from_rows(&translated(rows, &ours)?)?;
    let mut helpers = Vec::new();
    for helper in *b"234" {
        for (row, symbols) in rows.iter().enumerate() {
            let columns = (0..symbols.len()).filter(|&column| symbols.as_bytes()[column] == helper);
            helpers.extend(columns.map(|column| Cell::new(row as u16, column as u16)));
        }
    }
    let board = board.with_helpers(helpers)?;
    let counted = (board.robots().count(), board.width(), board.height());
    let cells = rows.concat();
    let repeats_robot = "234".chars().any(|robot| cells.count(robot) > 1);
    if counted == (header.robots, header.width, header.height) && !repeats_robot {
        Ok(board)
    } else {
        Err(ErrorKind::WrongHeader.into())
    }
}
