//! The fewest moves: for one robot, and for several.

mod backward;
mod cut_off;
mod flood;
mod graph;
mod several;
pub(crate) mod single;
mod solver;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub(crate) use backward::NO_ROUTE;
pub(crate) use backward::moves_to;
pub(crate) use flood::Flood;
pub(crate) use graph::Graph;
pub use solver::Solver;

use crate::board::{Board, Lanes, Slide};
use crate::error::Error;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A shortest route. With one robot, the first in the order up, down, left, right.
    Solved(Vec<Slide>),
    /// There is provably no route.
    Unreachable(Reason),
    /// The search was stopped or ran out of memory. Only a board with helpers ends this way.
    /// [`Solver::best`] has the shortest route that it found.
    Limit {
        /// No route is shorter than this.
        at_least: usize,
    },
}

impl Outcome {
    /// The length of the route, if one was found.
    pub fn moves(&self) -> Option<usize> {
        match self {
            Self::Solved(slides) => Some(slides.len()),
            _ => None,
        }
    }
}

/// Why there is no route. With one robot, it is the first of these that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Reason {
    /// No obstacle, wall or edge touches G.
    NoBackstop,
    /// The robot can cross G, but not stop on it.
    PassesOver,
    /// No slide that the robot can make touches G.
    OutOfReach,
    /// No route to G makes the turn that the rules ask for.
    CannotTurn,
    /// With helpers: every position that can be reached was searched.
    Exhausted,
}

/// How far a search with helpers has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No route is shorter than this.
    pub at_least: usize,
    /// The positions held in memory.
    pub positions: usize,
}

/// Limits on a search with helpers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// What its tables and positions may take, in bytes: 256 MB by default.
    pub max_memory: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { max_memory: 256_000_000 }
    }
}

/// The coding problem's own function: the fewest moves, or -1.
///
/// ```
/// let rows = ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."];
/// assert_eq!(ricochet_playground::solution(&rows), Ok(7));
/// ```
pub fn solution(rows: &[impl AsRef<str>]) -> Result<i32, Error> {
    Ok(plain_answer(&Board::from_rows(rows)?))
}

/// The fewest moves or -1, with no route, reason, helpers or rules.
pub(crate) fn plain_answer(board: &Board) -> i32 {
    // Most random boards end here, before their lanes are built.
    if crate::Direction::ALL.iter().all(|&side| board.is_open(board.goal, side)) {
        return -1;
    }
    let lanes = Lanes::new(board);
    if cut_off::is_cut_off(&lanes, board.robot, board.goal) {
        return -1;
    }
    let moves = Flood::new(board.size()).run(&lanes, board.robot, Some(board.goal));
    moves.map_or(-1, |moves| moves as i32)
}

/// Finds a shortest route. Fails only for helpers on a board of over 4,096 cells.
///
/// ```
/// use ricochet_playground::{Board, Outcome, Reason, solve};
///
/// assert_eq!(solve(&Board::from_rows(&["R.", ".G"])?)?.moves(), Some(2));
/// assert_eq!(solve(&Board::from_rows(&["R.G."])?)?, Outcome::Unreachable(Reason::PassesOver));
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn solve(board: &Board) -> Result<Outcome, Error> {
    solve_with(board, Limits::default(), |_| ControlFlow::Continue(()))
}

/// [`solve`] within `limits`. A search with helpers calls `watch` every millisecond or so, and
/// ends with [`Outcome::Limit`] when it breaks. For a route before the proof, use a [`Solver`].
///
/// ```
/// use ricochet_playground::{Board, Cell, Limits, solve_with};
/// use std::{ops::ControlFlow, time::Instant};
///
/// let board = Board::from_rows(&["R.G."])?.with_helpers([Cell::new(0, 3)])?;
/// let start = Instant::now();
/// let outcome = solve_with(&board, Limits::default(), |_| match start.elapsed().as_secs() {
///     0..10 => ControlFlow::Continue(()),
///     _ => ControlFlow::Break(()),
/// })?;
/// assert_eq!(outcome.moves(), Some(1));
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn solve_with(
    board: &Board,
    limits: Limits,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Outcome, Error> {
    Ok(Solver::new(board, limits)?.run(&mut |solver| watch(solver.progress())))
}
