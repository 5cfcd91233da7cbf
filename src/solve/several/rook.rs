//! Rook distance: the moves a robot would need if it could stop anywhere along a slide, like a rook
//! in chess. No real robot needs fewer, whoever blocks it.
//!
//! Each cell has a SIMD vector of costs here, so one pass solves a *strip* of 32 separate problems.

use wide::{CmpEq, u8x32};

use super::grid::{AXES, DIRECTIONS, FAR, Grid, Lane};

pub(super) type Costs = u8x32;
pub(super) const STRIP: usize = size_of::<Costs>();
pub(super) const ALL_FAR: Costs = Costs::new([FAR; STRIP]);

#[inline(always)]
pub(super) fn plus(costs: Costs, moves: u8) -> Costs {
    costs.saturating_add(Costs::splat(moves))
}

/// Lowers each cell's cost to the least, over all cells, of their cost plus the rook distance.
///
/// A rook crosses a whole lane in one move, so this needs only the least cost in each lane.
pub(super) fn relax(grid: &Grid, table: &mut [Costs]) {
    let mut by_lane = AXES.map(|axis| {
        grid.lanes(axis).iter().map(|lane| least_of(table, &lane.cells)).collect::<Vec<_>>()
    });
    let [vertical, horizontal] = &mut by_lane;
    turn_into(grid.lanes(0), vertical, horizontal);
    // Each turn depends only on the one before, so the first that gains nothing ends it.
    while turn_into(grid.lanes(1), horizontal, vertical)
        && turn_into(grid.lanes(0), vertical, horizontal)
    {}
    for (costs, &[column, row]) in table.iter_mut().zip(grid.lanes_by_cell()) {
        let in_line = vertical[usize::from(column)].min(horizontal[usize::from(row)]);
        *costs = costs.min(plus(in_line, 1));
    }
}

/// Allows one more rook move, from a lane that crosses each of `lanes`. Tells whether that helped.
fn turn_into(lanes: &[Lane], costs: &mut [Costs], crossing_costs: &[Costs]) -> bool {
    let mut gains = Costs::ZERO;
    for (lane, costs) in lanes.iter().zip(costs) {
        let offer = plus(least_of(crossing_costs, &lane.crossings), 1);
        gains |= costs.saturating_sub(offer);
        *costs = costs.min(offer);
    }
    !gains.cmp_eq(Costs::ZERO).all()
}

#[inline(always)]
fn least_of(costs: &[Costs], places: &[u16]) -> Costs {
    let mut least = ALL_FAR;
    for &place in places {
        least = least.min(costs[usize::from(place)]);
    }
    least
}

/// For each cell and direction, the rook moves that end on the cell with a move that way, from a
/// strip of starts numbered `first` and up.
pub(super) fn arrivals(grid: &Grid, first: usize) -> Vec<[Costs; 4]> {
    let mut distances = vec![ALL_FAR; grid.area()];
    for (i, costs) in distances[first..].iter_mut().take(STRIP).enumerate() {
        costs.as_array_mut()[i] = 0;
    }
    relax(grid, &mut distances);

    let mut arrivals = vec![[ALL_FAR; 4]; grid.area()];
    for direction in DIRECTIONS {
        for Lane { cells, .. } in grid.lanes(direction / 2) {
            let mut best = ALL_FAR;
            for i in 0..cells.len() {
                let cell =
                    usize::from(cells[if direction % 2 == 1 { i } else { cells.len() - 1 - i }]);
                arrivals[cell][direction] = plus(best, 1);
                best = best.min(distances[cell]);
            }
        }
    }
    arrivals
}
