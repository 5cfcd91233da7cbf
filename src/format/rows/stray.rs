//! A typo between two rows cuts a run short, and the rest would be a smaller board that looks
//! right. So a board is refused if something like one of its rows is left over close to it.

use super::legend;
use super::run::{Layout, Run, is_about};
use crate::error::{Error, ErrorKind};
use crate::format::marks::{BRACKETS, is_letter};
use crate::format::scan::Scan;

/// Looks between the rows, and at two lines of the text `before` and `after` the run.
pub(super) fn check(text: &str, run: &Run, before: &str, after: &str) -> Result<(), Error> {
    // A row with a robot or a goal would not be missing from a sound board.
    let (width, symbols) = (run.width(), legend::floor_and_obstacles(&run.cells()));
    let holds_row = |line: &str| holds_row(line, run.layout, width, symbols);
    let check_side = |lines: &mut dyn Iterator<Item = &str>, row: usize| {
        let rest_of_line = lines.next().unwrap_or_default();
        let mut others = lines.filter(|line| !line.is_all(" "));
        let [first, second] = [(); 2].map(|()| others.next().unwrap_or_default());
        if holds_row(rest_of_line)
            || holds_row(first)
            || holds_row(&[first, second].concat()) && first.is_all(symbols)
        {
            Err(ErrorKind::StrayRow.in_row(row))
        } else if holds_row(second) {
            Err(ErrorKind::InterruptedBoard.in_row(row))
        } else {
            Ok(())
        }
    };
    check_side(&mut before.rsplit('\n'), 0)?;
    check_side(&mut after.split('\n'), run.rows.len())?;
    let is_table = matches!(run.layout, Layout::Table(_));
    let mut gaps = run.rows.windows(2).map(|rows| &text[rows[0].span.end..rows[1].span.start]);
    match gaps.position(|gap| !is_table && holds_row(gap)) {
        Some(row) => Err(ErrorKind::CommentedRow.in_row(row + 1)),
        None => Ok(()),
    }
}

/// Whether the line has about `width` of `symbols` together, or nothing else.
fn holds_row(line: &str, layout: Layout, width: usize, symbols: &str) -> bool {
    let without_delimiters = line.without(" \t\",;|/");
    let cells = without_delimiters.without(BRACKETS);
    let is_nothing_else = cells.is_all(symbols)
        && match layout {
            Layout::Table(delimiter) if line.without_ends(" ").has(delimiter) => true,
            Layout::List => false,
            _ => !cells.is_empty() && cells != "...",
        };
    let has_words = line.has(|c| is_letter(c) && !symbols.has(c));
    let is_row = |cells: &str| match layout {
        // What looks like a column may be one row of a matrix.
        _ if width == 1 => cells.len() > 1 && cells != "...",
        // A list's brackets vouch for it, and sentences end in dots. So these need a whole row.
        Layout::List => [cells, cells.without_start("#")].iter().any(|it| it.len() == width),
        _ if has_words => (width..=width + 1).contains(&cells.len()),
        _ => is_about(cells.len(), width),
    };
    is_nothing_else
        || [line, &without_delimiters, &cells]
            .iter()
            .any(|it| it.words(|c| !symbols.has(c)).any(is_row))
}
