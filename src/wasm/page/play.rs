//! The rules of a puzzle being played.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::moves::{Move, PlayedMove, position_after};
use crate::Direction;
use crate::board::Lanes;
use crate::wasm::output::{Returns, to_js};
use crate::wasm::packed::Packed;

/// Where the play stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Situation {
    is_won: bool,
    /// Every slide that can be made next. A puzzle that is won has none.
    choices: Vec<Move>,
}

/// The situation after the moves `played`.
#[wasm_bindgen]
pub fn situation(board: &Packed, played: Vec<PlayedMove>) -> Returns<Situation> {
    let board = board.read()?;
    let position = position_after(&board, &played);
    if position.is_solved(&board) {
        return Ok(to_js(Situation { is_won: true, choices: Vec::new() }));
    }
    let lanes = Lanes::new(&board);
    let mut slides = Vec::new();
    for robot in 0..position.robots.len() {
        slides.extend(Direction::ALL.iter().filter_map(|&way| position.slide(&lanes, robot, way)));
    }
    Ok(to_js(Situation { is_won: false, choices: Move::all(board.size(), &slides) }))
}
