//! A position packed into 64 bits.

use crate::board::Axes;

const CELL_BITS: usize = 12;
const AXES_BITS: usize = 2;
const ACTIVE_BITS: usize = AXES_BITS + CELL_BITS;
pub(super) const MAX_CELLS: usize = 1 << CELL_BITS;
const MAX_HELPERS: usize = 4;
pub(super) const MAX_ROBOTS: usize = 1 + MAX_HELPERS;
pub(super) const HELPERS_BITS: usize = MAX_HELPERS * CELL_BITS;

/// From the lowest bits up: the axes that the active robot has slid on, its cell, and the helpers'
/// cells. Helpers are interchangeable, so they are sorted: highest first, then 0 for absent ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(u64);

impl Key {
    pub fn new(active: usize, axes: Axes, helpers: impl Iterator<Item = usize>) -> Self {
        let alone = Self(0).with_active(active, axes);
        // Adding a helper is moving the last one, which is absent until all have been added.
        helpers.fold(alone, |key, cell| key.with_helper(MAX_HELPERS, cell))
    }

    #[inline(always)]
    pub fn with_active(self, cell: usize, axes: Axes) -> Self {
        Self::from_parts(cell << AXES_BITS | usize::from(axes.0), self.helpers_part())
    }

    /// Moves a helper to `cell`. Helpers count from 1.
    #[inline(always)]
    pub fn with_helper(self, robot: usize, cell: usize) -> Self {
        // Take its old cell out of the sorted list, then insert the new one. Masks and shifts do
        // this without a branch.
        let before = (1 << ((robot - 1) * CELL_BITS)) - 1;
        let others = self.helpers_part() & before | self.helpers_part() >> CELL_BITS & !before;
        let is_higher = |i: usize| (others >> (i * CELL_BITS)) as usize % MAX_CELLS > cell;
        let place =
            usize::from(is_higher(0)) + usize::from(is_higher(1)) + usize::from(is_higher(2));
        let before = (1 << (place * CELL_BITS)) - 1;
        let helpers = others & before
            | (cell as u64) << (place * CELL_BITS)
            | (others & !before) << CELL_BITS;
        Self::from_parts(self.active_part(), helpers)
    }

    /// Joins a [`Self::active_part`] and a [`Self::helpers_part`].
    pub fn from_parts(active: usize, helpers: u64) -> Self {
        Self(helpers << ACTIVE_BITS | active as u64)
    }

    /// The active robot's cell and axes, as a number under [`Self::active_parts`].
    pub fn active_part(self) -> usize {
        self.0 as usize % (1 << ACTIVE_BITS)
    }

    /// How many active parts a board of `area` cells has.
    pub fn active_parts(area: usize) -> usize {
        area << AXES_BITS
    }

    /// The helpers' cells, in [`HELPERS_BITS`] bits.
    pub fn helpers_part(self) -> u64 {
        self.0 >> ACTIVE_BITS
    }

    /// Robot 0 is the active one.
    pub fn cell(self, robot: usize) -> usize {
        (self.0 >> (AXES_BITS + robot * CELL_BITS)) as usize % MAX_CELLS
    }

    pub fn cells(self, robots: usize) -> impl Iterator<Item = usize> {
        (0..robots).map(move |robot| self.cell(robot))
    }

    pub fn axes(self) -> Axes {
        Axes(self.0 as u8 & Axes::BOTH.0)
    }

    /// Spreads keys evenly, in its high bits and in its low ones.
    pub fn hash(self) -> u32 {
        /// 2⁶⁴ over the golden ratio, the usual multiplier.
        const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
        ((self.0 ^ self.0 >> 32).wrapping_mul(SCATTER) >> 32) as u32
    }

    /// Cuts the hashes into `ranges` equal ranges, and tells which one holds this key's.
    #[inline(always)]
    pub fn range_among(self, ranges: usize) -> usize {
        ((u64::from(self.hash()) * ranges as u64) >> u32::BITS) as usize
    }
}
