//! Rows that are strings in a program, in any language: `["R.D", "..G"]`, `add("R.D")`, or cell
//! by cell, `['R', '.', 'D']`.

mod between;
mod columns;

use super::likeness::{is_symbol, is_title, looks_like_row};
use super::marks::{OPENING, is_comment, is_separator};
use super::push_row;
use super::row::{Gap, Layout, Row, settle};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::scan::{BLANK, Scan};

pub(super) fn rows(text: &str) -> Result<Vec<Row>, ErrorKind> {
    let candidate = |row: Row| {
        // In `['R', '', 'G']`, the empty cell is a slip to be named.
        let cells = if row.is_spelled { &row.cells.without(" ") } else { &row.cells };
        let is_sure = looks_like_row(cells);
        // In `// the "last" one`, the string is no row at all.
        (is_sure || !row.is_commented || cells.is_all(is_symbol)).then_some((row, is_sure))
    };
    let candidates = strings(text)?.into_iter().filter_map(candidate).collect();
    let rows = settle(candidates, &|row, next| between::gap(text, row, next), &belongs);
    Ok(columns::with_columns(text, rows))
}

/// Whatever is listed with rows is a row: `["R.G", "oops"]`, `add("D.,")`. Not so `print("Done:")`.
fn belongs(known: &Row, doubtful: &Row, gap: Gap) -> bool {
    let is_sentence = doubtful.cells.has(" :")
        && (is_title(&doubtful.cells) || doubtful.width().abs_diff(known.width()) > 1);
    gap == Gap::Next || (gap < Gap::Interrupted && !is_sentence)
}

/// Every string in the text. A run of strings of one character is one row.
pub(super) fn strings(text: &str) -> Result<Vec<Row>, ErrorKind> {
    let mut rows: Vec<Row> = Vec::new();
    for line in text.split('\n') {
        let is_commented = is_comment(line);
        for string in strings_in(line) {
            let cells = if string.without_ends(BLANK).is_empty() {
                string
            } else {
                string.without_ends(BLANK)
            };
            let span = span_of(text, string);
            let row = Row {
                span,
                cells: cells.into(),
                is_commented,
                layout: Layout::Strings,
                ..Row::default()
            };
            match rows.last_mut() {
                Some(last) if is_next_cell(text, last, &row) => add_cell(last, &row),
                _ => push_row(&mut rows, row)?,
            }
        }
    }
    Ok(rows)
}

/// A long row of cells may run over several lines, but then it has commas.
fn is_next_cell(text: &str, row: &Row, cell: &Row) -> bool {
    let between = &text[row.span.end..cell.span.start];
    cell.width() <= 1
        && (row.is_spelled || row.width() <= 1)
        && between.is_all(|c| c != '/' && (is_separator(c) || c == '\n'))
        && (between.has(",") || !between.has("\n"))
}

/// An empty cell keeps its place, as a space.
fn add_cell(row: &mut Row, cell: &Row) {
    if row.cells.is_empty() {
        row.cells.push(' ');
    }
    row.cells.push(cell.cells.chars().next().unwrap_or(' '));
    (row.span.end, row.is_spelled) = (cell.span.end, true);
}

/// The strings of a line, without their keys, and without those in a remark after one of them.
fn strings_in(line: &str) -> impl Iterator<Item = &str> {
    let (mut rest, mut has_string) = (line, false);
    std::iter::from_fn(move || {
        loop {
            let (code, quoted) = rest.split_once("\"")?;
            let has_remark = code.contains("//")
                || code.contains(" #")
                || code.rsplit_once("/*").is_some_and(|(_, inside)| !inside.contains("*/"));
            let (string, after) =
                quoted.split_once("\"").filter(|_| !(has_string && has_remark))?;
            // In `"["R.G", "..."]"`, the outer quote holds a whole list.
            if string.without_end(BLANK).ends(OPENING) && !string.begins(".DRG") {
                rest = &rest[code.len() + 1 + string.len()..];
                continue;
            }
            (rest, has_string) = (after, true);
            if !after.starts_with(':') {
                return Some(string);
            }
        }
    })
}
