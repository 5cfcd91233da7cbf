//! Cells, robots, walls, and the slide rule. Everything else depends on this module.

mod barriers;
mod bits;
mod geometry;
mod lanes;
mod position;
mod rows;

pub(crate) use bits::BitGrid;
pub(crate) use geometry::Size;
pub use geometry::{Cell, Direction, Slide};
pub(crate) use lanes::Lanes;
pub(crate) use position::{Axes, Position, Robot};
pub(crate) use rows::Cells;

use crate::error::{Error, ErrorKind};
use crate::limits::{MAX_HELPERS, MAX_SIDE};

/// Switches that change how a puzzle is won. All are off by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Rules {
    /// Any robot may be the one on G.
    pub any_robot: bool,
    /// The robot that ends on G has made a horizontal and a vertical slide.
    pub must_turn: bool,
    /// A slide that reaches G ends there, if resting there would finish the puzzle.
    pub goal_stops: bool,
}

/// A valid puzzle: sides of 1 to 1,000, one R and one G.
///
/// ```
/// use ricochet_playground::{Board, Cell, Direction};
///
/// let board = Board::from_rows(&["R..", ".G."])?
///     .with_walls([(Cell::new(1, 1), Direction::Right)])?
///     .with_helpers([Cell::new(0, 2)])?;
/// assert_eq!((board.height(), board.width(), board.goal()), (2, 3, Cell::new(1, 1)));
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) obstacles: BitGrid,
    pub(crate) robot: Cell,
    pub(crate) goal: Cell,
    /// Sorted, each on the lower or right side of its cell.
    walls: Vec<(Cell, Direction)>,
    helpers: Vec<Cell>,
    rules: Rules,
}

impl Board {
    /// Reads rows of exactly `.`, `D`, `R` and `G`. For looser text, see [`crate::parse`].
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        rows::read_rows(&rows.iter().map(|row| row.as_ref().as_bytes()).collect::<Vec<_>>())
    }

    /// For callers that know R and G to be on free cells.
    pub(crate) fn new(obstacles: BitGrid, robot: Cell, goal: Cell) -> Self {
        let (walls, helpers, rules) = Default::default();
        Self { obstacles, robot, goal, walls, helpers, rules }
    }

    /// R and G must be on free cells. They may share one.
    pub(crate) fn assemble(obstacles: BitGrid, robot: Cell, goal: Cell) -> Result<Self, Error> {
        let board = Self::new(obstacles, robot, goal);
        if !board.is_free(robot) {
            return Err(ErrorKind::NoRobot.into());
        }
        if !board.is_free(goal) {
            return Err(ErrorKind::NoGoal.into());
        }
        Ok(board)
    }

    /// Replaces the thin walls. Each is one side of a cell, and lies between two cells.
    pub fn with_walls(
        mut self,
        walls: impl IntoIterator<Item = (Cell, Direction)>,
    ) -> Result<Self, Error> {
        let size = self.size();
        // Two bits a cell put the walls in order and drop repeats, in linear time.
        let mut sides = BitGrid::new(Size { width: 2 * size.width, ..size });
        for (cell, side) in walls {
            if !size.contains(cell) || !size.contains(cell.step(side)) {
                return Err(ErrorKind::InvalidWall.at(cell.row.into(), cell.column.into()));
            }
            let (cell, side) = canonical_wall(cell, side);
            sides
                .insert(Cell::new(cell.row, 2 * cell.column + u16::from(side == Direction::Right)));
        }
        let wall = |bit: Cell| {
            let side = if bit.column % 2 == 1 { Direction::Right } else { Direction::Down };
            (Cell::new(bit.row, bit.column / 2), side)
        };
        self.walls = sides.cells().into_iter().map(wall).collect();
        Ok(self)
    }

    /// Replaces the helpers: up to four, each on a free cell of its own. One may be on G.
    pub fn with_helpers(mut self, helpers: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        self.helpers.clear();
        for cell in helpers {
            if self.helpers.len() == MAX_HELPERS {
                return Err(ErrorKind::TooManyHelpers.into());
            }
            if !self.is_free(cell) || self.robots().any(|robot| robot == cell) {
                return Err(ErrorKind::InvalidHelper.at(cell.row.into(), cell.column.into()));
            }
            self.helpers.push(cell);
        }
        Ok(self)
    }

    /// Replaces the rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size().height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size().width
    }

    /// Where R starts.
    pub fn robot(&self) -> Cell {
        self.robot
    }

    /// Where G is.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The thin walls, row by row, each as the lower or right side of a cell.
    pub fn walls(&self) -> &[(Cell, Direction)] {
        &self.walls
    }

    /// Where the helpers start.
    pub fn helpers(&self) -> &[Cell] {
        &self.helpers
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board as rows of `.DRG`, which hold no walls, helpers or rules.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |cell| match cell {
            _ if cell == self.robot => 'R',
            _ if cell == self.goal => 'G',
            _ if self.is_obstacle(cell) => 'D',
            _ => '.',
        };
        let row =
            |row| (0..self.width() as u16).map(|column| symbol(Cell::new(row, column))).collect();
        (0..self.height() as u16).map(row).collect()
    }

    /// The board, if [`Self::rows`] can show it: a cell has one symbol, so R must be off G.
    pub(crate) fn writable(self) -> Result<Self, Error> {
        if self.robot == self.goal { Err(ErrorKind::RobotOnGoal.into()) } else { Ok(self) }
    }

    pub(crate) fn size(&self) -> Size {
        self.obstacles.size()
    }

    pub(crate) fn robots(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.robot).chain(self.helpers.iter().copied())
    }

    #[inline(always)]
    pub(crate) fn is_obstacle(&self, cell: Cell) -> bool {
        self.obstacles.contains(cell)
    }

    /// Whether `cell` is on the board and no obstacle.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.size().contains(cell) && !self.is_obstacle(cell)
    }

    /// Whether a robot can pass between `cell` and its neighbour on `side`.
    pub(crate) fn is_open(&self, cell: Cell, side: Direction) -> bool {
        self.is_free(cell)
            && self.is_free(cell.step(side))
            && self.walls.binary_search(&canonical_wall(cell, side)).is_err()
    }

    pub(crate) fn require_one_robot(&self) -> Result<(), Error> {
        if self.helpers.is_empty() { Ok(()) } else { Err(ErrorKind::NeedsOneRobot.into()) }
    }
}

/// The same wall, as the lower or right side of a cell.
pub(crate) fn canonical_wall(cell: Cell, side: Direction) -> (Cell, Direction) {
    match side {
        Direction::Down | Direction::Right => (cell, side),
        Direction::Up | Direction::Left => (cell.step(side), side.opposite()),
    }
}

impl Size {
    /// Refuses a size that no board may have.
    pub fn check(self) -> Result<Self, Error> {
        match (self.height, self.width) {
            (0, _) | (_, 0) => Err(ErrorKind::EmptyBoard.into()),
            (1..=MAX_SIDE, 1..=MAX_SIDE) => Ok(self),
            _ => Err(ErrorKind::BoardTooLarge.into()),
        }
    }
}
