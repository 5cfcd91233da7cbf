//! Rows without quotes: one to a line, as `R.D` or `R . D`, or all on one line, as `R.D ..G`.

mod line;
mod words;

use super::likeness::{could_be_row, is_symbol};
use super::marks::{BRACKETS, CLOSING, is_letter, is_letter_or_digit, is_separator};
use super::push_row;
use super::row::{Gap, NEAR, Row, settle};
use crate::error::ErrorKind;
use crate::format::scan::{Class, Scan};
use line::Line;

pub(super) fn rows(text: &str) -> Result<Vec<Row>, ErrorKind> {
    let mut candidates = Vec::new();
    for line in text.split('\n').map(|line| Line::new(text, line)) {
        let count = candidates.len();
        line.sure_rows(&mut |row| push_row(&mut candidates, (row, true)))?;
        if candidates.len() == count
            && let Some(row) = line.doubtful_row()
        {
            push_row(&mut candidates, (row, false))?;
        }
    }
    Ok(settle(candidates, &|row, next| gap(text, row, next), &|known, doubtful, gap| {
        belongs(text, known, doubtful, gap)
    }))
}

fn belongs(text: &str, known: &Row, doubtful: &Row, gap: Gap) -> bool {
    let is_alike = match (known.is_spelled, doubtful.is_spelled) {
        // `x  D` under `R.D.` has two spaces for cells.
        (false, true) => could_be_row(&text[doubtful.span.clone()], known.width()),
        // `0.05` under `R . D .` is not written as a row. `D,.` under `R .` may be.
        (true, false) if known.width() > 2 => false,
        _ => could_be_row(&doubtful.cells, known.width()),
    };
    // `……` from another encoding has lost its width.
    let is_garbled = doubtful.cells.has(char::REPLACEMENT_CHARACTER)
        && doubtful.cells.is_all(|c| is_symbol(c) || c == char::REPLACEMENT_CHARACTER);
    match gap {
        // A column takes only what stands right under it: `R` over `x`.
        _ if known.width() == 1 => gap == Gap::Next && is_alike && doubtful.indent == known.indent,
        Gap::Next | Gap::Repeated => is_alike || is_garbled,
        Gap::Blank { .. } => is_alike,
        _ => false,
    }
}

fn gap(text: &str, row: &Row, next: &Row) -> Gap {
    let between = &text[row.span.end..next.span.start];
    if between.len() > NEAR + 2 * row.span.len() {
        return Gap::Apart;
    }
    // What follows a row on its line is a remark, and what precedes the next one is its label.
    match between.split('\n').collect::<Vec<_>>()[..] {
        [_remark, label] => gap_to_next_line(row, next, between, label),
        [_remark, ref lines @ .., _label] => gap_over_lines(row, next, between, lines),
        _ => gap_in_line(row, between),
    }
}

fn gap_in_line(row: &Row, between: &str) -> Gap {
    if between.is_all(|c| is_separator(c) || BRACKETS.holds(c) || c == '+') {
        if ends_list(row, between) { Gap::Repeated } else { Gap::Next }
    } else if row.width() > 1 {
        // `R.G or G.R`.
        Gap::Interrupted
    } else {
        Gap::Apart
    }
}

fn gap_to_next_line(row: &Row, next: &Row, between: &str, label: &str) -> Gap {
    let has_label = label.has(is_letter);
    if has_label && row.is_spelled != next.is_spelled {
        // `moves: D R D R` under `R.D.` is about the board.
        Gap::Apart
    } else if has_label || ends_list(row, between) {
        // `row 2: ..G`, or `board 2: G.R`.
        Gap::Repeated
    } else {
        Gap::Next
    }
}

fn gap_over_lines(row: &Row, next: &Row, between: &str, lines: &[&str]) -> Gap {
    let has_ellipsis =
        [row, next].iter().any(|row| row.cells == "...") && row.width().abs_diff(next.width()) > 1;
    if lines.iter().any(|line| line.has(is_letter_or_digit)) {
        row.wordy_gap(next, between)
    } else if has_ellipsis || row.is_spelled != next.is_spelled {
        // `...` or `. D R G`, a little way under a board.
        Gap::Apart
    } else {
        row.blank_gap(next, lines.len())
    }
}

/// True after `[R., .G]`. After `[R, .]`, one bracket is the row's own.
fn ends_list(row: &Row, between: &str) -> bool {
    between.count(CLOSING) > usize::from(row.is_spelled)
}
