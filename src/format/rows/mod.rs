//! Boards that are written as rows of symbols, in no fixed form.
//!
//! Three finders each know one layout: [`table`], [`strings`] and [`lines`]. They keep a mistyped
//! row among the others, because leaving it out would give a smaller board that looks right.
//! Then [`blocks`] parts the rows into boards, [`legend`] reads their symbols, [`scraps`] tells
//! boards from bits of code, and [`beside`] refuses a board if a row is left over next to it.

mod beside;
mod blocks;
mod legend;
mod likeness;
mod lines;
mod marks;
mod rectangle;
mod row;
mod scraps;
mod strings;
mod table;

pub(super) use legend::translated;
pub(super) use likeness::could_be_row;
pub(super) use marks::{
    BRACKETS, CLOSING, OPENING, is_letter, opens_inner_list, without_comment_marks,
    without_comments,
};
pub(crate) use rectangle::any_rectangle;

use std::ops::Range;

use super::found::{Keep, blank};
use crate::error::{Error, ErrorKind};
use crate::limits::{MAX_BOARDS, MAX_ROWS};
use row::Row;

type Finder = fn(&str) -> Result<Vec<Row>, ErrorKind>;

/// Returns why the first scrap that was passed over is no board.
pub(super) fn find(text: &str, keep: Keep) -> Result<Option<Error>, Error> {
    let mut left = text.to_owned();
    let mut layouts = Vec::new();
    for finder in [table::rows as Finder, strings::rows, lines::rows] {
        let rows = finder(&left)?;
        left = blank(&left, &spans(&rows));
        layouts.push(rows);
    }
    let mut blocks = Vec::new();
    for rows in &layouts {
        blocks = merge(blocks, blocks::split(rows), |block| block.span().start);
    }

    let (mut boards, mut claimed, mut doubt) = (Vec::new(), Vec::new(), None);
    for block in &blocks {
        let found = block.read();
        if scraps::is_meant(text, block, found.board.is_ok()) {
            boards.push((block, found));
            claimed.append(&mut spans(block.rows));
        } else if block.area() >= scraps::LEAST_NAMED {
            doubt = doubt.or(found.board.err());
        }
        if boards.len() > MAX_BOARDS {
            return Err(ErrorKind::TooManyBoards.into());
        }
    }

    let unclaimed = blank(text, &claimed);
    for (block, found) in &mut boards {
        if found.board.is_ok()
            && let Some(error) = beside::fault(&unclaimed, block)
        {
            found.board = Err(error);
        }
    }
    boards.into_iter().try_for_each(|(_, found)| keep(found))?;
    Ok(doubt)
}

fn spans(rows: &[Row]) -> Vec<Range<usize>> {
    rows.iter().map(|row| row.span.clone()).collect()
}

/// Both lists are in the order of the text, and so is the result.
fn merge<T>(first: Vec<T>, second: Vec<T>, place: fn(&T) -> usize) -> Vec<T> {
    let (mut merged, mut second) = (Vec::new(), second.into_iter().peekable());
    for item in first {
        merged.extend(std::iter::from_fn(|| second.next_if(|other| place(other) < place(&item))));
        merged.push(item);
    }
    merged.extend(second);
    merged
}

/// Adds a row, unless there are too many already.
fn push_row<T>(rows: &mut Vec<T>, row: T) -> Result<(), ErrorKind> {
    rows.push(row);
    if rows.len() > MAX_ROWS { Err(ErrorKind::TooManyBoards) } else { Ok(()) }
}
