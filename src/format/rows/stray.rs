//! A typo between two rows cuts a run short, and the rest would be a smaller board that looks
//! right. So a board is refused if something like one of its rows is left over close to it.

use std::ops::Range;

use super::item::width;
use super::run::{Layout, Run};
use crate::error::{Error, ErrorKind};
use crate::format::marks::{BRACKETS, PUNCTUATION};
use crate::format::scan::Scan;

/// Looks between the rows, and at two lines of text on either side, as far as `room` reaches.
/// `symbols` are those that another row could be made of.
pub(in crate::format) fn check_for_stray_rows(
    text: &str,
    run: &Run,
    symbols: &str,
    room: Range<usize>,
) -> Result<(), Error> {
    run.check_layout()?;
    let rows = run.cells();
    // A column is written as one row would be.
    let length = if width(rows[0]) == 1 { rows.len() } else { width(rows[0]) };
    let floor_may_be_empty = run.has_empty_floor || !run.has(".") || rows.len() == 1;
    let cells_in = |text: &str| text.without(PUNCTUATION).without(BRACKETS);
    // As many symbols together as a row has are a row.
    let has_row =
        |text: &str| cells_in(text).words(|c| !symbols.has(c)).any(|cells| cells.len() >= length);
    // Outside code, so is a line of nothing but symbols, or of nearly a row of them and one typo.
    let is_row = |line: &str| {
        let cells = cells_in(line);
        let most_typos = usize::from(floor_may_be_empty || width(&cells) + 1 >= length);
        let has_cells = cells.has(symbols) || (floor_may_be_empty && line.has("\t,;|"));
        run.layout != Layout::Code && has_cells && cells.count(|c| !symbols.has(c)) <= most_typos
    };
    let margin = text[run.span.start..run.rows[0].span.start].since("\n").len();
    let holds_row =
        |line: &str| has_row(line) || is_row(line) || line.get(margin..).is_some_and(is_row);

    let part = |span: Range<usize>| text.get(span).unwrap_or_default();
    let check_side = |lines: &mut dyn Iterator<Item = &str>, row: usize| {
        // The rest of the run's own line comes first.
        let near = lines.enumerate().filter(|&(distance, line)| distance == 0 || !line.is_all(" "));
        match near.take(3).find(|(_, line)| holds_row(line)) {
            Some((0 | 1, _)) => Err(ErrorKind::StrayRow.in_row(row)),
            Some(_) => Err(ErrorKind::InterruptedBoard.in_row(row.max(1))),
            None => Ok(()),
        }
    };
    check_side(&mut part(room.start..run.span.start).rsplit('\n'), 0)?;
    let mut start = run.span.start;
    for (number, row) in run.rows.iter().enumerate() {
        if has_row(part(start..row.span.start)) {
            return Err(ErrorKind::StrayRow.in_row(number));
        }
        start = row.span.end;
    }
    check_side(&mut part(run.span.end..room.end).split('\n'), rows.len())
}
