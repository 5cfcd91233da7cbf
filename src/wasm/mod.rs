//! The only code that knows JavaScript exists.

mod attachment;
mod input;
mod output;
mod package;
mod packed;
mod page;
mod watcher;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
