//! What every reader hands back.

use std::ops::Range;

use super::content::Content;
use crate::error::Error;

/// How a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Notation {
    /// Rows of `.DRG`, a saved file or a link.
    Own,
    /// `#` for an obstacle.
    Hashes,
    /// `S` for the start, `F` for the finish and `0` for a rock. The goal stops the robot.
    Ice,
    /// LeetCode 490 and 505.
    LeetcodeMaze,
    /// LeetCode 499. The goal stops the robot.
    LeetcodeHole,
    /// Kattis's `ricochetrobots`, which is also UVa 12881.
    Kattis,
    /// An ID or a dump. The robot must turn.
    DriftingDroids,
}

/// A part of the text that was meant as a board, sound or not.
pub(crate) struct Found {
    pub span: Range<usize>,
    /// Where each row is, if the board is written as rows among other things.
    pub rows: Vec<Range<usize>>,
    pub board: Result<Content, Error>,
    pub notation: Notation,
    /// Whether the empty cells of a table were taken as floor.
    pub has_empty_floor: bool,
    /// Whether it came with its answer hidden, for someone to play.
    pub is_puzzle: bool,
    /// The most moves that the judge allows, where the text says.
    pub move_limit: Option<usize>,
}

/// Takes each find from a reader, in order. Its error ends the reading.
pub(super) type Keep<'a> = &'a mut dyn FnMut(Found) -> Result<(), Error>;

impl Found {
    pub fn new(
        span: Range<usize>,
        board: Result<impl Into<Content>, Error>,
        notation: Notation,
    ) -> Self {
        Self {
            span,
            rows: Vec::new(),
            board: board.map(Into::into),
            notation,
            has_empty_floor: false,
            is_puzzle: false,
            move_limit: None,
        }
    }

    /// The same, in a text that has `offset` more bytes before it.
    pub fn shifted(mut self, offset: usize) -> Self {
        for span in self.rows.iter_mut().chain([&mut self.span]) {
            *span = span.start + offset..span.end + offset;
        }
        self
    }
}

/// Where `part`, a slice of `text`, lies in it.
pub(super) fn span_of(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Turns the spans, which are in order, into spaces. Everything else keeps its place, and the next
/// reader sees only what is left.
pub(super) fn blank(text: &str, spans: &[Range<usize>]) -> String {
    let mut left = String::with_capacity(text.len());
    for span in spans {
        let start = span.start.max(left.len());
        left.push_str(&text[left.len()..start]);
        let taken = text.get(start..span.end).unwrap_or_default();
        for byte in taken.bytes() {
            left.push(if byte == b'\n' { '\n' } else { ' ' });
        }
    }
    left.push_str(&text[left.len()..]);
    left
}
