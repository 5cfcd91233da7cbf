//! Boards as text.

use wasm_bindgen::prelude::*;

use crate::wasm::packed::Packed;

/// The board's link code.
#[wasm_bindgen(js_name = codeOf)]
pub fn code_of(board: &Packed) -> Result<String, JsValue> {
    Ok(crate::format::link::write(&board.content()?))
}

/// The board as `rows` or as a literal in a language; nothing if that would lose part of it.
#[wasm_bindgen(js_name = writtenAs)]
pub fn written_as(board: &Packed, style: &str) -> Result<Option<String>, JsValue> {
    Ok(crate::format::written_as(&board.read()?, style))
}

/// The text of a saved file. A puzzle opens with its answer hidden.
#[wasm_bindgen(js_name = savedFile)]
pub fn saved_file(
    board: &Packed,
    #[wasm_bindgen(js_name = isPuzzle)] is_puzzle: Option<bool>,
) -> Result<String, JsValue> {
    Ok(crate::format::saved_file::write(&board.content()?, is_puzzle.unwrap_or(false)))
}
