//! Reads rows of `.DRG`. For one robot this costs as much as the search, hence the SIMD.

use bytemuck::cast;
use wide::{CmpEq, i8x16};

use super::{BitGrid, Board, Cell, Size};
use crate::error::{Error, ErrorKind};
use crate::limits::MAX_SIDE;

const CHUNK: usize = 16;

/// Builds a board from rows of UTF-8.
pub(crate) fn read_rows(rows: &[&[u8]]) -> Result<Board, Error> {
    let width = rows.first().map_or(0, |row| row.len());
    let size = Size { height: rows.len(), width };
    if size.check().is_err() || rows.iter().any(|row| row.len() != width) {
        return Err(explain_shape(rows));
    }

    let mut obstacles = BitGrid::new(size);
    let (mut robot, mut goal) = (None, None);
    for (row, bytes) in rows.iter().enumerate() {
        if scan_row(bytes, obstacles.row_mut(row)) {
            continue;
        }
        for (column, &byte) in bytes.iter().enumerate() {
            let (place, fault) = match byte {
                b'.' | b'D' => continue,
                b'R' => (&mut robot, ErrorKind::SeveralRobots),
                b'G' => (&mut goal, ErrorKind::SeveralGoals),
                _ => return Err(unknown_symbol(row, bytes, column)),
            };
            if place.replace(Cell::new(row as u16, column as u16)).is_some() {
                return Err(fault.at(row, column));
            }
        }
    }
    Board::assemble(obstacles, robot.ok_or(ErrorKind::NoRobot)?, goal.ok_or(ErrorKind::NoGoal)?)
}

/// Sets a bit for each `D`, and tells whether the row is all `.` and `D`.
fn scan_row(bytes: &[u8], words: &mut [u64]) -> bool {
    let (chunks, rest) = bytes.as_chunks::<CHUNK>();
    let mut plain = u16::MAX;
    for (i, chunk) in chunks.iter().enumerate() {
        let (obstacles, start) = (matches(chunk, b'D'), i * CHUNK);
        plain &= obstacles | matches(chunk, b'.');
        words[start / 64] |= u64::from(obstacles) << (start % 64);
    }

    // Overlapping the chunk before is cheaper than padding, which only a narrow row needs.
    let tail = bytes.last_chunk().copied().unwrap_or_else(|| {
        let mut padded = [b'.'; CHUNK];
        padded[CHUNK - rest.len()..].copy_from_slice(rest);
        padded
    });
    let (obstacles, start) = (matches(&tail, b'D'), chunks.len() * CHUNK);
    words[start / 64] |= u64::from(obstacles) >> (CHUNK - rest.len()) << (start % 64);
    plain & (obstacles | matches(&tail, b'.')) == u16::MAX
}

/// One bit for each byte of `chunk` that equals `symbol`.
#[inline(always)]
fn matches(chunk: &[u8; CHUNK], symbol: u8) -> u16 {
    let (bytes, symbols): (i8x16, i8x16) = (cast(*chunk), cast([symbol; CHUNK]));
    bytes.cmp_eq(symbols).move_mask() as u16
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
