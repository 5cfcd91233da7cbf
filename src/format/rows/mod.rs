//! Boards that are written as rows of symbols, in no fixed form.
//!
//! Asking of each piece of text whether it is a row, a title or code never ends, because there is
//! always another word. So only the layout is asked. The rows of a board are a *run*: items with the
//! same text between them. Whatever stands in a run is a row, however mistyped, and nothing else is.
//! A run that is mostly board symbols is a whole board or an error.

mod code;
mod gap;
mod legend;
mod line;
mod lines;
mod run;
mod stray;
mod symbol_grid;
mod table;
mod words;

pub(super) use legend::translated;
pub(super) use run::is_about;
pub(crate) use symbol_grid::symbol_grid;

use super::found::{Found, Keep, blank};
use crate::error::{Error, ErrorKind};
use crate::limits::MAX_BOARDS;
use run::{IsRow, Run};

/// Finds the runs of one layout, in order.
type Finder = fn(&str, IsRow) -> Vec<Run>;

/// The more a layout says about its cells, the earlier it is tried.
const FINDERS: [Finder; 9] = [
    code::lists_of_cells,
    code::strings,
    |text, is_row| lines::runs(text, Some('|'), is_row),
    |text, is_row| lines::runs(text, Some('\t'), is_row),
    |text, is_row| lines::runs(text, Some(';'), is_row),
    |text, is_row| lines::runs(text, Some(','), is_row),
    |text, is_row| lines::runs(text, Some(' '), is_row),
    |text, is_row| lines::runs(text, None, is_row),
    words::runs,
];

/// Hands over each board, sound or not. Returns what is wrong with the first run that was too
/// slight to be called a faulty board, which is the best answer if the text has nothing else.
pub(super) fn find(text: &str, keep: Keep) -> Result<Option<Error>, Error> {
    let (mut left, mut doubt) = (text.to_owned(), None);
    let mut boards: Vec<(Run, Found)> = Vec::new();
    for finder in FINDERS {
        let mut taken = Vec::new();
        for run in finder(&left, legend::is_row) {
            let Some(found) = run.read() else { continue };
            if found.board.is_ok() || run.rows.len() > 1 {
                taken.push(run.span.clone());
            }
            if found.board.is_ok() || run.has_floor_and_piece() {
                let place = boards.partition_point(|(other, _)| other.span.start < run.span.start);
                boards.insert(place, (run, found));
            } else {
                doubt = doubt.or(found.board.err());
            }
            if boards.len() > MAX_BOARDS {
                return Err(ErrorKind::TooManyBoards.into());
            }
        }
        left = blank(&left, &taken);
    }
    if code::has_too_many_items(&left) {
        return Err(ErrorKind::TooManyBoards.into());
    }

    let (mut boards, mut previous_end) = (boards.into_iter().peekable(), 0);
    while let Some((run, mut found)) = boards.next() {
        let next_start = boards.peek().map_or(text.len(), |(next, _)| next.span.start);
        let [before, after] = [previous_end..run.span.start, run.span.end..next_start]
            .map(|span| text.get(span).unwrap_or_default());
        found.board =
            found.board.and_then(|board| stray::check(text, &run, before, after).map(|()| board));
        // Two runs that each lack a piece are the halves of one board.
        let is_half =
            |run: &Run| run.error.is_none() && !legend::has_both_pieces(&run.cells().concat());
        if boards
            .peek()
            .is_some_and(|(next, _)| is_half(&run) && is_half(next) && next.width() == run.width())
        {
            return Err(ErrorKind::InterruptedBoard.in_row(run.rows.len()));
        }
        previous_end = run.span.end;
        keep(found)?;
    }
    Ok(doubt)
}
