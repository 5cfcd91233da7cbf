//! Makes a board harder: by a chosen amount, or as hard as it can be.

mod border;
mod to_length;
mod to_longest;

use std::ops::ControlFlow;

use fastrand::Rng;

use super::WORK_PER_STEP;
use super::annealer::{Annealer, Kept};
use crate::board::Board;
use crate::error::Error;
use crate::solve::solve;
pub(crate) use border::has_border;
use to_length::ToLength;
use to_longest::ToLongest;

/// The work of proposing an edit, whether or not it is made.
const WORK_PER_PROPOSAL: usize = 10;

/// What [`harden_with`] leaves alone, and where it stops. By default, nothing and nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HardenOptions {
    /// R stays where it is.
    pub keep_robot: bool,
    /// G stays where it is.
    pub keep_goal: bool,
    /// Outer rows and columns stay as they are, if at least three quarters of each is obstacles.
    pub keep_border: bool,
    /// The length to stop at. With it, the search also looks for few changes and a route that is
    /// no staircase.
    pub moves: Option<usize>,
}

/// Moves obstacles, R and G in search of a longer optimum; walls and rules stay. Fails for a board
/// with helpers.
///
/// It calls `watch` with the best board and its length, at once and then every millisecond or so,
/// and returns that board when `watch` breaks. The result is never shorter than `board`.
///
/// ```
/// use ricochet_playground::{Board, harden, solve};
/// use std::ops::ControlFlow::{Break, Continue};
///
/// let empty = Board::from_rows(&["R...", "....", "....", "...G"])?;
/// let hard = harden(&empty, 1, |_, moves| if moves < 8 { Continue(()) } else { Break(()) })?;
/// assert_eq!(solve(&hard)?.moves(), Some(8));
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn harden(
    board: &Board,
    seed: u64,
    watch: impl FnMut(&Board, usize) -> ControlFlow<()>,
) -> Result<Board, Error> {
    harden_with(board, HardenOptions::default(), seed, watch)
}

/// [`harden`] with `options`. Given a length, it also ends by itself: soon after it reaches that
/// length, or within a few seconds with the longest board below it.
///
/// ```
/// use ricochet_playground::{Board, HardenOptions, harden_with, solve};
/// use std::ops::ControlFlow::Continue;
///
/// let easy = Board::from_rows(&["R....", ".....", ".....", "....G"])?;
/// let mut options = HardenOptions::default();
/// (options.keep_goal, options.moves) = (true, Some(6));
/// let hard = harden_with(&easy, options, 1, |_, _| Continue(()))?;
/// assert_eq!((solve(&hard)?.moves(), hard.goal()), (Some(6), easy.goal()));
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn harden_with(
    board: &Board,
    options: HardenOptions,
    seed: u64,
    mut watch: impl FnMut(&Board, usize) -> ControlFlow<()>,
) -> Result<Board, Error> {
    let mut hardening = Hardening::new(board, options, seed)?;
    while watch(&hardening.best.board, hardening.best.moves).is_continue() && !hardening.is_done() {
        hardening.step();
    }
    Ok(hardening.best.board)
}

pub(crate) struct Best {
    pub board: Board,
    /// Its optimum, or 0 while it has no route.
    pub moves: usize,
}

enum Aim {
    ToLongest(ToLongest),
    ToLength(Box<ToLength>),
}

pub(crate) struct Hardening {
    pub best: Best,
    annealer: Annealer,
    aim: Aim,
}

impl Hardening {
    pub fn new(board: &Board, options: HardenOptions, seed: u64) -> Result<Self, Error> {
        board.require_one_robot()?;
        let best = Best { board: board.clone(), moves: solve(board)?.moves().unwrap_or(0) };
        let kept = Kept {
            robot: options.keep_robot,
            goal: options.keep_goal,
            cells: options.keep_border.then(|| border::border(board)),
        };
        let annealer = Annealer::new(board.clone(), kept, Rng::with_seed(seed));
        let aim = match options.moves {
            Some(moves) => Aim::ToLength(Box::new(ToLength::new(&best, moves))),
            None => Aim::ToLongest(ToLongest::new(&annealer)),
        };
        Ok(Self { best, annealer, aim })
    }

    /// A search for the longest optimum is never done.
    pub fn is_done(&self) -> bool {
        matches!(&self.aim, Aim::ToLength(to_length) if to_length.is_done())
    }

    /// Works for about a millisecond.
    pub fn step(&mut self) {
        let mut work = 0;
        while work <= WORK_PER_STEP && !self.is_done() {
            work += match &mut self.aim {
                Aim::ToLongest(longest) => longest.try_edit(&mut self.annealer, &mut self.best),
                Aim::ToLength(to_length) => to_length.try_edit(&mut self.annealer, &mut self.best),
            };
        }
    }
}

/// How far the robot stays from a kept goal, in cells. While there is no route, this is all that
/// tells a better board from a worse one.
fn gap_to_goal(annealer: &Annealer) -> i64 {
    let goal = annealer.board.goal;
    annealer.evaluator.nearest_stop(goal).steps_to(goal) as i64
}
