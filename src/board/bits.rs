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

    #[inline(always)]
    pub fn word(&self, row: usize, index: usize) -> u64 {
        self.words[row * self.words_per_row + index]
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
        for top in (0..height).step_by(64) {
            for left in (0..width).step_by(64) {
                let mut block = [0; 64];
                for (word, row) in block.iter_mut().zip(top..height) {
                    *word = self.words[row * self.words_per_row + left / 64];
                }
                transpose_block(&mut block);
                for (word, row) in block.into_iter().zip(left..width) {
                    result.words[row * result.words_per_row + top / 64] = word;
                }
            }
        }
        result
    }
}

/// Swaps the two off-diagonal quarters, then does the same within each quarter, and so on.
fn transpose_block(block: &mut [u64; 64]) {
    for half in [32, 16, 8, 4, 2] {
        // Two rows at a time. A compiler that optimises for size makes no SIMD by itself.
        let (pairs, low_halves) =
            (cast_mut::<_, [[u64; 2]; 32]>(block), u64::MAX / ((1 << half) + 1));
        let (distance, low_halves) = (half / 2, u64x2::new([low_halves, low_halves]));
        let mut upper = 0;
        while upper < pairs.len() {
            let (a, b) = (u64x2::new(pairs[upper]), u64x2::new(pairs[upper + distance]));
            let difference = (a >> half as u32 ^ b) & low_halves;
            pairs[upper] = (a ^ difference << half as u32).to_array();
            pairs[upper + distance] = (b ^ difference).to_array();
            // On to the next pair that is in the upper half of its square.
            upper = (upper + distance + 1) & !distance;
        }
    }
    for [a, b] in cast_mut::<_, [[u64; 2]; 32]>(block) {
        let difference = (*a >> 1 ^ *b) & (u64::MAX / 3);
        *a ^= difference << 1;
        *b ^= difference;
    }
}
