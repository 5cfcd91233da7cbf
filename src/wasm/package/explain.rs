//! `explore`.

use wasm_bindgen::prelude::*;

use super::read_board;
use crate::Exploration;
use crate::wasm::output::{Returns, to_js};

/// For one robot: every cell that it can rest on, and the number of optimal routes.
#[wasm_bindgen]
pub fn explore(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
) -> Returns<Exploration> {
    Ok(to_js(crate::explore(&read_board(board)?)?))
}
