//! Reads a group of rows as a board, and judges whether it was meant as one.

use super::rows::Row;
use super::words::{follows_word, is_mark, pieces_in};
use crate::board::Board;
use crate::error::{Error, Fault};

pub(super) struct Found {
    /// Where its first row is in the text.
    pub start: usize,
    pub board: Result<Board, Error>,
    /// False for a scrap that may be code or prose, whose fault matters only if nothing else is found.
    pub is_meant: bool,
}

pub(super) fn read(text: &str, rows: &[Row]) -> Found {
    let cells = cells_of(text, rows);
    let board = match commented_among_live(rows) {
        Some(row) => Err(Fault::CommentedRow.in_row(row)),
        None => Board::from_rows(&cells),
    };
    let all = cells.concat();
    let is_meant = if rows.len() > 1 && rows.iter().any(|row| row.width > 1) {
        // Code that mentions R and G a few times makes faulty blocks with hardly a dot in them.
        board.is_ok() || (all.contains(['D', 'R', 'G']) && all.matches('.').nth(1).is_some())
    } else {
        pieces_in(&all).are_complete() && stands_out(text, rows, &all)
    };
    let is_scrap = !is_meant && all.len() < 4;
    Found {
        start: rows[0].span.start,
        board: if is_scrap { Err(Fault::NoBoard.into()) } else { board },
        is_meant,
    }
}

fn cells_of(text: &str, rows: &[Row]) -> Vec<String> {
    let mut cells: Vec<_> = rows.iter().map(|row| row.cells(text)).collect();
    let is_nested =
        || before_list(text, &rows[0]).is_some_and(|outer| outer.trim_end().ends_with(['[', '{']));
    if rows.len() == 1 && rows[0].is_quoted && rows[0].is_spelled && !is_nested() {
        // Not a row of cells after all, but rows of one cell each.
        return cells[0].chars().map(String::from).collect();
    }
    // A mark in front of every row is a comment or a list, unless it also ends one, as a border does.
    let marks = cells[0][..cells[0].len() - cells[0].trim_start_matches(is_mark).len()].to_owned();
    if cells.iter().all(|row| row.starts_with(&marks) && !row.ends_with(is_mark)) {
        cells.iter_mut().for_each(|row| drop(row.drain(..marks.len())));
    }
    cells
}

/// The text before the bracket, if `row` opens a list of strings.
fn before_list<'a>(text: &'a str, row: &Row) -> Option<&'a str> {
    let before = text[..row.span.start].trim_end_matches(['"', ' ', '\t', '\n']);
    before.strip_suffix(['[', '{', '(']).filter(|_| row.is_quoted)
}

/// Whether a single row or column is a board, rather than a legend or a test such as `in ('R', 'G')`.
fn stands_out(text: &str, rows: &[Row], cells: &str) -> bool {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let is_listed = before_list(text, first).is_some_and(|before| !follows_word(before));
    let is_plain_row =
        rows.len() == 1 && !first.is_spelled && first.width > 2 && cells.contains('.');
    let ends_line =
        rest_of_line(text, last.span.end).trim_matches([' ', '\t', '"', ']', '|']).is_empty();
    is_listed || is_plain_row || (first.leads_line && ends_line)
}

/// The next few characters of the line: enough to tell whether it goes on.
fn rest_of_line(text: &str, from: usize) -> &str {
    let end = text[from..].char_indices().take(16).take_while(|&(_, c)| c != '\n').last();
    &text[from..from + end.map_or(0, |(at, c)| at + c.len_utf8())]
}

/// The compiler would skip such a row, and the eye would not.
fn commented_among_live(rows: &[Row]) -> Option<usize> {
    // A copy that starts in the middle of a comment lacks the first mark.
    let has_live = rows.iter().skip(1).any(|row| !row.is_commented);
    rows.iter().position(|row| row.is_quoted && row.is_commented).filter(|_| has_live)
}
