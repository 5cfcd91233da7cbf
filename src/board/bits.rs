//! A set of cells, one bit each.

use bytemuck::cast_mut;
use wide::u64x2;

use super::{Cell, Size};

/// Every row has at least one spare bit, where [`super::Lanes`] keeps the far edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BitGrid {
    size: Size,
    words_per_row: usize,
    words: Vec<u64>,
}

impl BitGrid {
    pub fn new(size: Size) -> Self {
        let words_per_row = size.width / 64 + 1;
        Self { size, words_per_row, words: vec![0; size.height * words_per_row] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Row after row, each with the same number of words.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.words_per_row..][..self.words_per_row]
    }

    #[inline(always)]
    fn locate(&self, cell: Cell) -> (usize, u64) {
        let word = usize::from(cell.row) * self.words_per_row + usize::from(cell.column / 64);
        (word, 1 << (cell.column % 64))
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = self.locate(cell);
        self.words[word] & bit != 0
    }

    /// Adds `cell`, and tells whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let (word, bit) = self.locate(cell);
        let before = self.words[word];
        self.words[word] = before | bit;
        before & bit == 0
    }

    pub fn set(&mut self, cell: Cell, present: bool) {
        let (word, bit) = self.locate(cell);
        self.words[word] = self.words[word] & !bit | if present { bit } else { 0 };
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// The cells in the set, row by row.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (i, mut word) in self.words.iter().copied().enumerate() {
            let (row, first_column) = (i / self.words_per_row, i % self.words_per_row * 64);
            while word != 0 {
                cells.push(Cell::new(
                    row as u16,
                    first_column as u16 + word.trailing_zeros() as u16,
                ));
                word &= word - 1;
            }
        }
        cells
    }

    /// Rows become columns, 64×64 bits at a time.
    pub fn transposed(&self) -> Self {
        let Size { height, width } = self.size;
        let mut result = Self::new(Size { height: width, width: height });
        let mut block = [0; 64];
        for top in 0..height.div_ceil(64) {
            for left in 0..width.div_ceil(64) {
                let mut place = 64 * top * self.words_per_row + left;
                for word in &mut block {
                    *word = self.words.get(place).copied().unwrap_or(0);
                    place += self.words_per_row;
                }
                transpose_block(&mut block);
                let mut place = 64 * left * result.words_per_row + top;
                for &word in &block[..64.min(width - 64 * left)] {
                    result.words[place] = word;
                    place += result.words_per_row;
                }
            }
        }
        result
    }
}

/// Swaps the two off-diagonal quarters, then does the same within each quarter, and so on.
fn transpose_block(block: &mut [u64; 64]) {
    // Two rows at a time. A compiler that optimises for size makes no SIMD by itself.
    let pairs = cast_mut(block);
    swap_quarters::<32>(pairs);
    swap_quarters::<16>(pairs);
    swap_quarters::<8>(pairs);
    swap_quarters::<4>(pairs);
    swap_quarters::<2>(pairs);
    for [a, b] in pairs {
        let difference = (*a >> 1 ^ *b) & (u64::MAX / 3);
        *a ^= difference << 1;
        *b ^= difference;
    }
}

/// In each square on the diagonal whose quarters have this `SIDE`.
fn swap_quarters<const SIDE: usize>(pairs: &mut [[u64; 2]; 32]) {
    let (distance, low_halves) = (SIDE / 2, u64x2::new([u64::MAX / ((1 << SIDE) + 1); 2]));
    let mut upper = 0;
    while upper + distance < pairs.len() {
        let (a, b) = (u64x2::new(pairs[upper]), u64x2::new(pairs[upper + distance]));
        let difference = (a >> SIDE as u32 ^ b) & low_halves;
        pairs[upper] = (a ^ difference << SIDE as u32).to_array();
        pairs[upper + distance] = (b ^ difference).to_array();
        // On to the next pair that is in the upper half of its square.
        upper = (upper + distance + 1) & !distance;
    }
}
