//! Making and hardening boards, a slice at a time.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Size;
use crate::generate::{self, HardenOptions, Order};
use crate::wasm::output::to_js;
use crate::wasm::packed::{GivenRules, MaybeBoard, Packed, PackedBoard};
use crate::wasm::watcher::work_for;

/// The search for a board whose optimum is exactly the length ordered.
#[wasm_bindgen]
pub struct Ordering(Order);

#[wasm_bindgen]
impl Ordering {
    /// Throws at once for an order that no board can meet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        height: usize,
        width: usize,
        moves: usize,
        rules: &GivenRules,
        seed: u32,
    ) -> Result<Self, JsValue> {
        Ok(Self(Order::new(Size { height, width }, moves, rules.read(), seed.into())?))
    }

    /// The longest optimum reached so far.
    #[wasm_bindgen(getter)]
    pub fn longest(&self) -> usize {
        self.0.longest()
    }

    /// Works for about `ms` milliseconds, and gives the board once it is made. Throws `not-found`
    /// when it gives up.
    pub fn advance(&mut self, ms: f64) -> MaybeBoard {
        let made = work_for(ms, || self.0.step().transpose()).transpose()?;
        Ok(made.map(|board| to_js((&board).into())))
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HardenNews {
    /// The optimum of the best board so far, or 0 while it has no route.
    moves: usize,
    /// The best board, if it is a new one.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<PackedBoard>,
    /// Never true unless a length was chosen.
    is_done: bool,
}

/// The search for a harder board.
#[wasm_bindgen]
pub struct Hardening(generate::Hardening);

#[wasm_bindgen]
impl Hardening {
    /// Throws for a board with helpers.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &Packed,
        keep_robot: bool,
        keep_goal: bool,
        keep_border: bool,
        moves: Option<usize>,
        seed: u32,
    ) -> Result<Self, JsValue> {
        let options = HardenOptions { keep_robot, keep_goal, keep_border, moves };
        Ok(Self(generate::Hardening::new(&board.read()?, options, seed.into())?))
    }

    /// Works for about `ms` milliseconds.
    pub fn advance(&mut self, ms: f64) -> Ts<HardenNews> {
        let before = self.0.best.board.clone();
        work_for(ms, || {
            self.0.step();
            self.0.is_done().then_some(())
        });
        let best = &self.0.best;
        let board = (best.board != before).then(|| PackedBoard::from(&best.board));
        to_js(HardenNews { moves: best.moves, board, is_done: self.0.is_done() })
    }
}

/// Whether the board has a drawn border for `keepBorder` to keep.
#[wasm_bindgen(js_name = hasBorder)]
pub fn has_border(board: &Packed) -> Result<bool, JsValue> {
    Ok(generate::has_border(&board.read()?))
}
