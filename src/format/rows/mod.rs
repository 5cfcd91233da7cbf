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
mod run;
mod stray;
mod table;
mod words;
mod wrapping;

pub(super) use item::{is_about, width};
pub(super) use run::{Layout, Run};

use super::found::{Found, Keep, blank, span_of};
use super::legend;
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

/// Hands over each board, sound or not. Returns what is wrong with the first run that was passed
/// over, which is the best answer if the text has nothing else.
pub(super) fn find(text: &str, keep: Keep) -> Result<Option<Error>, Error> {
    let whole = span_of(text, text.trim());
    let (mut left, mut doubt) = (text.to_owned(), None);
    let mut boards: Vec<(Run, Found)> = Vec::new();
    for finder in FINDERS {
        let mut taken = Vec::new();
        for run in finder(&left, legend::is_row) {
            let is_whole_text = run.span.start <= whole.start && whole.end <= run.span.end;
            let Some(found) = run.read().filter(|_| is_whole_text || !run.must_stand_alone) else {
                continue;
            };
            if found.board.is_err() && !run.is_surely_a_board() {
                doubt = doubt.or(found.board.err());
                continue;
            }
            if boards.len() == MAX_BOARDS {
                return Err(ErrorKind::TooManyBoards.into());
            }
            taken.push(run.span.clone());
            let place = boards.partition_point(|(other, _)| other.span.start < run.span.start);
            boards.insert(place, (run, found));
        }
        left = blank(&left, &taken);
    }

    let (mut boards, mut start) = (boards.into_iter().peekable(), 0);
    while let Some((run, mut found)) = boards.next() {
        // Two faulty runs may be the halves of one board.
        let end = match boards.peek() {
            Some((next, other)) if found.board.is_err() && other.board.is_err() => next.span.end,
            Some((next, _)) => next.span.start,
            None => text.len(),
        };
        found.board = run.check_layout().and(stray::check(text, &run, start..end)).and(found.board);
        start = run.span.end;
        keep(found)?;
    }
    Ok(doubt)
}
