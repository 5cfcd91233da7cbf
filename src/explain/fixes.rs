//! The single-cell edits that make an unsolvable board solvable.
//!
//! A search for every cell would take quadratic time, so most cells are ruled out without one. A
//! new route has a first slide that the edit changed, so the robot could already get next to the
//! cell. It also has a last one, which ends where G was already in reach.

use crate::board::{BitGrid, Board, Cell, Direction, Lanes, Position, Robot};
use crate::error::Error;
use crate::solve::{Flood, Graph, NO_ROUTE, moves_to, single};

/// Stops visited, over all the edits tried. It covers every edit of a 100×100 board.
const WORK: usize = 100_000_000;

#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Fix {
    /// The number of the cell that gains or loses an obstacle.
    pub cell: usize,
    /// The answer after that.
    pub moves: usize,
}

#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Fixes {
    /// Shortest first.
    pub found: Vec<Fix>,
    /// False if the work ran out before every edit was tried.
    pub complete: bool,
}

/// Tries the cells in order, a step at a time.
pub(crate) struct FixSearch {
    board: Board,
    start: Robot,
    lanes: Lanes,
    flood: Flood,
    /// The cells that the robot touches on the board as it was given.
    touched: BitGrid,
    /// The moves from each cell to G, on the board as it was given.
    moves_left: Vec<u32>,
    /// The cells that work, by the answer that they give.
    by_moves: Vec<Vec<Fix>>,
    tried: usize,
    work: usize,
}

impl FixSearch {
    pub fn new(board: &Board) -> Result<Self, Error> {
        board.require_one_robot()?;
        let (start, lanes) = (Position::start(board).robots[0], Lanes::new(board));
        Ok(Self {
            board: board.clone(),
            start,
            flood: Flood::new(board.size()),
            touched: lanes.cells_in_line(Graph::new(&lanes, start).stops()),
            moves_left: moves_to(&lanes, board.goal),
            lanes,
            by_moves: Vec::new(),
            tried: 0,
            work: 0,
        })
    }

    /// Goes on until the next cell that needs a search, or the end of the row. Returns the fixes
    /// when it is done.
    pub fn step(&mut self) -> Option<Fixes> {
        let (size, work_before) = (self.board.size(), self.work);
        let complete = self.tried == size.area();
        if complete || self.work > WORK {
            let found = std::mem::take(&mut self.by_moves).into_iter().flatten().collect();
            return Some(Fixes { found, complete });
        }
        loop {
            self.try_cell(size.cell(self.tried));
            self.tried += 1;
            if self.work > work_before || self.tried.is_multiple_of(size.width) {
                return None;
            }
        }
    }

    fn try_cell(&mut self, cell: Cell) {
        let size = self.board.size();
        let neighbours = Direction::ALL.map(|side| cell.step(side));
        let is_touched = |&cell: &Cell| size.contains(cell) && self.touched.contains(cell);
        if cell == self.start.cell || cell == self.board.goal || !neighbours.iter().any(is_touched)
        {
            return;
        }
        self.lanes.toggle_obstacle(&mut self.board, cell);
        let new_stops =
            if self.board.is_obstacle(cell) { neighbours } else { self.lanes.ends(cell) };
        let leads_on =
            |&cell: &Cell| size.contains(cell) && self.moves_left[size.index(cell)] != NO_ROUTE;
        if new_stops.iter().any(leads_on)
            && let Some(moves) = self.solve()
        {
            self.by_moves.resize_with(self.by_moves.len().max(moves + 1), Vec::new);
            self.by_moves[moves].push(Fix { cell: size.index(cell), moves });
        }
        self.lanes.toggle_obstacle(&mut self.board, cell);
    }

    fn solve(&mut self) -> Option<usize> {
        let moves = self.flood.run(&self.lanes, self.start.cell, Some(self.board.goal));
        self.work += self.flood.work();
        match moves {
            // One move is too few under must-turn, which a flood knows nothing of.
            Some(1) => single::solve(&self.lanes, self.start, self.board.goal).moves(),
            moves => moves,
        }
    }
}
