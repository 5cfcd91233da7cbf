//! A position packed into 64 bits.

use wide::u32x4;

use super::unrolled::splat;
use crate::board::{Axes, Direction};

const CELL_BITS: usize = 12;
const AXES_BITS: usize = 2;
const ACTIVE_BITS: usize = AXES_BITS + CELL_BITS;
pub(super) const MAX_CELLS: usize = 1 << CELL_BITS;
const PAIR_BITS: usize = 2 * CELL_BITS;
const MAX_HELPERS: usize = 4;
pub(super) const MAX_ROBOTS: usize = 1 + MAX_HELPERS;
pub(super) const HELPERS_BITS: usize = MAX_HELPERS * CELL_BITS;

/// From the lowest bits up: the axes that the active robot has slid on, its cell, and the helpers'
/// cells. Helpers are interchangeable, so they are sorted: highest first, then 0 for absent ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(u64);

/// The keys after one robot's four slides. They are made together, in parts that fit a SIMD lane.
#[derive(Clone, Copy)]
pub(super) struct FourKeys {
    active: u32x4,
    /// The first two helpers, and the last two.
    helpers: [u32x4; 2],
}

impl FourKeys {
    #[inline(always)]
    pub fn get(&self, slide: usize) -> Key {
        let lane = |part: &u32x4| u64::from(part.as_array_ref()[slide]);
        let helpers = lane(&self.helpers[0]) | lane(&self.helpers[1]) << PAIR_BITS;
        Key::from_parts(lane(&self.active) as usize, helpers)
    }
}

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
    pub fn with_helper(self, robot: usize, cell: usize) -> Self {
        self.after_helper_slides(robot, splat(cell as u32)).get(0)
    }

    /// The active robot on each of `ends`, which are in the order of [`Direction::ALL`].
    #[inline(always)]
    pub fn after_active_slides(self, ends: u32x4) -> FourKeys {
        let axes = |direction| u32::from(self.axes().after(direction).0);
        let (vertical, horizontal) = (axes(Direction::Up), axes(Direction::Left));
        let helpers = self.helpers_part();
        FourKeys {
            active: ends << AXES_BITS as u32
                | u32x4::new([vertical, vertical, horizontal, horizontal]),
            helpers: [
                splat((helpers % (1 << PAIR_BITS)) as u32),
                splat((helpers >> PAIR_BITS) as u32),
            ],
        }
    }

    /// A helper on each of `ends`.
    #[inline(always)]
    pub fn after_helper_slides(self, robot: usize, ends: u32x4) -> FourKeys {
        let other = |i: usize| splat(self.cell(if i < robot { i } else { i + 1 }) as u32);
        // The other helpers are in order, so this sorts the new cell in among them.
        let (a, b, c) = (other(1), other(2), other(3));
        let sorted = [a.max(ends), b.max(a.min(ends)), c.max(b.min(ends)), c.min(ends)];
        FourKeys {
            active: splat(self.active_part() as u32),
            helpers: [
                sorted[0] | sorted[1] << CELL_BITS as u32,
                sorted[2] | sorted[3] << CELL_BITS as u32,
            ],
        }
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
