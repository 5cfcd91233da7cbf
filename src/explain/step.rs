//! One step of a search, as a replay shows it.

use crate::board::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum StepKind {
    /// A cell leaves the queue.
    Take,
    /// The slide cannot start.
    Blocked,
    /// The slide ends on a cell for the first time.
    New,
    /// The slide ends on a cell that is marked as visited.
    Seen,
    /// The slide ends on a cell in fewer moves than before.
    Better,
    /// The slide ends on a cell in as many moves as before.
    Equal,
    /// The slide ends on a cell in more moves than before.
    Worse,
    /// All the slides from a cell are done, and it leaves the stack.
    Back,
    /// The search accepts a route.
    Goal,
}

impl StepKind {
    /// In the order of their numbers.
    pub const ALL: [Self; 9] = {
        use StepKind::*;
        [Take, Blocked, New, Seen, Better, Equal, Worse, Back, Goal]
    };
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub kind: StepKind,
    pub from: Cell,
    /// The same as `from` in a step that is no slide.
    pub to: Cell,
    pub direction: Option<Direction>,
    /// The moves that led to `to`.
    pub moves: usize,
}
