//! Every stop that one robot can reach, and how far it is.

use super::Routes;
use crate::board::{BitGrid, Board, Cell};
use crate::error::Error;

/// A cell where the robot can come to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Stop {
    /// Where it is.
    pub cell: Cell,
    /// The fewest moves that end there.
    pub moves: usize,
}

/// The whole picture of a board with one robot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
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
pub(super) fn stops(board: &Board, routes: &Routes) -> impl Iterator<Item = (Stop, Cell)> {
    let states = &routes.graph.states;
    let mut listed = BitGrid::new(board.size());
    states.iter().filter(move |state| listed.insert(state.robot.cell)).map(|state| {
        let stop = Stop { cell: state.robot.cell, moves: state.moves as usize };
        (stop, states[state.parent as usize].robot.cell)
    })
}
