//! The limits and lists that JavaScript needs too. The build writes them out as the module
//! `#constants`, so that code which never loads the wasm can import them.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::format::{keys, saved_file};
use crate::game::{Colour, Shape};
use crate::wasm::output::to_js;
use crate::wasm::packed;
use crate::{Direction, limits};

/// Each field becomes an export of `#constants`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub struct Constants {
    max_side: usize,
    max_helpers: usize,
    max_text_bytes: usize,
    max_file_bytes: usize,
    max_boards: usize,
    max_rows: usize,
    set_format: &'static str,
    directions: [Direction; 4],
    rules: [&'static str; 3],
    colours: [Colour; 5],
    shapes: [Shape; 5],
    /// The bits of a cell in a `PackedBoard`.
    obstacle: u8,
    wall_below: u8,
    wall_right: u8,
}

/// Only the build calls this.
#[wasm_bindgen]
pub fn constants() -> Ts<Constants> {
    to_js(Constants {
        max_side: limits::MAX_SIDE,
        max_helpers: limits::MAX_HELPERS,
        max_text_bytes: limits::MAX_TEXT_BYTES,
        max_file_bytes: limits::MAX_FILE_BYTES,
        max_boards: limits::MAX_BOARDS,
        max_rows: limits::MAX_ROWS,
        set_format: saved_file::SET_FORMAT,
        directions: Direction::ALL,
        rules: keys::RULES,
        colours: Colour::ALL,
        shapes: Shape::ALL,
        obstacle: packed::OBSTACLE,
        wall_below: packed::WALL_BELOW,
        wall_right: packed::WALL_RIGHT,
    })
}
