//! Simulated annealing towards the longest optimum.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::climber::Climber;
use crate::board::Board;
use crate::error::Error;
use crate::solve::solve;

/// Stops visited between two calls of `watch`: about a millisecond.
const WORK_PER_REPORT: usize = 100_000;
const FIRST_ROUND_PER_CELL: u64 = 1000;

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
    mut watch: impl FnMut(&Board, usize) -> ControlFlow<()>,
) -> Result<Board, Error> {
    board.require_one_robot()?;
    let (mut best, mut best_moves) = (board.clone(), solve(board)?.moves().unwrap_or(0));
    let mut climber = Climber::new(board.clone(), Rng::with_seed(seed));
    let mut moves = climber.measure();
    // The chance of giving up one move, as a round cools. A large board never gets near its best,
    // so there it pays only to climb.
    let (hot, cold) = if climber.is_large() { (0.03, 0.01) } else { (0.24, 0.07) };

    // Nobody says how long there is, so each round is longer than the one before.
    let mut round = board.size().area() as u64 * FIRST_ROUND_PER_CELL;
    let mut work = WORK_PER_REPORT;
    loop {
        for tried in 0..round {
            work += 10;
            if work > WORK_PER_REPORT {
                work = 0;
                if watch(&best, best_moves).is_break() {
                    return Ok(best);
                }
            }
            if moves > best_moves {
                (best, best_moves) = (climber.with_goal_at(moves), moves);
            }
            let Some(edit) = climber.propose() else { continue };
            let undo = climber.apply(edit);
            let new_moves = climber.measure();
            work += climber.flood.work();
            let chance = hot + (cold - hot) * (tried as f32 / round as f32);
            if climber.tolerates(moves as i64 - new_moves as i64, chance) {
                moves = new_moves;
                climber.keep();
            } else {
                climber.apply(undo);
            }
        }
        round += round / 2;
    }
}
