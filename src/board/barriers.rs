//! What stops a slide in each row of a grid. The columns of a board are the rows of its transpose.

use super::{BitGrid, Cell};

/// A word that is loaded from the byte of some bit holds at least this many bits on from it.
const WINDOW: usize = 56;
/// Spare bytes at either end, so that a word can be loaded up to any bit, or from it.
const PADDING: usize = 8;

/// Bit `i` of a row is set when an obstacle, a wall or the edge separates its cells `i - 1` and `i`,
/// so a slide is a search for the nearest set bit.
///
/// They are kept as bytes. A word can then be loaded from wherever the robot is, and nearly every
/// slide ends within the first.
#[derive(Clone)]
pub(super) struct Barriers {
    bytes: Vec<u8>,
    bytes_per_row: usize,
}

impl Barriers {
    /// A barrier on either side of each obstacle, and at both edges.
    pub fn new(obstacles: &BitGrid) -> Self {
        let (size, words) = (obstacles.size(), obstacles.words());
        let mut bytes = vec![0; size_of_val(words) + 2 * PADDING];
        let mut carry = 0;
        for (place, word) in bytes[PADDING..].as_chunks_mut().0.iter_mut().zip(words) {
            *place = (word | word << 1 | carry).to_le_bytes();
            carry = word >> 63;
        }
        let bytes_per_row = size_of_val(words) / size.height;
        for row in bytes[PADDING..].chunks_exact_mut(bytes_per_row).take(size.height) {
            row[0] |= 1;
            row[size.width / 8] |= 1 << (size.width % 8);
        }
        Self { bytes, bytes_per_row }
    }

    /// Closes or opens the way into `cell` from the one before it.
    pub fn set(&mut self, cell: Cell, is_closed: bool) {
        let column = usize::from(cell.column);
        let byte = self.byte(cell.row, column);
        self.bytes[byte] &= !(1 << (column % 8));
        self.bytes[byte] |= u8::from(is_closed) << (column % 8);
    }

    /// The first and last columns of the lane that `cell` is in.
    #[inline(always)]
    pub fn ends(&self, cell: Cell) -> [u16; 2] {
        let (mut first, mut last) = (usize::from(cell.column), usize::from(cell.column));
        let [mut before, mut after] = self.around(cell.row, first);
        while before == 0 {
            first -= WINDOW;
            [before, _] = self.around(cell.row, first);
        }
        while after == 0 {
            last += WINDOW;
            [_, after] = self.around(cell.row, last);
        }
        [first as u16 - before.leading_zeros() as u16, last as u16 + after.trailing_zeros() as u16]
    }

    /// The barriers before a cell, the nearest in the highest bit, and after it, in the lowest.
    #[inline(always)]
    fn around(&self, row: u16, column: usize) -> [u64; 2] {
        let (byte, bit) = (self.byte(row, column), column % 8);
        let near = &self.bytes[byte - 7..][..15];
        let load = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().expect("eight bytes"));
        [load(&near[..8]) << (7 - bit), load(&near[7..]) >> (bit + 1)]
    }

    #[inline(always)]
    fn byte(&self, row: u16, column: usize) -> usize {
        PADDING + usize::from(row) * self.bytes_per_row + column / 8
    }
}
