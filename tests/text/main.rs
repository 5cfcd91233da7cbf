//! Boards as people paste them. The texts in `tests/boards/` are checked through the wasm module.

mod faults;
mod forms;
mod judges;
mod objects;

use ricochet_playground::parse;

const ROWS: [&str; 3] = ["R.D.", "...G", "D..."];

fn rows_in(text: &str) -> Vec<Vec<String>> {
    parse(text)
        .unwrap_or_else(|error| panic!("{error} in:\n{text}"))
        .iter()
        .map(|board| board.rows())
        .collect()
}

fn error_in(text: &str) -> (&'static str, Option<usize>, Option<usize>) {
    let error = parse(text).expect_err(text);
    (error.code(), error.row(), error.column())
}
