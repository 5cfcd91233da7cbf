//! The page's form of a board: a byte a cell, so that an edit needs no strings.

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::{preserve, to_value};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::output::{Returns, to_js};
use crate::board::{self, BitGrid, Colour, Shape, Size};
use crate::error::Error;
use crate::{Cell, Direction, Rules};

pub(super) const OBSTACLE: u8 = 1;
pub(super) const WALL_BELOW: u8 = 2;
pub(super) const WALL_RIGHT: u8 = 4;
const WALLS: [(u8, Direction); 2] = [(WALL_BELOW, Direction::Down), (WALL_RIGHT, Direction::Right)];

/// Cells are numbered row by row.
#[derive(Serialize, Tsify)]
pub struct PackedBoard {
    height: usize,
    width: usize,
    /// 1 for an obstacle, plus 2 for a wall below, plus 4 for a wall to the right.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array")]
    cells: Uint8Array,
    /// R, then the helpers.
    robots: Vec<usize>,
    goal: usize,
    rules: Rules,
    /// Only in the board game, where R may start on G. After an edit, call `keepTable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Table>,
}

/// A board game in progress. The round's target is the one under G, and its robot is R.
#[derive(Serialize, Tsify)]
pub struct Table {
    /// The four faces, clockwise from the top left. Empty for a freehand board.
    tiles: Vec<usize>,
    /// The colour of each of `robots`.
    colours: Vec<Colour>,
    targets: Vec<Target>,
    round: usize,
}

/// A symbol printed on the floor.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Target {
    cell: usize,
    /// Absent if any robot may take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    shape: Shape,
    is_played: bool,
}

#[wasm_bindgen]
extern "C" {
    /// A [`PackedBoard`] coming in. Only the page makes them, so their types are trusted.
    #[wasm_bindgen(typescript_type = "PackedBoard")]
    pub type Packed;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Packed) -> usize;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Packed) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &Packed) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn robots(this: &Packed) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &Packed) -> usize;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &Packed) -> GivenRules;
    #[wasm_bindgen(method, getter)]
    fn table(this: &Packed) -> Option<PackedTable>;

    type PackedTable;
    #[wasm_bindgen(method, getter)]
    fn tiles(this: &PackedTable) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn colours(this: &PackedTable) -> js_sys::Array;
    #[wasm_bindgen(method, getter)]
    fn targets(this: &PackedTable) -> js_sys::Array;
    #[wasm_bindgen(method, getter)]
    fn round(this: &PackedTable) -> u16;

    type PackedTarget;
    #[wasm_bindgen(method, getter)]
    fn cell(this: &PackedTarget) -> usize;
    #[wasm_bindgen(method, getter)]
    fn colour(this: &PackedTarget) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn shape(this: &PackedTarget) -> JsValue;
    #[wasm_bindgen(method, getter = isPlayed)]
    fn is_played(this: &PackedTarget) -> bool;
}

#[wasm_bindgen]
extern "C" {
    /// The page's rules coming in. One that is missing is off.
    pub type GivenRules;
    #[wasm_bindgen(method, getter = anyRobot)]
    fn any_robot(this: &GivenRules) -> Option<bool>;
    #[wasm_bindgen(method, getter = mustTurn)]
    fn must_turn(this: &GivenRules) -> Option<bool>;
    #[wasm_bindgen(method, getter = goalStops)]
    fn goal_stops(this: &GivenRules) -> Option<bool>;
}

impl GivenRules {
    pub(super) fn read(&self) -> Rules {
        Rules {
            any_robot: self.any_robot() == Some(true),
            must_turn: self.must_turn() == Some(true),
            goal_stops: self.goal_stops() == Some(true),
        }
    }
}

impl Packed {
    pub(super) fn read(&self) -> Result<crate::Board, Error> {
        let board = self.read_without_table()?;
        let table = self.table().and_then(|table| table.read(board.size()));
        board.with_table(table)
    }

