//! A matrix of costs over pairs of cells, laid out for SIMD.

use bytemuck::{cast_mut, cast_ref};
use wide::u8x16;

use super::grid::Grid;
use super::rook::{ALL_FAR, Costs, STRIP, relax};

/// The side of the tiles that are transposed one at a time.
const TILE: usize = size_of::<u8x16>();
type Halves = [u8x16; STRIP / TILE];

/// Cut into strips of columns. Rows and columns are padded to whole strips.
#[derive(Clone)]
pub(super) struct Matrix {
    pub strips: Vec<Vec<Costs>>,
}

impl Matrix {
    /// The rows, and the columns, for a board of `area` cells.
    pub fn side(area: usize) -> usize {
        area.next_multiple_of(STRIP)
    }

    pub fn new(area: usize) -> Self {
        let side = Self::side(area);
        Self { strips: vec![vec![ALL_FAR; side]; side / STRIP] }
    }

    #[inline(always)]
    pub fn get(&self, row: usize, column: usize) -> u8 {
        self.strips[column / STRIP][row].as_array_ref()[column % STRIP]
    }

    #[inline(always)]
    pub fn entry(&mut self, row: usize, column: usize) -> &mut u8 {
        &mut self.strips[column / STRIP][row].as_array_mut()[column % STRIP]
    }

    /// Lowers each cost to what it is if the robot whose cell is the row may first move as a rook.
    pub fn relax(mut self, grid: &Grid) -> Self {
        self.strips.iter_mut().for_each(|strip| relax(grid, strip));
        self
    }

    pub fn transposed(&self) -> Self {
        let side = self.strips.len() * STRIP;
        let mut result = Self::new(side);
        for row in (0..side).step_by(TILE) {
            for column in (0..side).step_by(TILE) {
                let from = &self.strips[column / STRIP][row..][..TILE];
                let mut tile = [u8x16::ZERO; TILE];
                for (line, costs) in tile.iter_mut().zip(from) {
                    *line = cast_ref::<_, Halves>(costs)[column % STRIP / TILE];
                }
                transpose(&mut tile);
                let to = &mut result.strips[row / STRIP][column..][..TILE];
                for (costs, line) in to.iter_mut().zip(&tile) {
                    cast_mut::<_, Halves>(costs)[row % STRIP / TILE] = *line;
                }
            }
        }
        result
    }
}

/// Interleaving the two halves, as in a riffle shuffle, rotates the eight bits of each byte's place
/// by one. Four shuffles therefore swap its row and its column.
#[inline(always)]
fn transpose(tile: &mut [u8x16; TILE]) {
    let mut shuffled = [u8x16::ZERO; TILE];
    for _ in 0..2 {
        shuffle(tile, &mut shuffled);
        shuffle(&shuffled, tile);
    }
}

#[inline(always)]
fn shuffle(from: &[u8x16; TILE], to: &mut [u8x16; TILE]) {
    for i in 0..TILE / 2 {
        to[2 * i] = u8x16::unpack_low(from[i], from[i + TILE / 2]);
        to[2 * i + 1] = u8x16::unpack_high(from[i], from[i + TILE / 2]);
    }
}
