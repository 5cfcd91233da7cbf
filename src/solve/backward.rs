//! The search run backwards: how far G is from every cell, for a robot alone.

use crate::board::{Cell, Lanes};

pub(crate) const NO_ROUTE: u32 = u32::MAX;

/// The fewest moves from each cell to rest on `goal`, or [`NO_ROUTE`]. A lane is walked once from
/// each of its ends, so this takes linear time.
pub(crate) fn moves_to(lanes: &Lanes, goal: Cell) -> Vec<u32> {
    let size = lanes.size();
    let mut moves = vec![NO_ROUTE; size.area()];
    moves[size.index(goal)] = 0;
    let mut queue = vec![goal];
    let mut taken = 0;
    while let Some(&stop) = queue.get(taken) {
        taken += 1;
        let ends = lanes.ends(stop);
        for direction in (0..4).filter(|&direction| ends[direction] == stop) {
            for from in stop.through(ends[direction ^ 1]) {
                if moves[size.index(from)] == NO_ROUTE {
                    moves[size.index(from)] = moves[size.index(stop)] + 1;
                    queue.push(from);
                }
            }
        }
    }
    moves
}
