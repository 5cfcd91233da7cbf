//! `parse`, `encode` and `decode`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::read_board;
use crate::error::{Error, ErrorKind};
use crate::limits::{MAX_FILE_BYTES, MAX_TEXT_BYTES};
use crate::wasm::input::Input;
use crate::wasm::output::{Board, Returns, to_js};

/// Every board in the text, in order.
#[wasm_bindgen]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<Vec<Ts<Board>>, JsValue> {
    let text = Input::new(text, "the text")
        .text(MAX_FILE_BYTES)?
        .ok_or(Error::from(ErrorKind::TextTooLarge))?;
    Ok(crate::parse(&text)?.iter().map(|board| to_js(board.into())).collect())
}

/// The code that carries a board in a link.
#[wasm_bindgen]
pub fn encode(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
) -> Result<String, JsValue> {
    Ok(crate::encode(&read_board(board)?))
}

/// The board in a link's code.
#[wasm_bindgen]
pub fn decode(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> Returns<Board> {
    let code = Input::new(code, "the code")
        .text(MAX_TEXT_BYTES)?
        .ok_or(Error::from(ErrorKind::DamagedLink))?;
    Ok(to_js((&crate::decode(&code)?).into()))
}
