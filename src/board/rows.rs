//! Reads rows of `.DRG`. For one robot this costs as much as the search, hence the SIMD.

use bytemuck::cast;
use wide::{CmpEq, i8x16};

use super::{BitGrid, Board, Cell, Size};
use crate::error::{Error, ErrorKind};
use crate::limits::MAX_SIDE;

/// The cells that are read at once: one word of a [`BitGrid`].
const BLOCK: usize = 64;

/// The bytes of all rows, one after another. A spare block at the end lets any cell begin a block.
pub(crate) struct Cells {
    size: Size,
    bytes: Vec<u8>,
}

impl Cells {
    pub fn new(size: Size) -> Self {
        Self { size, bytes: vec![0; size.area() + BLOCK] }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..self.size.area()]
    }

    pub fn read(&self) -> Result<Board, Error> {
        let Size { height, width } = self.size;
        let mut obstacles = BitGrid::new(self.size);
        let (mut robot, mut goal) = (None, None);
        for row in 0..height {
            let (bytes, mut left) = (&self.bytes[row * width..], 0);
            for word in obstacles.row_mut(row) {
                let block = bytes[left..].first_chunk().expect("there is a spare block");
                let in_row = if width - left < BLOCK { !(!0 << (width - left)) } else { !0 };
                *word = matches(block, b'D') & in_row;
                let mut others = !(*word | matches(block, b'.')) & in_row;
                while others != 0 {
                    let column = left + others.trailing_zeros() as usize;
                    let (place, fault) = match bytes[column] {
                        b'R' => (&mut robot, ErrorKind::SeveralRobots),
                        b'G' => (&mut goal, ErrorKind::SeveralGoals),
                        _ => return Err(unknown_symbol(row, bytes, column)),
                    };
                    if place.replace(Cell::new(row as u16, column as u16)).is_some() {
                        return Err(fault.at(row, column));
                    }
                    others &= others - 1;
                }
                left += BLOCK;
            }
        }
        Ok(Board::new(obstacles, robot.ok_or(ErrorKind::NoRobot)?, goal.ok_or(ErrorKind::NoGoal)?))
    }
}

/// Builds a board from rows of UTF-8.
pub(super) fn read_rows(rows: &[&[u8]]) -> Result<Board, Error> {
    let width = rows.first().map_or(0, |row| row.len());
    let size = Size { height: rows.len(), width };
    if size.check().is_err() || rows.iter().any(|row| row.len() != width) {
        return Err(explain_shape(rows));
    }
    let mut cells = Cells::new(size);
    for (place, row) in cells.bytes_mut().chunks_mut(width).zip(rows) {
        place.copy_from_slice(row);
    }
    cells.read()
}

/// One bit for each byte of `block` that equals `symbol`.
#[inline(always)]
fn matches(block: &[u8; BLOCK], symbol: u8) -> u64 {
    let ([a, b, c, d], symbols): ([i8x16; 4], i8x16) = (cast(*block), cast([symbol; 16]));
    let bits = |bytes: i8x16| u64::from(bytes.cmp_eq(symbols).move_mask() as u32);
    bits(a) | bits(b) << 16 | bits(c) << 32 | bits(d) << 48
}

fn unknown_symbol(row: usize, bytes: &[u8], column: usize) -> Error {
    let symbol = bytes[column..].utf8_chunks().next().and_then(|text| text.valid().chars().next());
    ErrorKind::UnknownSymbol(symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).at(row, column)
}

/// Names what is wrong with rows that do not form an allowed rectangle.
#[cold]
fn explain_shape(rows: &[&[u8]]) -> Error {
    if rows.len() > MAX_SIDE {
        return ErrorKind::BoardTooLarge.into();
    }
    // A foreign symbol comes first: one of several bytes makes its row look too long.
    for (row, bytes) in rows.iter().enumerate() {
        let mut cells = bytes.iter().take(MAX_SIDE + 1);
        if let Some(column) = cells.position(|byte| !b".DRG".contains(byte)) {
            return unknown_symbol(row, bytes, column);
        }
    }
    // The odd row is the one that differs from most, which may be the first.
    let votes = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    let expected = rows.iter().rev().map(|row| row.len()).max_by_key(votes).unwrap_or(0);
    match rows.iter().position(|row| row.len() != expected) {
        Some(row) if expected <= MAX_SIDE => {
            ErrorKind::RaggedRow { found: rows[row].len(), expected }.in_row(row)
        }
        _ if expected == 0 => ErrorKind::EmptyBoard.into(),
        _ => ErrorKind::BoardTooLarge.into(),
    }
}
