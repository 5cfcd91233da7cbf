//! What a program for Java, C++ and the other languages asks, and the report that it prints.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::check::{CodeVerdict, answer_to_js};
use crate::check::answer::ORDINARY_SIDE;
use crate::check::report::{self, HookedRun, Report, ReportProblem};
use crate::check::{questions, recording};
use crate::wasm::output::to_js;

/// What a program needs to ask the same questions as the page.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeQuestions {
    /// The version of the report that goes with these boards.
    version: u32,
    /// The rows of each fixed question, and its right answer.
    boards: Vec<(Vec<String>, i32)>,
    /// The board for a solution that is stuck only on boards with a side over `ordinary_side`.
    last: Vec<String>,
    ordinary_side: usize,
    probe: Vec<String>,
}

#[wasm_bindgen(js_name = codeQuestions)]
pub fn code_questions() -> Ts<CodeQuestions> {
    let questions = questions::questions();
    let boards = questions.iter().map(|question| (question.board.rows(), question.expected));
    to_js(CodeQuestions {
        version: report::VERSION,
        boards: boards.collect(),
        last: questions::without_route().map(|last| last.board.rows()).unwrap_or_default(),
        ordinary_side: ORDINARY_SIDE,
        probe: recording::probe().rows(),
    })
}

/// What a pasted report says, or why it cannot be read.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum CodeReport {
    Read {
        verdict: Box<CodeVerdict>,
        /// On the probe and on the failing board, or none.
        runs: Vec<ReportedRun>,
        /// Of the code that was checked. The first version has none.
        checksum: Option<u32>,
    },
    Unreadable(ReportProblem),
}

/// What the copy with hooks did on one board.
#[derive(Serialize, Tsify)]
pub struct ReportedRun {
    events: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "CodeAnswer | undefined")]
    answer: JsValue,
}

impl From<HookedRun> for ReportedRun {
    fn from(HookedRun { events, answer }: HookedRun) -> Self {
        Self { events, answer: answer.map(answer_to_js).unwrap_or_default() }
    }
}

/// Reads the report of a copied program, wherever it is in `text`.
#[wasm_bindgen(js_name = readCodeReport)]
pub fn read_code_report(text: &str) -> Option<Ts<CodeReport>> {
    Some(to_js(match report::read(text)? {
        Ok(Report { examination, runs, checksum }) => CodeReport::Read {
            verdict: Box::new(CodeVerdict::of(&examination)),
            runs: runs.into_iter().map(ReportedRun::from).collect(),
            checksum,
        },
        Err(problem) => CodeReport::Unreadable(problem),
    }))
}

/// Reads one run as a report writes it, which is also how the command's programs reply.
#[wasm_bindgen(js_name = readHookedRun)]
pub fn read_hooked_run(mut text: &str) -> Option<Ts<ReportedRun>> {
    Some(to_js(ReportedRun::from(report::hooked_run(&mut text)?)))
}
