//! Boards out of pasted text.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::format::Notation;
use crate::format::read::read;
use crate::wasm::output::{Returns, to_js};
use crate::wasm::packed::PackedBoard;

/// Enough for the rows of the largest board, and what stands between them.
const MAX_PARTS: usize = 2 * crate::limits::MAX_SIDE + 1;

/// A board, and how it was written.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    board: PackedBoard,
    notation: Notation,
    /// Whether the empty cells of a table were taken as floor.
    has_empty_floor: bool,
    /// Whether it came with its answer hidden, for someone to play.
    is_puzzle: bool,
    /// The most moves that the judge allows, where the text says.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_limit: Option<usize>,
}

/// What a text holds.
#[derive(Serialize, Tsify)]
pub struct Reading {
    /// In order. A board that is there twice is given once.
    found: Vec<Found>,
    /// The text, in parts that were in turn left out and taken. Empty if it needs no checking.
    parts: Vec<String>,
}

/// Reads every board in the text.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str) -> Returns<Reading> {
    let reading = read(text)?;
    let parts = if reading.is_clean() { Vec::new() } else { reading.parts() };
    let parts = parts.into_iter().take(MAX_PARTS).map(String::from).collect();
    let (mut seen, mut found) = (Vec::new(), Vec::new());
    for one in reading.boards {
        let content = one.board?;
        if !seen.contains(&content) {
            found.push(Found {
                board: (&content).into(),
                notation: one.notation,
                has_empty_floor: one.has_empty_floor,
                is_puzzle: one.is_puzzle,
                move_limit: one.move_limit,
            });
            seen.push(content);
        }
    }
    Ok(to_js(Reading { found, parts }))
}

/// The rows of a grid of unknown symbols in the text, one character a cell.
#[wasm_bindgen(js_name = symbolGrid)]
pub fn symbol_grid(text: &str) -> Option<Vec<String>> {
    crate::format::symbol_grid(text)
}
