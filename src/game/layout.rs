//! A game's tiles, walls and targets, before it has robots.

use super::Target;
use super::faces::FACES;
use crate::board::{BitGrid, Cell, Direction, Size, canonical_wall};

/// The numbers of four tile faces, 0 to 15, clockwise from the top left.
pub(crate) type Tiles = [u8; 4];

pub(crate) const FACE_COUNT: usize = FACES.len();
/// Four tiles together.
pub(crate) const SIZE: Size = Size { height: 16, width: 16 };
/// A face's quarter of the closed centre.
const CENTRE: Cell = Cell::new(7, 7);

pub(crate) struct Layout {
    pub tiles: Option<Tiles>,
    pub obstacles: BitGrid,
    pub walls: Vec<(Cell, Direction)>,
    pub targets: Vec<Target>,
}

impl Layout {
    pub fn empty(size: Size) -> Self {
        Self { tiles: None, obstacles: BitGrid::new(size), walls: Vec::new(), targets: Vec::new() }
    }

    pub fn of_tiles(tiles: Tiles) -> Self {
        let mut layout = Self { tiles: Some(tiles), ..Self::empty(SIZE) };
        for (quarter, face) in tiles.into_iter().enumerate() {
            layout.lay(face, quarter);
        }
        layout
    }

    /// Adds one face. Quarters count clockwise from the top left, and each turns it once more.
    pub fn lay(&mut self, face: u8, quarter: usize) {
        let face = &FACES[usize::from(face)];
        let turned = |cell| (0..quarter).fold(cell, |cell, _| turn_cell(cell));
        let mut add_wall = |cell, side| {
            let side = (0..quarter).fold(side, |side, _| turn_side(side));
            self.walls.push(canonical_wall(turned(cell), side));
        };
        add_wall(Cell::new(0, face.top_wall), Direction::Right);
        add_wall(Cell::new(face.left_wall, 0), Direction::Down);
        for &(row, column, sides, colour, shape) in face.corners {
            let cell = Cell::new(row, column);
            sides.into_iter().for_each(|side| add_wall(cell, side));
            self.targets.push(Target { cell: turned(cell), colour, shape, is_played: false });
        }
        self.obstacles.insert(turned(CENTRE));
    }
}

fn turn_cell(cell: Cell) -> Cell {
    Cell::new(cell.column, SIZE.height as u16 - 1 - cell.row)
}

fn turn_side(side: Direction) -> Direction {
    match side {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}
