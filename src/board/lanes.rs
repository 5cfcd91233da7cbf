//! The slide rule: where a robot stops when no other robot is in its way.

use super::barriers::Barriers;
use super::{Axes, BitGrid, Board, Cell, Direction, Robot, Size};

/// The barriers in every row and column.
///
/// A *lane* is the run of cells between two barriers. Every slide ends at an end of its lane,
/// unless G catches it under the goal-stops rule. Only [`Self::stops`] knows of that rule.
#[derive(Clone)]
pub(crate) struct Lanes {
    size: Size,
    rows: Barriers,
    columns: Barriers,
    catching_goal: Option<Cell>,
}

impl Lanes {
    pub fn new(board: &Board) -> Self {
        let mut rows = Barriers::new(&board.obstacles);
        let mut columns = Barriers::new(&board.obstacles.transposed());
        for &(cell, side) in &board.walls {
            match side {
                Direction::Right => rows.set(cell.step(side), true),
                _ => columns.set(flipped(cell.step(side)), true),
            }
        }
        let catching_goal = board.rules.goal_stops.then_some(board.goal);
        Self { size: board.size(), rows, columns, catching_goal }
    }

    /// G, if the goal-stops rule is on.
    pub fn catching_goal(&self) -> Option<Cell> {
        self.catching_goal
    }

    /// Where each of [`Direction::ALL`] ends for a robot that may win, under the board's rules.
    pub fn stops(&self, robot: Robot) -> [Cell; 4] {
        let mut stops = self.ends(robot.cell);
        if let Some(goal) = self.catching_goal {
            for (stop, direction) in stops.iter_mut().zip(Direction::ALL) {
                if robot.axes.after(direction) == Axes::BOTH && robot.cell.passes(*stop, goal) {
                    *stop = goal;
                }
            }
        }
        stops
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Where sliding left and sliding right end.
    #[inline(always)]
    pub fn horizontal_ends(&self, cell: Cell) -> [Cell; 2] {
        let [left, right] = self.rows.ends(cell);
        [Cell::new(cell.row, left), Cell::new(cell.row, right)]
    }

    /// Where sliding up and sliding down end.
    #[inline(always)]
    pub fn vertical_ends(&self, cell: Cell) -> [Cell; 2] {
        let [top, bottom] = self.columns.ends(flipped(cell));
        [Cell::new(top, cell.column), Cell::new(bottom, cell.column)]
    }

    /// The end of the lane in each of [`Direction::ALL`]. A blocked slide ends on `cell`.
    #[inline(never)]
    pub fn ends(&self, cell: Cell) -> [Cell; 4] {
        let ([up, down], [left, right]) = (self.vertical_ends(cell), self.horizontal_ends(cell));
        [up, down, left, right]
    }

    /// Whether an obstacle, a wall or the edge touches `cell`.
    pub fn has_backstop(&self, cell: Cell) -> bool {
        self.ends(cell).contains(&cell)
    }

    /// Every cell that a slide from one of `stops` touches. Each lane is walked once.
    pub fn cells_in_line(&self, stops: impl Iterator<Item = Cell>) -> BitGrid {
        let mut cells = BitGrid::new(self.size());
        let mut walked = [cells.clone(), cells.clone()];
        for stop in stops {
            let lanes = [self.vertical_ends(stop), self.horizontal_ends(stop)];
            for ([first, last], walked) in lanes.into_iter().zip(&mut walked) {
                if walked.insert(first) {
                    first.through(last).for_each(|cell| cells.set(cell, true));
                }
            }
        }
        cells
    }

    /// Adds or removes the obstacle on `cell`, in `board` and in these lanes of it.
    pub fn toggle_obstacle(&mut self, board: &mut Board, cell: Cell) {
        board.obstacles.set(cell, !board.is_obstacle(cell));
        for side in Direction::ALL {
            let (next, closed) = (cell.step(side), !board.is_open(cell, side));
            if self.size().contains(next) {
                match side {
                    Direction::Left | Direction::Right => self.rows.set(cell.max(next), closed),
                    _ => self.columns.set(flipped(cell.max(next)), closed),
                }
            }
        }
    }
}

fn flipped(cell: Cell) -> Cell {
    Cell::new(cell.column, cell.row)
}
