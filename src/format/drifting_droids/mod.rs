//! Games as DriftingDroids, a desktop solver, writes them: short IDs, and dumps of any board.
//! `docs/board-game.md` gives both layouts.

mod dump;
mod id;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(crate) use id::{WhyNoId, id_of};

use crate::error::Error;
use crate::game::Game;

/// A game in a text: the bytes that it takes up, and what they hold.
type Found = (Range<usize>, Result<Game, Error>);

/// Every ID and dump in `text`, in order. One that is plainly meant but unsound is an error.
pub(crate) fn find(text: &str) -> impl Iterator<Item = Found> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let found = (next..text.len()).find_map(|at| match text.as_bytes()[at] {
            b'!' | b'D' => dump::at(text, at),
            b'+' => id::around(text, next, at),
            _ => None,
        });
        next = found.as_ref().map_or(text.len(), |(range, _)| range.end);
        found
    })
}
