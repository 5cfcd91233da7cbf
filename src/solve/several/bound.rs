//! A lower bound on the moves left: an admissible heuristic, in the terms of A*.
//!
//! Each bound is the exact length of an easier puzzle, and is looked up in a table for the active
//! robot's cell. A* relies on two facts: the bound never exceeds the true distance, and it never
//! falls when a table is replaced by a stronger one.

use wide::u32x4;

use super::grid::FAR;
use super::key::MAX_CELLS;
use super::matrix::Matrix;
use super::puzzle::Puzzle;
use super::unrolled::{splat, unrolled};
use crate::board::Axes;

/// Spare bytes at the end of a table. They let every row be sliced as long as the largest board, so
/// the compiler can drop the range checks from the inner loop.
pub(super) const PADDING: usize = MAX_CELLS;

pub(super) struct Bound {
    /// By the active robot's cell.
    pub tables: Vec<Table>,
    /// The length of a row in a triple table.
    row_length: usize,
}

/// From the weakest to the strongest.
#[derive(Clone)]
pub(super) enum Table {
    /// Only the active robot's own rook distance counts.
    None,
    /// By one helper's cell.
    Pair(Vec<u8>),
    /// By two helpers' cells, and then [`PADDING`].
    Triple(Vec<u8>),
}

impl Bound {
    pub fn new(tables: Vec<Table>) -> Self {
        Self { row_length: Matrix::side(tables.len()), tables }
    }

    #[inline(always)]
    pub fn for_active(&self, puzzle: &Puzzle, cell: usize, axes: Axes) -> FixedBound<'_> {
        FixedBound {
            table: &self.tables[cell],
            row_length: self.row_length,
            rook_to_goal: puzzle.rook_to_goal.bound(cell, axes),
        }
    }
}

/// The bound for one place of the active robot, which all moves of the helpers share.
#[derive(Clone, Copy)]
pub(super) struct FixedBound<'a> {
    table: &'a Table,
    row_length: usize,
    rook_to_goal: u16,
}

impl FixedBound<'_> {
    /// Nobody knows which helpers will matter, so this is the least over all of them.
    #[inline(always)]
    pub fn moves(self, helpers: &[usize]) -> u16 {
        let mut least = FAR;
        match self.table {
            Table::None => least = 0,
            Table::Pair(table) => {
                for &helper in helpers {
                    least = least.min(table[helper]);
                }
            }
            Table::Triple(table) => {
                unrolled!(helpers.len(), |i| {
                    let row = helpers[i] * self.row_length;
                    unrolled!(i, |j| least = least.min(table[row + helpers[j]]));
                });
            }
        }
        self.rook_to_goal.max(least.into())
    }

    /// What [`Self::moves`] gives once helper number `mover` is on each of `ends`.
    #[inline(always)]
    pub fn moves_after(self, helpers: &[usize], mover: usize, ends: u32x4) -> u32x4 {
        let others = helpers.len() - 1;
        let other = |i: usize| helpers[if i < mover { i } else { i + 1 }];
        let mut least = splat(FAR);
        match self.table {
            Table::None => least = u32x4::ZERO,
            Table::Pair(table) => {
                least = look_up(table, ends);
                unrolled!(others, |i| least = least.min(splat(table[other(i)])));
            }
            Table::Triple(table) => {
                unrolled!(others, |i| {
                    let row = &table[other(i) * self.row_length..][..PADDING];
                    least = least.min(look_up(row, ends));
                    unrolled!(i, |j| least = least.min(splat(row[other(j)])));
                });
            }
        }
        least.max(splat(self.rook_to_goal))
    }
}

#[inline(always)]
fn look_up(row: &[u8], cells: u32x4) -> u32x4 {
    let [a, b, c, d] = cells.to_array();
    let entry = |cell: u32| u32::from(row[cell as usize % MAX_CELLS]);
    u32x4::new([entry(a), entry(b), entry(c), entry(d)])
}
