//! A learner's own search, from the events that hooks in their code wrote.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::check::answer_from_js;
use crate::board::Board;
use crate::check::answer::{Question, Trial};
use crate::check::recording::{LearnerSearch, probe};
use crate::wasm::output::to_js;
use crate::wasm::packed::{Packed, PackedBoard};

/// The rows of the board on which hooked code is run first, to learn what its numbers stand for.
#[wasm_bindgen(js_name = codeProbe)]
pub fn code_probe() -> Vec<String> {
    probe().rows()
}

/// A board as a solution is given it.
#[derive(Serialize, Tsify)]
pub struct CodeQuestion {
    rows: Vec<String>,
    expected: i32,
}

/// None if the judge could not give this board.
#[wasm_bindgen(js_name = codeQuestion)]
pub fn code_question(board: &Packed) -> Option<Ts<CodeQuestion>> {
    let board = board.read().ok()?;
    let is_in_limits = [board.height(), board.width()].iter().all(|side| (3..=100).contains(side));
    let rows = is_in_limits.then(|| board.rows())?;
    // Rows leave out walls, helpers and rules.
    let plain = Board::from_rows(&rows).ok().filter(|plain| *plain == board)?;
    Some(to_js(CodeQuestion { rows, expected: Question::new(plain).expected }))
}

/// A search on one board.
#[derive(Serialize, Tsify)]
pub struct RecordedSearch {
    board: PackedBoard,
    expected: i32,
    search: LearnerSearch,
}

/// `got` is the answer of the code without hooks. The events are not `is_whole` if they end before
/// the run did.
#[wasm_bindgen(js_name = readCodeSearch)]
pub fn read_code_search(
    rows: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "CodeAnswer")] got: JsValue,
    probe_events: &str,
    events: &str,
    is_whole: bool,
) -> Option<Ts<RecordedSearch>> {
    let question = Question::new(Board::from_rows(&rows).ok()?);
    let trial = Trial { question, got: answer_from_js(&got) };
    let search = LearnerSearch::read(probe_events, events, is_whole, &trial)?;
    let (board, expected) = ((&trial.question.board).into(), trial.question.expected);
    Some(to_js(RecordedSearch { board, expected, search }))
}
