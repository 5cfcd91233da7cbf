//! Smaller versions of a failing board.

use crate::board::{BitGrid, Board, Cell, Size};

/// The judge's boards have at least this many rows and columns.
const LEAST_SIDE: usize = 3;

/// How many cuts [`cut`] knows for `board`: one for each row, column and cell.
pub(super) fn cut_count(board: &Board) -> usize {
    board.height() + board.width() + board.size().area()
}

/// `board` without one row, one column or one obstacle, if cut `number` leaves a valid board.
pub(super) fn cut(board: &Board, number: usize) -> Option<Board> {
    let Size { height, width } = board.size();
    if number < height {
        return without(board, Some(number as u16), None);
    }
    if number < height + width {
        return without(board, None, Some((number - height) as u16));
    }
    let cell = board.size().cell(number - height - width);
    board.is_obstacle(cell).then(|| {
        let mut cleared = board.clone();
        cleared.obstacles.set(cell, false);
        cleared
    })
}

fn without(board: &Board, row: Option<u16>, column: Option<u16>) -> Option<Board> {
    let size = Size {
        height: board.height() - usize::from(row.is_some()),
        width: board.width() - usize::from(column.is_some()),
    };
    if size.height.min(size.width) < LEAST_SIDE {
        return None;
    }
    let closed_up = |index: u16, gap: Option<u16>| match gap {
        Some(gap) if index == gap => None,
        Some(gap) if index > gap => Some(index - 1),
        _ => Some(index),
    };
    let moved =
        |cell: Cell| Some(Cell::new(closed_up(cell.row, row)?, closed_up(cell.column, column)?));
    let mut obstacles = BitGrid::new(size);
    for cell in board.obstacles.cells().into_iter().filter_map(moved) {
        obstacles.insert(cell);
    }
    Some(Board::new(obstacles, moved(board.robot)?, moved(board.goal)?))
}
