//! The real slides of a board, between places that a faulty search may have taken off it.

use super::layout::Place;
use crate::board::{Board, Cell, Lanes};

pub(super) struct Slides<'a> {
    board: &'a Board,
    lanes: Lanes,
}

fn place_of(cell: Cell) -> Place {
    [cell.row.into(), cell.column.into()]
}

pub(super) fn neighbours([row, column]: Place) -> [Place; 4] {
    let around = |it: i32| [it.saturating_sub(1), it.saturating_add(1)];
    let ([up, down], [left, right]) = (around(row), around(column));
    [[up, column], [down, column], [row, left], [row, right]]
}

impl<'a> Slides<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, lanes: Lanes::new(board) }
    }

    pub fn start(&self) -> Place {
        place_of(self.board.robot)
    }

    pub fn goal(&self) -> Place {
        place_of(self.board.goal)
    }

    pub fn width(&self) -> i32 {
        self.board.width() as i32
    }

    pub fn area(&self) -> usize {
        self.board.size().area()
    }

    fn cell(&self, [row, column]: Place) -> Option<Cell> {
        let cell = Cell::new(row.try_into().ok()?, column.try_into().ok()?);
        self.board.size().contains(cell).then_some(cell)
    }

    /// None if `place` is off the board.
    pub fn index(&self, place: Place) -> Option<usize> {
        self.cell(place).map(|cell| self.board.size().index(cell))
    }

    /// Where sliding up, down, left and right ends. A slide that is blocked ends on `from`.
    pub fn stops(&self, from: Place) -> [Place; 4] {
        self.cell(from).map_or([from; 4], |cell| self.lanes.ends(cell).map(place_of))
    }

    /// Where the slide from `from` in the direction of `towards` ends, if the two are in line.
    pub fn stop_towards(&self, from: Place, towards: Place) -> Option<Place> {
        let [up, down, left, right] = self.stops(from);
        match (from[0] == towards[0], from[1] == towards[1]) {
            (false, true) => Some(if towards < from { up } else { down }),
            (true, false) => Some(if towards < from { left } else { right }),
            _ => None,
        }
    }

    /// Whether a slide from `from` goes over `place`, and on.
    pub fn crosses(&self, from: Place, place: Place) -> bool {
        let stop = self.stop_towards(from, place);
        stop.is_some_and(|stop| from.min(stop) < place && place < from.max(stop))
    }
}
