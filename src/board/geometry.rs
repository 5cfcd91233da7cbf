//! Cells, directions and slides.

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counts downwards.
    pub row: u16,
    /// Counts rightwards.
    pub column: u16,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// The next cell. Past the top or left edge it wraps round to a cell that is on no board.
    pub(crate) fn step(self, direction: Direction) -> Self {
        let Self { row, column } = self;
        match direction {
            Direction::Up => Self::new(row.wrapping_sub(1), column),
            Direction::Down => Self::new(row + 1, column),
            Direction::Left => Self::new(row, column.wrapping_sub(1)),
            Direction::Right => Self::new(row, column + 1),
        }
    }

    /// The steps to `other`, along rows and columns.
    pub(crate) fn steps_to(self, other: Self) -> usize {
        usize::from(self.row.abs_diff(other.row)) + usize::from(self.column.abs_diff(other.column))
    }

    /// Whether a slide from this cell to `end` enters `cell`. The two ends share a row or a column.
    #[inline]
    pub(crate) fn passes(self, end: Self, cell: Self) -> bool {
        let is_between = |a: u16, b: u16, middle: u16| a.min(b) <= middle && middle <= a.max(b);
        cell != self
            && is_between(self.row, end.row, cell.row)
            && is_between(self.column, end.column, cell.column)
    }

    /// The cells from this one to `end`, both included. They share a row or a column.
    pub(crate) fn through(self, end: Self) -> impl Iterator<Item = Self> {
        let direction = Direction::between(self, end);
        std::iter::successors(Some(self), move |&cell| (cell != end).then(|| cell.step(direction)))
    }
}

/// The way a robot slides. The order is the one that breaks ties between routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn named(name: &str) -> Option<Self> {
        ["up", "down", "left", "right"]
            .iter()
            .position(|&known| known == name)
            .map(|i| Self::ALL[i])
    }

    pub(crate) fn between(from: Cell, to: Cell) -> Self {
        match (from.row == to.row, to < from) {
            (false, true) => Self::Up,
            (false, false) => Self::Down,
            (true, true) => Self::Left,
            (true, false) => Self::Right,
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One move of one robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Slide {
    /// 0 is R; helpers count from 1.
    pub robot: usize,
    /// The way it slides.
    pub direction: Direction,
    /// Where it starts.
    pub from: Cell,
    /// Where it comes to rest.
    pub to: Cell,
}

impl Slide {
    pub(crate) fn new(robot: usize, from: Cell, to: Cell) -> Self {
        Self { robot, direction: Direction::between(from, to), from, to }
    }

    /// R's slides through `stops`, the first of which is its start.
    pub(crate) fn joining(stops: &[Cell]) -> Vec<Self> {
        stops.windows(2).map(|pair| Self::new(0, pair[0], pair[1])).collect()
    }
}

/// A board's height and width, and the row-by-row numbering of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub height: usize,
    pub width: usize,
}

impl Size {
    pub fn area(self) -> usize {
        self.height * self.width
    }

    pub fn contains(self, cell: Cell) -> bool {
        usize::from(cell.row) < self.height && usize::from(cell.column) < self.width
    }

    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * self.width + usize::from(cell.column)
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.width) as u16, (index % self.width) as u16)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }
}
