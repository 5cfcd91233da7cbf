//! The My code tab: the questions for a learner's solution, and what its answers come to.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::moves::Move;
use crate::check::answer::{Question, Trial};
use crate::check::examination::Examination;
use crate::check::{Answer, Mistake, map};
use crate::wasm::output::to_js;
use crate::wasm::packed::PackedBoard;

#[wasm_bindgen(typescript_custom_section)]
const CODE_ANSWER: &str = r#"
/** The number that a solution returned, or why there is none. */
export type CodeAnswer = number | "wrong-type" | "crashed" | "too-deep" | "out-of-memory" | "timed-out";
"#;

const ANSWER_NAMES: [(&str, Answer); 5] = [
    ("wrong-type", Answer::WrongType),
    ("crashed", Answer::Crashed),
    ("too-deep", Answer::TooDeep),
    ("out-of-memory", Answer::OutOfMemory),
    ("timed-out", Answer::TimedOut),
];

pub(super) fn answer_to_js(answer: Answer) -> JsValue {
    match answer {
        Answer::Moves(moves) => moves.into(),
        _ => ANSWER_NAMES.iter().find(|named| named.1 == answer).map(|named| named.0).into(),
    }
}

pub(super) fn answer_from_js(got: &JsValue) -> Answer {
    let named = ANSWER_NAMES.iter().find(|named| *got == named.0).map(|named| named.1);
    let number = got.as_f64().map(|moves| Answer::Moves(moves as i32));
    named.or(number).expect_throw("not a CodeAnswer")
}

/// One solution being questioned. Call `question` and `answer` in turn, then `verdict`.
#[wasm_bindgen]
pub struct CodeCheck(Examination);

#[wasm_bindgen]
impl CodeCheck {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Examination::new(true))
    }

    /// The rows of the next board, until there are no more.
    pub fn question(&self) -> Option<Vec<String>> {
        self.0.question().map(|question| question.board.rows())
    }

    /// Whether the next board is built to be as hard as the judge's limits allow.
    #[wasm_bindgen(js_name = isHarsh)]
    pub fn is_harsh(&self) -> bool {
        self.0.question().is_some_and(Question::is_harsh)
    }

    pub fn answer(&mut self, #[wasm_bindgen(unchecked_param_type = "CodeAnswer")] got: JsValue) {
        self.0.answer(answer_from_js(&got));
    }

    /// The share of the fixed questions that have been asked.
    pub fn progress(&self) -> f64 {
        self.0.fixed_trials as f64 / self.0.length() as f64
    }

    pub fn verdict(&self) -> Ts<CodeVerdict> {
        to_js(CodeVerdict::of(&self.0))
    }
}

/// What a solution's answers come to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeVerdict {
    /// Each fixed question that was asked.
    trials: Vec<CodeTrial>,
    /// Whether a program ran short of time before the last of them.
    is_cut_short: bool,
    /// Absent if every answer was right.
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<CodeFailure>,
}

/// One board, and the answer to it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeTrial {
    goal: usize,
    is_small: bool,
    expected: i32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "CodeAnswer")]
    got: JsValue,
}

/// The smallest board that was found to fail.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeFailure {
    board: PackedBoard,
    rows: Vec<String>,
    /// A shortest route, or no slides if there is none.
    route: Vec<Move>,
    trial: CodeTrial,
    /// How many answers came before this one.
    place: usize,
    /// Whether every answer was right, and this board only took too long.
    is_only_slow: bool,
    /// Whether one board got two different answers.
    is_inconsistent: bool,
    /// The answers with G on each free cell. Empty if the board was not mapped.
    map: Vec<CodeTrial>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong: Option<WrongCell>,
    /// Absent when the cause is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<Mistake>,
}

/// The wrong cell of the map that is nearest the start.
#[derive(Serialize, Tsify)]
pub struct WrongCell {
    trial: CodeTrial,
    /// The real slide that passes over the cell or ends on it, and which move that is.
    #[serde(skip_serializing_if = "Option::is_none")]
    slide: Option<(Move, usize)>,
}

impl CodeVerdict {
    pub(super) fn of(examination: &Examination) -> Self {
        Self {
            trials: CodeTrial::all(&examination.trials[..examination.fixed_trials]),
            is_cut_short: examination.is_at_fixed(),
            failure: examination.shown().map(|place| CodeFailure::of(examination, place)),
        }
    }
}

impl CodeTrial {
    fn of(Trial { question, got }: &Trial) -> Self {
        Self {
            goal: question.board.size().index(question.board.goal),
            is_small: question.is_small(),
            expected: question.expected,
            got: answer_to_js(*got),
        }
    }

    fn all(trials: &[Trial]) -> Vec<Self> {
        trials.iter().map(Self::of).collect()
    }
}

impl CodeFailure {
    fn of(examination: &Examination, place: usize) -> Self {
        let trial = &examination.trials[place];
        let board = &trial.question.board;
        let wrong_cell = |trial| WrongCell {
            trial: CodeTrial::of(trial),
            slide: map::telling_slide(trial)
                .map(|(slide, number)| (Move::all(board.size(), &[slide]).remove(0), number)),
        };
        Self {
            board: board.into(),
            rows: board.rows(),
            route: Move::all(board.size(), &map::right_route(board)),
            trial: CodeTrial::of(trial),
            place,
            is_only_slow: trial.is_only_slow(),
            is_inconsistent: examination.is_inconsistent,
            map: CodeTrial::all(examination.map()),
            first_wrong: map::first_wrong(examination.map()).map(wrong_cell),
            mistake: examination.mistake(),
        }
    }
}
