//! Every stop that one robot can reach: how far it is, and whether G is still in reach from it.

use super::Routes;
use crate::board::{BitGrid, Board, Cell, Lanes};
use crate::error::Error;
use crate::solve::{NO_ROUTE, moves_to};

/// A cell where the robot can come to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// Where it is.
    pub cell: Cell,
    /// The fewest moves that end there.
    pub moves: usize,
}

/// The whole picture of a board with one robot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exploration {
    /// Nearest first, from the start.
    pub stops: Vec<Stop>,
    /// The number of optimal routes, in decimal, since it can outgrow any integer.
    pub routes: String,
}

/// Finds every stop and counts the optimal routes. Fails for a board with helpers.
///
/// ```
/// use ricochet_playground::{Board, explore};
///
/// let picture = explore(&Board::from_rows(&["R.", ".G"])?)?;
/// assert_eq!((picture.stops.len(), picture.routes.as_str()), (4, "2"));
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn explore(board: &Board) -> Result<Exploration, Error> {
    let routes = Routes::new(board)?;
    Ok(Exploration {
        stops: stops(board, &routes).map(|(stop, _)| stop).collect(),
        routes: routes.count(),
    })
}

/// Each stop and the stop before it. Under must-turn a cell has several states; the first counts.
fn stops(board: &Board, routes: &Routes) -> impl Iterator<Item = (Stop, Cell)> {
    let states = &routes.graph.states;
    let mut listed = BitGrid::new(board.size());
    states.iter().filter(move |state| listed.insert(state.robot.cell)).map(|state| {
        let stop = Stop { cell: state.robot.cell, moves: state.moves as usize };
        (stop, states[state.parent as usize].robot.cell)
    })
}

/// What the page's overlays show, by cell number.
pub(crate) struct Survey {
    /// The fewest moves to each stop; -1 for other cells.
    pub moves: Vec<i32>,
    /// The stop before each stop.
    pub previous: Vec<u32>,
    /// Stops from which G cannot be reached.
    pub dead_ends: Vec<u32>,
    /// Cells that some slide crosses, but where none stops.
    pub crossed: Vec<u32>,
    /// The start and end of the earliest slide that crosses G without stopping.
    pub overshoot: Option<[Cell; 2]>,
    pub routes: String,
}

pub(crate) fn survey(board: &Board) -> Result<Survey, Error> {
    let (routes, lanes, size) = (Routes::new(board)?, Lanes::new(board), board.size());
    let moves_left = moves_to(&lanes, board.goal);
    let (mut moves, mut previous) = (vec![-1; size.area()], vec![0; size.area()]);
    let (mut dead_ends, mut overshoot) = (Vec::new(), None);
    for (Stop { cell, moves: distance }, before) in stops(board, &routes) {
        let index = size.index(cell);
        (moves[index], previous[index]) = (distance as i32, size.index(before) as u32);
        if routes.winner.is_none() || moves_left[index] == NO_ROUTE {
            dead_ends.push(index as u32);
        }
        let crosses_goal = |end: &Cell| {
            let in_line = cell.row == board.goal.row || cell.column == board.goal.column;
            in_line
                && cell != board.goal
                && *end != board.goal
                && cell.through(*end).any(|c| c == board.goal)
        };
        overshoot = overshoot
            .or_else(|| lanes.ends(cell).into_iter().find(crosses_goal).map(|end| [cell, end]));
    }
    let touched = lanes.cells_in_line(stops(board, &routes).map(|(stop, _)| stop.cell));
    let crossed = touched.cells().into_iter().map(|cell| size.index(cell) as u32);
    let crossed = crossed.filter(|&index| moves[index as usize] < 0).collect();
    Ok(Survey { moves, previous, dead_ends, crossed, overshoot, routes: routes.count() })
}
