//! The page's form of a board: a byte a cell, so that an edit needs no strings.

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::attachment;
use super::output::{Returns, to_js};
use crate::board::{BitGrid, Size};
use crate::error::Error;
use crate::format::{Content, link};
use crate::game::Game;
use crate::{Cell, Direction, Rules};

pub(super) const OBSTACLE: u8 = 1;
pub(super) const WALL_BELOW: u8 = 2;
pub(super) const WALL_RIGHT: u8 = 4;
const WALLS: [(u8, Direction); 2] = [(WALL_BELOW, Direction::Down), (WALL_RIGHT, Direction::Right)];

pub(super) type MaybeBoard = Result<Option<Ts<PackedBoard>>, JsValue>;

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
    /// What one feature of the page keeps with the board. The others only pass it on, and call
    /// `mended` after an edit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "object", optional)]
    attachment: Option<attachment::Game>,
}

#[wasm_bindgen]
extern "C" {
    /// A [`PackedBoard`] coming in. Only the page makes them, so their types are trusted. Deriving
    /// `Deserialize` in place of such getters would add 10 kB to the page, gzipped.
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
    fn attachment(this: &Packed) -> Option<Attachment>;

    type Attachment;
    #[wasm_bindgen(method, getter)]
    fn code(this: &Attachment) -> String;
}

#[wasm_bindgen]
extern "C" {
    /// The page's rules coming in. One that is missing is off.
    #[wasm_bindgen(typescript_type = "Partial<Rules>")]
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
    /// The attached game, on the board as it is now. None too if an edit has ended it.
    pub(super) fn game(&self) -> Result<Option<Game>, Error> {
        let Some(attachment) = self.attachment() else { return Ok(None) };
        let (before, board) = (link::read(&attachment.code())?, self.read()?);
        Ok(before.game().and_then(|game| game.after_edit(&board)))
    }

    /// What a link or a saved file must hold.
    pub(super) fn content(&self) -> Result<Content, Error> {
        match self.game()? {
            Some(game) => Ok(game.into()),
            None => Ok(self.read()?.writable()?.into()),
        }
    }

    pub(super) fn read(&self) -> Result<crate::Board, Error> {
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
        Ok(crate::Board::assemble(obstacles, robots[0], size.cell(self.goal()))?
            .with_walls(walls)?
            .with_helpers(robots[1..].iter().copied())?
            .with_rules(self.rules().read()))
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
            attachment: None,
        }
    }
}

impl From<&Game> for PackedBoard {
    fn from(game: &Game) -> Self {
        Self { attachment: Some(game.into()), ..(&game.board).into() }
    }
}

impl From<&Content> for PackedBoard {
    fn from(content: &Content) -> Self {
        content.game().map_or_else(|| content.board().into(), Self::from)
    }
}

/// The board in a link's code.
#[wasm_bindgen(js_name = boardOfCode)]
pub fn board_of_code(code: &str) -> Returns<PackedBoard> {
    Ok(to_js((&link::read(code)?).into()))
}
