//! Boards that are written as rows of symbols, in no fixed form.
//!
//! Asking of each piece of text whether it is a row, a title or code never ends, because there is
//! always another word. So only the layout is asked. The rows of a board are a *run*: items with the
//! same text between them. Whatever stands in a run is a row, however mistyped, and nothing else is.
//!
//! `docs/reading-boards.md` has a sentence for each rule here. A new rule needs one too.

mod code;
mod item;
mod labels;
mod lines;
mod margins;
mod run;
mod stray;
mod table;
mod words;
mod wrapping;

use std::ops::Range;

pub(super) use item::{is_about, width};
pub(super) use run::{Layout, Run};
pub(super) use stray::check_for_stray_rows;

use super::found::{Found, Keep, blank, span_of};
use super::legend::{self, Legend};
use super::scan::Scan;
use crate::error::{Error, ErrorKind};
use crate::limits::MAX_BOARDS;

/// Whether these cells are a row by their own looks.
type IsRow = fn(&str) -> bool;

/// Each finds the runs of one layout. The more a layout says about its cells, the earlier it is.
pub(super) const FINDERS: [fn(&str, IsRow) -> Vec<Run>; 9] = [
    code::lists,
    code::strings,
    |text, is_row| table::runs(text, '|', is_row),
    |text, is_row| table::runs(text, '\t', is_row),
    |text, is_row| table::runs(text, ';', is_row),
    |text, is_row| table::runs(text, ',', is_row),
    |text, is_row| table::runs(text, ' ', is_row),
    lines::runs,
    words::runs,
];

/// Offers the runs of each layout in turn. What is taken is blanked, so that no later layout sees it.
/// Returns the text that is left.
pub(super) fn take_runs(
    text: &str,
    is_row: IsRow,
    take: &mut dyn FnMut(Run) -> Result<bool, Error>,
) -> Result<String, Error> {
    let mut left = text.to_owned();
    for finder in FINDERS {
        let mut taken = Vec::new();
        for run in finder(&left, is_row) {
            let span = run.span.clone();
            taken.extend(take(run)?.then_some(span));
        }
        left = blank(&left, &taken);
    }
    Ok(left)
}

/// Hands over each board, sound or not. Returns what is wrong with the first run that was passed
/// over, which is the best answer if the text has nothing else.
pub(super) fn find(text: &str, keep: Keep) -> Result<Option<Error>, Error> {
    let whole = span_of(text, text.without_ends(" \t\n[]"));
    let (mut boards, mut doubt): (Vec<(Run, Found)>, _) = (Vec::new(), None);
    take_runs(text, legend::is_row, &mut |run| {
        match run.read().filter(|_| !run.must_stand_alone || stands_alone(text, &whole, &run.span))
        {
            Some(_) if boards.len() > MAX_BOARDS => return Err(ErrorKind::TooManyBoards.into()),
            Some(found) if found.board.is_ok() || run.is_surely_a_board() => {
                let place = boards.partition_point(|(other, _)| other.span.start < run.span.start);
                boards.insert(place, (run, found));
                return Ok(true);
            }
            Some(found) => doubt = doubt.take().or(found.board.err()),
            None => {}
        }
        Ok(false)
    })?;

    let (mut boards, mut start) = (boards.into_iter().peekable(), 0);
    while let Some((run, mut found)) = boards.next() {
        // Unless each has a robot, two runs may be the halves of one board.
        let end = match boards.peek() {
            Some((next, _)) if !(run.has("RrS") && next.has("RrS")) => next.span.end,
            Some((next, _)) => next.span.start,
            None => text.len(),
        };
        let symbols = Legend::symbols_left(&run.cells());
        found.board = check_for_stray_rows(text, &run, &symbols, start..end).and(found.board);
        start = run.span.end;
        keep(found)?;
    }
    Ok(doubt)
}

/// Whether the run is the `whole` text. One of several lines may share the first and last with code.
fn stands_alone(text: &str, whole: &Range<usize>, run: &Range<usize>) -> bool {
    [whole.start..run.start, run.end..whole.end].into_iter().all(|outside| {
        let outside = text.get(outside).unwrap_or_default();
        outside.is_empty() || (text[run.clone()].has("\n") && !outside.has("\n"))
    })
}
