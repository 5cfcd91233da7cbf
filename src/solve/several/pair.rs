//! The pair bound: the active robot and one helper.
//!
//! Cut a route at the last time that a helper stops the active robot. After the cut, that robot
//! moves as if alone on the board, at a cost that is known exactly. Before it, both robots need at
//! least their rook distances to the cells of that collision. The bound is the least such sum over
//! all collisions, or the cost with no collision at all.

use super::grid::DIRECTIONS;
use super::puzzle::Puzzle;
use super::rook::{ALL_FAR, STRIP, arrivals, plus, relax};

/// The bound by the helper's cell: a table for each of [`STRIP`] cells of the active robot, from
/// `first` on.
pub(super) fn tables(Puzzle { grid, alone, .. }: &Puzzle, first: usize) -> Vec<Vec<u8>> {
    let mut costs = vec![ALL_FAR; grid.area()];
    for (stop, arrivals) in arrivals(grid, first).iter().enumerate() {
        for direction in DIRECTIONS {
            if let Some(helper) = grid.next(stop, direction) {
                costs[helper] = costs[helper].min(plus(arrivals[direction], alone[stop]));
            }
        }
    }
    relax(grid, &mut costs);
    let table = |(i, &alone): (usize, &u8)| {
        costs.iter().map(|costs| costs.as_array_ref()[i].min(alone)).collect()
    };
    alone[first..].iter().take(STRIP).enumerate().map(table).collect()
}
