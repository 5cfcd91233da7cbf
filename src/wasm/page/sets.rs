//! Sets of puzzles in links and files.

use wasm_bindgen::prelude::*;

use crate::format::set::SentSet;
use crate::wasm::output::{Returns, to_js};

/// The set in what follows `#set=`. Its boards are not read.
#[wasm_bindgen(js_name = setOfCode)]
pub fn set_of_code(code: &str) -> Returns<SentSet> {
    Ok(to_js(SentSet::from_code(code)?))
}

/// The set in a file's text.
#[wasm_bindgen(js_name = setOfFile)]
pub fn set_of_file(text: &str) -> Returns<SentSet> {
    Ok(to_js(SentSet::from_file(text)?))
}

/// What follows `#set=` in a link to these boards, which each have a note or an empty string.
#[wasm_bindgen(js_name = codeOfSet)]
pub fn code_of_set(name: String, codes: Vec<String>, notes: Vec<String>) -> String {
    SentSet { name, codes, notes }.code()
}
