//! The pair bound: the hero and one helper.
//!
//! After the last time that a helper stops the hero, the hero moves by walls alone, at an exact
//! cost. Before it, both pay at least their rook distance to the cells of that collision.

use super::floor::{DIRECTIONS, FAR, Floor};
use super::rook::{arrivals, spread};

/// The bound for the hero on `hero`, by the helper's cell. `alone` is the hero's exact cost from
/// each cell when nobody stops it.
pub(super) fn table(floor: &Floor, alone: &[u8], hero: usize) -> Vec<u8> {
    let mut costs = vec![[FAR]; floor.area()];
    for (stop, arrivals) in arrivals::<1>(floor, hero).into_iter().enumerate() {
        for direction in DIRECTIONS {
            if let Some(blocker) = floor.next(stop, direction) {
                let ([arrival], [cost]) = (arrivals[direction], &mut costs[blocker]);
                *cost = arrival.saturating_add(alone[stop]).min(*cost);
            }
        }
    }
    spread(floor, &mut costs);
    costs.into_iter().map(|[cost]| cost.min(alone[hero])).collect()
}
