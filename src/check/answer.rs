//! What a solution does with one board.

use super::Mistake;
use crate::board::Board;

/// Any solution should answer at once on a board whose sides are no longer than this.
pub(crate) const SMALL_SIDE: usize = 7;
/// Up to this side a board is ordinary, and a solution that cannot finish it is too slow. The larger
/// questions are harsh: they are built to be as hard as the judge's limits allow.
pub(crate) const ORDINARY_SIDE: usize = 30;

/// What came of giving a solution one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// It returned this number: the fewest moves, or -1 for no route.
    Moves(i32),
    /// It returned something that is no whole number.
    WrongType,
    /// It stopped with an error.
    Crashed,
    /// It ran out of stack.
    TooDeep,
    /// It ran out of memory.
    OutOfMemory,
    /// It was stopped for taking too long.
    TimedOut,
}

impl From<i32> for Answer {
    fn from(moves: i32) -> Self {
        Self::Moves(moves)
    }
}

impl Answer {
    /// Whether time or memory ran out, so that what it would have answered is not known.
    pub(crate) fn is_unfinished(self) -> bool {
        matches!(self, Self::OutOfMemory | Self::TimedOut)
    }
}

/// A board to give to a solution.
#[derive(Clone)]
pub(crate) struct Question {
    pub board: Board,
    pub expected: i32,
    /// A slow search that cannot finish this board, though other slow searches can.
    pub defeats: Option<Mistake>,
}

/// The fewest moves or -1. `plain_answer` gives the same, but calling it would add 1 kB to the page,
/// which has no other use for it.
pub(super) fn right_answer(board: &Board) -> i32 {
    let moves = crate::solve(board).ok().and_then(|outcome| outcome.moves());
    moves.map_or(-1, |moves| moves as i32)
}

impl Question {
    pub fn new(board: Board) -> Self {
        Self { expected: right_answer(&board), board, defeats: None }
    }

    pub fn is_small(&self) -> bool {
        self.board.height().max(self.board.width()) <= SMALL_SIDE
    }

    pub fn is_harsh(&self) -> bool {
        self.board.height().max(self.board.width()) > ORDINARY_SIDE
    }

    pub fn area(&self) -> usize {
        self.board.size().area()
    }
}

/// A question, and the solution's answer to it.
pub(crate) struct Trial {
    pub question: Question,
    pub got: Answer,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.got == Answer::Moves(self.question.expected)
    }

    /// Whether the solution came to an end, but not to the right answer.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && !self.got.is_unfinished()
    }

    /// Whether it is unfinished on a board that a right solution may well find hard.
    pub fn is_only_slow(&self) -> bool {
        self.got.is_unfinished() && self.question.is_harsh()
    }
}
