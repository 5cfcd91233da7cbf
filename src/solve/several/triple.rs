//! The triple bound: the active robot, its *partner* (the last helper to stop it), and a third.
//!
//! It extends the argument in `pair.rs`. Cut a route at the last time that a third robot stops the
//! active one or its partner. After the cut, those two move as if alone together, at the exact cost
//! that `two_robots.rs` finds. Before it, all three need at least their rook distances.

use super::bound::PADDING;
use super::grid::{DIRECTIONS, Grid};
use super::matrix::Matrix;
use super::puzzle::Puzzle;
use super::rook::{Costs, STRIP, arrivals, plus};

/// What every triple table is made from. In each matrix, rows are the active robot's cell and
/// columns the partner's.
pub(super) struct Triple {
    two_robots: Matrix,
    /// The least cost if the active robot, or else its partner, may first move as a rook.
    after_active_rook_moves: Matrix,
    after_partner_rook_moves: Matrix,
    /// [`arrivals`] for each strip of starts.
    arrivals: Vec<Vec<[Costs; 4]>>,
}

impl Triple {
    /// `two_robots` is the finished [`super::two_robots::TwoRobots`]'s costs.
    pub fn new(grid: &Grid, two_robots: Matrix) -> Self {
        let strip_starts = (0..grid.area()).step_by(STRIP);
        Self {
            after_active_rook_moves: two_robots.clone().relax(grid),
            after_partner_rook_moves: two_robots.transposed().relax(grid).transposed(),
            arrivals: strip_starts.map(|first| arrivals(grid, first)).collect(),
            two_robots,
        }
    }

    /// The bytes of one [`Self::table`].
    pub fn table_memory(area: usize) -> usize {
        Matrix::side(area).pow(2) + PADDING
    }

    /// The bytes that this takes: its three matrices, four of arrivals, and three to work in.
    pub fn memory(area: usize) -> usize {
        10 * Self::table_memory(area)
    }

    /// The bound for the active robot on `active`, by the cells of two helpers in either role. A
    /// row is [`Matrix::side`] long.
    pub fn table(&self, puzzle: &Puzzle, active: usize) -> Vec<u8> {
        let by_third = self.with_third(&puzzle.grid, active);
        let mut costs = by_third.relax(&puzzle.grid);
        for (strip, two_robots) in costs.strips.iter_mut().zip(&self.two_robots.strips) {
            let without_third = two_robots[active].min(Costs::splat(puzzle.alone[active]));
            strip.iter_mut().for_each(|costs| *costs = costs.min(without_third));
        }

        let swapped = costs.transposed();
        let mut table = Vec::with_capacity(Self::table_memory(puzzle.grid.area()) / STRIP);
        for row in 0..puzzle.grid.area() {
            let strips = costs.strips.iter().zip(&swapped.strips);
            table.extend(strips.map(|(a, b)| a[row].min(b[row]).to_array()));
        }
        table.resize(table.len() + PADDING / STRIP, [0; STRIP]);
        table.into_flattened()
    }

    /// The cost if a third robot, from where it stands, stops the active one or its partner. Rows
    /// are the third robot's cell, columns the partner's.
    fn with_third(&self, grid: &Grid, active: usize) -> Matrix {
        let mut collisions = Vec::with_capacity(DIRECTIONS.len() * grid.area());
        for (stop, active_arrives) in self.arrivals[active / STRIP].iter().enumerate() {
            let after_partner_stops = self.after_active_rook_moves.get(active, stop);
            for direction in DIRECTIONS {
                let Some(third) = grid.next(stop, direction) else { continue };
                let active_arrives = active_arrives[direction].as_array_ref()[active % STRIP];
                collisions.push(Collision {
                    stop,
                    direction,
                    third,
                    active_arrives,
                    after_partner_stops,
                });
            }
        }

        let mut costs = Matrix::new(grid.area());
        for (strip, costs) in costs.strips.iter_mut().enumerate() {
            let partner_arrives = &self.arrivals[strip];
            let after_active_stops = &self.after_partner_rook_moves.strips[strip];
            for &Collision { stop, direction, third, active_arrives, after_partner_stops } in
                &collisions
            {
                let stops_active = plus(after_active_stops[stop], active_arrives);
                let stops_partner = plus(partner_arrives[stop][direction], after_partner_stops);
                costs[third] = costs[third].min(stops_active.min(stops_partner));
            }
        }
        costs
    }
}

/// A slide that the third robot stops, with the costs that do not depend on the partner's cell.
struct Collision {
    stop: usize,
    direction: usize,
    third: usize,
    active_arrives: u8,
    after_partner_stops: u8,
}
