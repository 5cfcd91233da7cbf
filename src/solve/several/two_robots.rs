//! The exact moves to G for the active robot and one helper, its *partner*, alone on the board, if
//! the partner must stop it at least once. This is Dijkstra's search with a bucket queue, run
//! backwards from every such collision.

use super::grid::{DIRECTIONS, FAR, Grid};
use super::matrix::Matrix;
use super::puzzle::Puzzle;

/// Pairs taken from the queue in one call.
pub(super) const BATCH: usize = 4096;

/// The search in progress.
pub(super) struct TwoRobots {
    /// Rows are the active robot's cell, columns the partner's.
    pub costs: Matrix,
    /// For each cost, the pairs of cells that are waiting at that cost.
    queue: Vec<Vec<[u16; 2]>>,
    cost: u8,
}

impl TwoRobots {
    pub fn new(Puzzle { grid, alone, .. }: &Puzzle) -> Self {
        let queue = vec![Vec::new(); FAR.into()];
        let mut two_robots = Self { costs: Matrix::new(grid.area()), queue, cost: 0 };
        for (stop, alone) in alone.iter().enumerate() {
            for direction in DIRECTIONS {
                let Some(partner) = grid.next(stop, direction) else { continue };
                for active in grid.behind(stop, direction) {
                    two_robots.offer([active, partner], alone.saturating_add(1));
                }
            }
        }
        two_robots
    }

    pub fn is_done(&self) -> bool {
        self.cost == FAR
    }

    pub fn advance(&mut self, grid: &Grid) {
        for _ in 0..BATCH {
            let Some(waiting) = self.queue.get_mut(usize::from(self.cost)) else { return };
            match waiting.pop() {
                Some([active, partner]) => {
                    let [active, partner] = [usize::from(active), usize::from(partner)];
                    self.take_back(grid, active, partner, |from| [from, partner]);
                    self.take_back(grid, partner, active, |from| [active, from]);
                }
                None => {
                    *waiting = Vec::new();
                    self.cost += 1;
                }
            }
        }
    }

    /// Offers each pair from which one slide brings a robot to `mover`, while the other is on `other`.
    #[inline(always)]
    fn take_back(
        &mut self,
        grid: &Grid,
        mover: usize,
        other: usize,
        pair_with: impl Fn(usize) -> [usize; 2],
    ) {
        for direction in DIRECTIONS {
            if grid.next(mover, direction).is_none_or(|next| next == other) {
                for from in grid.behind(mover, direction).take_while(|&from| from != other) {
                    self.offer(pair_with(from), self.cost + 1);
                }
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, [active, partner]: [usize; 2], cost: u8) {
        let known = self.costs.entry(active, partner);
        if cost < *known {
            *known = cost;
            self.queue[usize::from(cost)].push([active as u16, partner as u16]);
        }
    }
}
