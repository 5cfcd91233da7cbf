//! A guess at how promising a position is, for the beam search. Unlike a bound, it may be wrong in
//! either direction.
//!
//! A bound lets robots stop anywhere, so to it a helper in line with the cell beside G looks almost
//! there. The heuristic adds a penalty for each stop that needs another robot.

use super::expand::Child;
use super::grid::{DIRECTIONS, FAR, Grid};
use super::puzzle::Puzzle;

/// No one way of guessing suits every board, so the searches take these in turn. They were chosen
/// from fifteen, as the set that did best on 58 hard boards, both open and walled.
pub(super) const WEIGHTS: [Weights; 4] = [
    Weights {
        bound: 8,
        active: 4,
        nearest: 8,
        each: 2,
        active_penalty: 6,
        helper_penalty: 30,
        blocking: 2,
    },
    Weights {
        bound: 4,
        active: 1,
        nearest: 2,
        each: 2,
        active_penalty: 1,
        helper_penalty: 3,
        blocking: 1,
    },
    Weights {
        bound: 8,
        active: 1,
        nearest: 4,
        each: 1,
        active_penalty: 3,
        helper_penalty: 30,
        blocking: 3,
    },
    Weights {
        bound: 4,
        active: 2,
        nearest: 4,
        each: 2,
        active_penalty: 3,
        helper_penalty: 6,
        blocking: 4,
    },
];

#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// The factors in a score: of the bound, the active robot's guess, the least of the helpers'
    /// guesses, and each of those.
    bound: usize,
    active: usize,
    nearest: usize,
    each: usize,
    /// The extra moves charged for stopping where no wall is.
    active_penalty: u8,
    helper_penalty: u8,
    /// The moves charged for another helper to come and stop against this one.
    blocking: u8,
}

pub(super) struct Heuristic {
    weights: Weights,
    /// By its cell, a guess at the active robot's moves to G.
    active: Vec<u8>,
    /// By its cell, a guess at the moves for a helper to be of use, and for the active robot to
    /// finish.
    helper: Vec<u8>,
}

impl Heuristic {
    pub fn new(Puzzle { grid, alone, .. }: &Puzzle, weights: Weights) -> Self {
        let mut helper = vec![FAR; grid.area()];
        for (stop, alone) in alone.iter().enumerate() {
            for blocker in blockers(grid, stop) {
                helper[blocker] = helper[blocker].min(alone.saturating_add(1));
            }
        }
        Self {
            active: relax(grid, alone.clone(), weights.active_penalty, FAR),
            helper: relax(grid, helper, weights.helper_penalty, weights.blocking),
            weights,
        }
    }

    /// Lower is better.
    #[inline(always)]
    pub fn score(&self, Child { key, moves, estimate }: Child, robots: usize) -> usize {
        let (mut nearest, mut sum) = (usize::MAX, 0);
        for robot in 1..robots {
            let guess = usize::from(self.helper[key.cell(robot)]);
            (nearest, sum) = (nearest.min(guess), sum + guess);
        }
        self.weights.bound * usize::from(estimate - moves)
            + self.weights.active * usize::from(self.active[key.cell(0)])
            + self.weights.nearest * nearest
            + self.weights.each * sum
    }
}

/// The cells from which a robot could stop another on `stop`.
fn blockers(grid: &Grid, stop: usize) -> impl Iterator<Item = usize> {
    DIRECTIONS
        .filter(move |direction| grid.next(stop, direction ^ 1).is_some())
        .filter_map(move |direction| grid.next(stop, direction))
}

/// Passes `costs` back, cheapest first, to the cells from which a robot could slide to each cell,
/// and those from which it could stop another robot there.
fn relax(grid: &Grid, mut costs: Vec<u8>, penalty: u8, blocking: u8) -> Vec<u8> {
    let mut cost = 0;
    while cost < FAR {
        for stop in 0..grid.area() {
            if costs[stop] != cost {
                continue;
            }
            for direction in DIRECTIONS {
                let slide = if grid.next(stop, direction).is_some() { 1 + penalty } else { 1 };
                for from in grid.behind(stop, direction) {
                    costs[from] = costs[from].min(cost.saturating_add(slide));
                }
            }
            for blocker in blockers(grid, stop) {
                costs[blocker] = costs[blocker].min(cost.saturating_add(blocking));
            }
        }
        cost = costs.iter().copied().filter(|&other| other > cost).min().unwrap_or(FAR);
    }
    costs
}
