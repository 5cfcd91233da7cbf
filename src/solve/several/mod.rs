//! Solves for several robots. docs/solver.md explains the method.
//!
//! Two searches take turns: the *proof* raises a lower bound, and the *scout* looks for ever shorter
//! routes. The puzzle is solved when they meet. Both know one *hero*, which must end on G, and
//! interchangeable helpers. When any robot may win, they start from each choice of hero.

mod beam;
mod bound;
mod duet;
mod expand;
mod floor;
mod guide;
mod key;
mod pair;
mod proof;
mod puzzle;
mod rook;
mod scout;
mod search;
mod square;
mod store;
mod tables;
#[cfg(test)]
mod tests;
mod triple;
mod turning;
mod unrolled;

use std::ops::ControlFlow;

use key::MAX_CELLS;
use puzzle::Puzzle;
pub(super) use search::Search;

use super::{Limits, Outcome, Reason, Solver, single};
use crate::board::{Axes, Board, Position, Slide};
use crate::error::{Error, ErrorKind};

/// Effort, in about the time that expanding one position takes. It is counted, not timed, so that a
/// board gives the same routes on every machine.
type Work = usize;

/// A piece of a search goes on after some work, or ends with `T`.
type Step<T> = ControlFlow<T, Work>;

pub(super) enum Start {
    /// No search with helpers is needed.
    Ended(Outcome),
    Searching(Box<Search>),
}

pub(super) fn start(board: &Board, position: &Position, limits: Limits) -> Result<Start, Error> {
    if board.size().area() > MAX_CELLS {
        return Err(ErrorKind::TooLargeForHelpers { most: MAX_CELLS }.into());
    }
    if position.is_solved(board) {
        return Ok(Start::Ended(Outcome::Solved(Vec::new())));
    }
    let puzzle = Puzzle::new(board, position);
    let contenders = position.contenders(board).len();
    Ok(Start::Ended(match puzzle.players[..] {
        _ if puzzle.players.iter().all(|&robot| robot >= contenders) => {
            Outcome::Unreachable(Reason::OutOfReach)
        }
        _ if puzzle.starts.is_empty() => without_room_to_turn(board, position)?,
        [only] => match single::solve(&puzzle.lanes, position.robots[only], board.goal()) {
            Outcome::Solved(slides) => Outcome::Solved(
                slides.into_iter().map(|slide| Slide { robot: only, ..slide }).collect(),
            ),
            other => other,
        },
        _ => return Ok(Start::Searching(Box::new(Search::new(puzzle, limits)))),
    }))
}

/// G is in a straight corridor, where nobody can turn. The rule is to blame only if there is a route
/// without it. A corridor has so few positions that finding out takes no time.
fn without_room_to_turn(board: &Board, position: &Position) -> Result<Outcome, Error> {
    let mut excused = position.clone();
    excused.robots.iter_mut().for_each(|robot| robot.axes = Axes::BOTH);
    let mut solver = Solver::from_position(board, &excused, Limits::default())?;
    Ok(match solver.run(&mut |_| ControlFlow::Continue(())) {
        Outcome::Solved(_) => Outcome::Unreachable(Reason::CannotTurn),
        other => other,
    })
}
