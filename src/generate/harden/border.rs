//! Finds a border that someone drew round their board.

use crate::board::{BitGrid, Board, Cell, Direction};

/// The cells of the border, gaps included. From each side inwards, it is the rows or columns that
/// are at least three quarters obstacles: a border may be thick, and may have an entrance and an exit.
pub(super) fn border(board: &Board) -> BitGrid {
    let size = board.size();
    let (bottom, right) = (size.height as u16 - 1, size.width as u16 - 1);
    let [top_left, top_right] = [0, right].map(|column| Cell::new(0, column));
    let [bottom_left, bottom_right] = [0, right].map(|column| Cell::new(bottom, column));
    let sides = [
        (top_left, top_right, Direction::Down),
        (bottom_left, bottom_right, Direction::Up),
        (top_left, bottom_left, Direction::Right),
        (top_right, bottom_right, Direction::Left),
    ];

    let mut border = BitGrid::new(size);
    for (mut first, mut last, inwards) in sides {
        while size.contains(first) && is_mostly_obstacles(board, first, last) {
            first.through(last).for_each(|cell| border.set(cell, true));
            (first, last) = (first.step(inwards), last.step(inwards));
        }
    }
    border
}

fn is_mostly_obstacles(board: &Board, first: Cell, last: Cell) -> bool {
    let obstacles = first.through(last).filter(|&cell| board.is_obstacle(cell)).count();
    4 * obstacles >= 3 * first.through(last).count()
}

pub(crate) fn has_border(board: &Board) -> bool {
    border(board) != BitGrid::new(board.size())
}
