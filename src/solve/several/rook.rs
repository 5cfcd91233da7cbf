//! Rook distance: the moves a robot would need if it could stop anywhere. No real robot needs
//! fewer, whoever blocks it.
//!
//! A table here has a row of `W` bytes for each cell: `W` separate problems, which compile to SIMD.

use super::floor::{FAR, Floor};

pub(super) type Costs<const W: usize> = [u8; W];

#[inline]
pub(super) fn least<const W: usize>(a: Costs<W>, b: Costs<W>) -> Costs<W> {
    std::array::from_fn(|i| a[i].min(b[i]))
}

#[inline]
pub(super) fn plus<const W: usize>(costs: Costs<W>, moves: u8) -> Costs<W> {
    std::array::from_fn(|i| costs[i].saturating_add(moves))
}

/// Lowers each cell's cost to the least, over all cells, of their cost plus the rook distance.
pub(super) fn spread<const W: usize>(floor: &Floor, table: &mut [Costs<W>]) {
    sweep(floor, table, 0);
    // Sweeping an axis twice running changes nothing, so one idle sweep ends it.
    let mut axis = 1;
    while sweep(floor, table, axis) {
        axis ^= 1;
    }
}

/// Allows one more rook move along `axis`, and tells whether that helped.
fn sweep<const W: usize>(floor: &Floor, table: &mut [Costs<W>], axis: usize) -> bool {
    let mut gains = [0; W];
    for lane in floor.lanes(axis) {
        let best = lane.iter().fold([FAR; W], |best, &cell| least(best, table[usize::from(cell)]));
        let offer = plus(best, 1);
        for &cell in lane {
            let costs = &mut table[usize::from(cell)];
            gains = std::array::from_fn(|i| gains[i] | costs[i].saturating_sub(offer[i]));
            *costs = least(*costs, offer);
        }
    }
    gains != [0; W]
}

/// For each cell and direction, the rook moves that end on the cell with a move that way, from the
/// `W` starts numbered `first` and up.
pub(super) fn arrivals<const W: usize>(floor: &Floor, first: usize) -> Vec<[Costs<W>; 4]> {
    let mut distances = vec![[FAR; W]; floor.area()];
    for (i, costs) in distances[first..].iter_mut().take(W).enumerate() {
        costs[i] = 0;
    }
    spread(floor, &mut distances);

    let mut arrivals = vec![[[FAR; W]; 4]; floor.area()];
    for direction in super::floor::DIRECTIONS {
        for lane in floor.lanes(direction / 2) {
            let mut best = [FAR; W];
            for i in 0..lane.len() {
                let cell =
                    usize::from(lane[if direction % 2 == 1 { i } else { lane.len() - 1 - i }]);
                arrivals[cell][direction] = plus(best, 1);
                best = least(best, distances[cell]);
            }
        }
    }
    arrivals
}