    /// The board as an edit left it, where R may still be on G.
    pub(super) fn read_without_table(&self) -> Result<crate::Board, Error> {
        let size = Size { height: self.height(), width: self.width() }.check()?;
        let (mut obstacles, mut walls) = (BitGrid::new(size), Vec::new());
        for (row, cells) in self.cells().chunks(size.width).enumerate() {
            for (word, cells) in obstacles.row_mut(row).iter_mut().zip(cells.chunks(64)) {
                *word =
                    cells.iter().rev().fold(0, |word, cell| word << 1 | u64::from(cell & OBSTACLE));
            }
            for (column, bits) in cells.iter().enumerate().filter(|(_, bits)| **bits > OBSTACLE) {
                let sides = WALLS.iter().filter(|(bit, _)| bits & bit != 0);
                walls.extend(sides.map(|&(_, side)| (Cell::new(row as u16, column as u16), side)));
            }
        }
        let robots: Vec<_> =
            self.robots().into_iter().map(|index| size.cell(index as usize)).collect();
        Ok(crate::Board::assemble_for_table(obstacles, robots[0], size.cell(self.goal()))?
            .with_walls(walls)?
            .with_helpers(robots[1..].iter().copied())?
            .with_rules(self.rules().read()))
    }
}

impl PackedTable {
    fn read(&self, size: Size) -> Option<board::Table> {
        let target = |target: JsValue| {
            let target: PackedTarget = target.unchecked_into();
            Some(board::Target {
                cell: size.cell(target.cell()),
                colour: named(Colour::ALL, &target.colour()),
                shape: named(Shape::ALL, &target.shape())?,
                is_played: target.is_played(),
            })
        };
        let colour = |name| named(Colour::ALL, &name);
        Some(board::Table {
            tiles: self.tiles().try_into().ok(),
            colours: self.colours().iter().map(colour).collect::<Option<_>>()?,
            targets: self.targets().iter().map(target).collect::<Option<_>>()?,
            round: self.round(),
        })
    }
}

/// The variant that the page knows by `name`.
fn named<T: Serialize>(variants: [T; 5], name: &JsValue) -> Option<T> {
    variants.into_iter().find(|variant| to_value(variant).is_ok_and(|known| known == *name))
}

impl Target {
    pub(super) fn all(size: Size, targets: &[board::Target]) -> Vec<Self> {
        let pack = |&board::Target { cell, colour, shape, is_played }: &board::Target| Self {
            cell: size.index(cell),
            colour,
            shape,
            is_played,
        };
        targets.iter().map(pack).collect()
    }
}

/// A floor as [`PackedBoard::cells`]. Each wall is on the lower or right side of its cell.
pub(super) fn pack_cells(obstacles: &BitGrid, walls: &[(Cell, Direction)]) -> Uint8Array {
    let size = obstacles.size();
    let mut cells = vec![0; size.area()];
    for cell in obstacles.cells() {
        cells[size.index(cell)] = OBSTACLE;
    }
    for &(cell, side) in walls {
        cells[size.index(cell)] |= WALLS[usize::from(side == Direction::Right)].0;
    }
    cells[..].into()
}

impl From<&crate::Board> for PackedBoard {
    fn from(board: &crate::Board) -> Self {
        let size = board.size();
        Self {
            height: size.height,
            width: size.width,
            cells: pack_cells(&board.obstacles, board.walls()),
            robots: board.robots().map(|cell| size.index(cell)).collect(),
            goal: size.index(board.goal()),
            rules: board.rules(),
            table: board.table().map(|table| Table {
                tiles: table.tiles.iter().flatten().map(|&face| face.into()).collect(),
                colours: table.colours.clone(),
                targets: Target::all(size, &table.targets),
                round: table.round.into(),
            }),
        }
    }
}

/// The board in a link's code.
#[wasm_bindgen(js_name = boardOfCode)]
pub fn board_of_code(code: &str) -> Returns<PackedBoard> {
    Ok(to_js((&crate::format::link::read(code)?).into()))
}
