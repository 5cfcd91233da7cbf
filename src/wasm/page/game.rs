//! The board game: setting it up, its rounds, and practice.

use fastrand::Rng;
use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::{Error, ErrorKind};
use crate::format::drifting_droids::{WhyNoId, id_of};
use crate::game::{Game, Layout, Practice, SIZE};
use crate::wasm::attachment::Target;
use crate::wasm::output::{Returns, to_js};
use crate::wasm::packed::{MaybeBoard, Packed, PackedBoard, pack_cells};
use crate::wasm::watcher::work_for;

fn packed(game: Game) -> Ts<PackedBoard> {
    to_js((&game).into())
}

/// One face, alone on the 16×16 board. `cells` are as a board's.
#[derive(Serialize, Tsify)]
pub struct LaidTile {
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array")]
    cells: Uint8Array,
    targets: Vec<Target>,
}

/// A face, 0 to 15, as it lies in a quarter, 0 to 3 clockwise from the top left.
#[wasm_bindgen(js_name = layTile)]
pub fn lay_tile(face: u8, quarter: usize) -> Ts<LaidTile> {
    let mut layout = Layout::empty(SIZE);
    layout.lay(face, quarter);
    to_js(LaidTile {
        cells: pack_cells(&layout.obstacles, &layout.walls),
        targets: Target::all(SIZE, &layout.targets),
    })
}

/// A new game, or a correction of the game `before`. `robots` are the cells of red, green, blue,
/// yellow and perhaps silver. Nothing if they are not free cells of their own, or `goal` is no
/// target.
#[wasm_bindgen(js_name = setUpGame)]
pub fn set_up_game(tiles: &[u8], robots: &[u8], goal: usize, before: Option<Packed>) -> MaybeBoard {
    let Ok(tiles) = tiles.try_into() else { return Ok(None) };
    let robots: Vec<_> = robots.iter().map(|&cell| SIZE.cell(cell.into())).collect();
    let game = match before.map_or(Ok(None), |board| board.game())? {
        Some(before) => before.corrected(tiles, &robots, SIZE.cell(goal)),
        None => Game::start(Layout::of_tiles(tiles), &robots, SIZE.cell(goal)),
    };
    Ok(game.map(packed))
}

/// A game with random tiles, 4 or 5 robots, and a first target.
#[wasm_bindgen(js_name = shuffledGame)]
pub fn shuffled_game(robots: usize, seed: u32) -> Ts<PackedBoard> {
    packed(Game::shuffled(robots, &mut Rng::with_seed(seed.into())))
}

/// The next round, for a target that is drawn. Nothing if no robot can take any.
#[wasm_bindgen(js_name = nextRound)]
pub fn next_round(board: &Packed, seed: u32) -> MaybeBoard {
    let rng = &mut Rng::with_seed(seed.into());
    Ok(board.game()?.and_then(|game| game.next_round(rng)).map(packed))
}

/// An edited board, with its attachment brought up to date. Robots keep their colours, and G on a
/// target takes that target. Resizing, or removing the last helper, leaves a plain board.
#[wasm_bindgen]
pub fn mended(edited: &Packed) -> Returns<PackedBoard> {
    if let Some(game) = edited.game()? {
        return Ok(packed(game));
    }
    let mut board = edited.read()?;
    // A plain board is written as rows, which cannot show R on G.
    if board.robot == board.goal {
        let is_vacant = |&cell: &_| board.is_free(cell) && board.robots().all(|it| it != cell);
        board.robot =
            board.size().cells().find(is_vacant).ok_or(Error::from(ErrorKind::NoRobot))?;
    }
    Ok(to_js((&board).into()))
}

/// A round's DriftingDroids ID, or why an ID would open as something else.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GameId {
    Id(String),
    WhyNot(WhyNoId),
}

/// Nothing for a board that is no game's.
#[wasm_bindgen(js_name = gameId)]
pub fn game_id(board: &Packed) -> Result<Option<Ts<GameId>>, JsValue> {
    Ok(board.game()?.map(|game| to_js(id_of(&game).map_or_else(GameId::WhyNot, GameId::Id))))
}

/// The search for a puzzle with several robots, under the rules of `board`. A game's is dealt on
/// its own tiles. Any other is a plain board, with the walls of shuffled tiles.
#[wasm_bindgen]
pub struct Practising {
    practice: Practice,
    is_game: bool,
}

#[wasm_bindgen]
impl Practising {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Packed, moves: usize, seed: u32) -> Result<Self, JsValue> {
        let (game, board) = (board.game()?, board.read()?);
        let (is_game, mut rng) = (game.is_some(), Rng::with_seed(seed.into()));
        let rules = game.as_ref().map_or(board.rules(), Game::house_rules);
        let game = game.unwrap_or_else(|| Game::shuffled(board.robots().count(), &mut rng));
        Ok(Self { practice: Practice::new(game, rules, moves, rng)?, is_game })
    }

    /// The longest puzzle so far.
    #[wasm_bindgen(getter)]
    pub fn longest(&self) -> usize {
        self.practice.longest()
    }

    /// Searches for about `ms` milliseconds, and gives the puzzle once it has one.
    pub fn advance(&mut self, ms: f64) -> MaybeBoard {
        let found = work_for(ms, || self.practice.step().transpose()).transpose()?;
        Ok(found.map(|game| if self.is_game { packed(game) } else { to_js((&game.board).into()) }))
    }
}
