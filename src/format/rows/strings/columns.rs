//! Finds the rows that are not one to a string: `["R", ".", "G"]` is a column, and `"R.D ..G"` is two
//! rows. `[["R", ".", "G"]]` is one row, spelled cell by cell.

use crate::format::found::span_of;
use crate::format::rows::legend::has_both_pieces;
use crate::format::rows::marks::{is_separator, opens_inner_list, width};
use crate::format::rows::row::{Gap, Row};
use crate::format::scan::Scan;
use crate::limits::MAX_SIDE;

/// Takes apart each row that has no other rows with it, and is several itself.
pub(super) fn with_columns(text: &str, rows: Vec<Row>) -> Vec<Row> {
    let (mut result, mut follows_row) = (Vec::new(), false);
    let mut rows = rows.into_iter().peekable();
    while let Some(row) = rows.next() {
        let precedes_row = rows.peek().is_some_and(|next| is_one_matrix(&row, next));
        match parts(text, &row).filter(|_| !follows_row && !precedes_row) {
            Some(parts) => result.extend(taken_apart(text, &row, parts)),
            None => result.push(row),
        }
        follows_row = precedes_row;
    }
    result
}

/// `f('R', 'G')` over `f('.', '.')` is a matrix. `f(["R", "G"])` over `f(["G", "R"])` is two columns.
fn is_one_matrix(row: &Row, next: &Row) -> bool {
    let are_boards = has_both_pieces(&row.cells) && has_both_pieces(&next.cells);
    next.gap == Gap::Next || (next.gap < Gap::Interrupted && !are_boards)
}

/// The text of each row that it would be taken apart into.
fn parts<'a>(text: &'a str, row: &Row) -> Option<Vec<&'a str>> {
    let (before, source) = (&text[..row.span.start - 1], &text[row.span.clone()]);
    // One more than a board may have is enough to refuse it.
    let most = MAX_SIDE + 1;
    if row.is_spelled {
        // A row for each string, or for each line if the list has several.
        let parts = if source.has("\n") {
            source.split('\n').take(most).collect()
        } else {
            source.split('"').step_by(2).take(most).collect()
        };
        return (!opens_inner_list(before)).then_some(parts);
    }
    // `["R. .G"]` is one row with a slip, and so is `"R.G ."`.
    let words = source.words(is_separator);
    let is_even =
        words.clone().all(|word| word.len() > 1 && word.len() == source.until(is_separator).len());
    (is_even && has_both_pieces(source) && !before.ends("[{")).then(|| words.take(most).collect())
}

fn taken_apart(text: &str, row: &Row, parts: Vec<&str>) -> Vec<Row> {
    let as_row = |(number, part): (usize, &str)| {
        let cells = part.without(is_separator);
        let gap = if number == 0 { row.gap } else { Gap::Next };
        Row {
            span: span_of(text, part),
            is_spelled: row.is_spelled && width(&cells) > 1,
            cells,
            gap,
            ..*row
        }
    };
    parts.into_iter().enumerate().map(as_row).collect()
}
