//! Solves for several robots. docs/solver.md has a worked example.
//!
//! A *position* says where every robot is. Four robots on 16×16 have hundreds of millions, too many
//! for a breadth-first search. So two searches take turns: A* proves that no route is shorter than
//! so many moves, and beam searches look for ever shorter routes. The puzzle is solved when the two
//! numbers meet, or when A* finds a route itself.
//!
//! Both know one *active* robot, which must end on G. The others are *helpers*, and swapping two of
//! them gives the same position. When any robot may win, the searches start from one position for
//! each choice of active robot.
//!
//! | Files | Hold |
//! | --- | --- |
//! | `puzzle`, `grid`, `key`, `expand` | The board, a position, and the positions one move on |
//! | `scheduler` | Whose turn it is, and who gets the memory |
//! | `a_star`, `visited` | The exact search, and the positions that it has reached |
//! | `iterated_beam`, `beam`, `heuristic` | The search for a good route |
//! | `bound`, `table_builder` | Lower bounds on the moves left, looked up in tables |
//! | `rook_to_goal`, `pair`, `triple` | The three bounds, from the weakest to the strongest |
//! | `rook`, `two_robots`, `matrix` | What the bounds' tables are computed from |

mod a_star;
mod beam;
mod bound;
mod expand;
mod grid;
mod heuristic;
mod iterated_beam;
mod key;
mod matrix;
mod pair;
mod puzzle;
mod rook;
mod rook_to_goal;
mod scheduler;
mod table_builder;
#[cfg(test)]
mod tests;
mod triple;
mod two_robots;
mod unrolled;
mod visited;

use std::ops::ControlFlow;

use key::MAX_CELLS;
use puzzle::Puzzle;
pub(super) use scheduler::Scheduler;

use super::{Limits, Outcome, Reason, Solver, single};
use crate::board::{Axes, Board, Position, Slide};
use crate::error::{Error, ErrorKind};

/// Effort, in about the time that expanding one position takes. It is counted, not timed, so that a
/// board gives the same routes on every machine.
type Work = usize;

/// What a call to `advance` gives: the work that it did, or the result once its search has ended.
type Advance<T> = ControlFlow<T, Work>;

pub(super) enum Start {
    /// No search with helpers is needed.
    Ended(Outcome),
    Searching(Box<Scheduler>),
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
    Ok(Start::Ended(match puzzle.involved[..] {
        _ if puzzle.involved.iter().all(|&robot| robot >= contenders) => {
            Outcome::Unreachable(Reason::OutOfReach)
        }
        _ if puzzle.starts.is_empty() => without_room_to_turn(board, position)?,
        [only] => match single::solve(&puzzle.lanes, position.robots[only], board.goal()) {
            Outcome::Solved(slides) => Outcome::Solved(
                slides.into_iter().map(|slide| Slide { robot: only, ..slide }).collect(),
            ),
            other => other,
        },
        _ => return Ok(Start::Searching(Box::new(Scheduler::new(puzzle, limits)))),
    }))
}

/// G is in a straight corridor, where nobody can turn. The rule is to blame only if there is a route
/// without it. A corridor has so few positions that finding out takes no time.
fn without_room_to_turn(board: &Board, position: &Position) -> Result<Outcome, Error> {
    let mut turned = position.clone();
    turned.robots.iter_mut().for_each(|robot| robot.axes = Axes::BOTH);
    let mut solver = Solver::from_position(board, &turned, Limits::default())?;
    Ok(match solver.run(&mut |_| ControlFlow::Continue(())) {
        Outcome::Solved(_) => Outcome::Unreachable(Reason::CannotTurn),
        other => other,
    })
}
