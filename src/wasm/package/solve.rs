//! `solution` and `solve`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::read_board;
use crate::error::{Error, ErrorKind};
use crate::wasm::input::Input;
use crate::wasm::output::{Returns, to_js};
use crate::wasm::watcher::Watcher;
use crate::{Limits, Outcome, Reason, Rules, Slide, Solver};

/// A route that may not be a shortest one.
#[derive(Serialize, Tsify)]
pub struct Route {
    moves: usize,
    slides: Vec<Slide>,
}

impl Route {
    fn new(slides: &[Slide]) -> Self {
        Self { moves: slides.len(), slides: slides.to_vec() }
    }
}

/// How far a search with helpers has got.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// No route is shorter than this.
    at_least: usize,
    /// The positions held in memory.
    positions: usize,
    /// The shortest route found so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Route>,
}

/// What `solve` found out.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Solution {
    Solved {
        moves: usize,
        slides: Vec<Slide>,
    },
    Unreachable {
        #[tsify(type = "-1")]
        moves: i32,
        reason: Reason,
    },
    Limit {
        #[serde(rename = "atLeast")]
        at_least: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        best: Option<Route>,
    },
}

impl Solution {
    fn new(outcome: Outcome, solver: &Solver) -> Self {
        match outcome {
            Outcome::Solved(slides) => Self::Solved { moves: slides.len(), slides },
            Outcome::Unreachable(reason) => Self::Unreachable { moves: -1, reason },
            Outcome::Limit { at_least } => {
                Self::Limit { at_least, best: solver.best().map(Route::new) }
            }
        }
    }
}

/// The fewest moves, or -1: the coding problem's own function.
#[wasm_bindgen]
pub fn solution(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] rows: JsValue,
) -> Result<i32, JsValue> {
    let board = read_board(rows)?;
    if board.helpers().is_empty() && board.rules() == Rules::default() {
        return Ok(crate::solve::plain_answer(&board));
    }
    match crate::solve(&board)? {
        Outcome::Solved(slides) => Ok(slides.len() as i32),
        Outcome::Unreachable(_) => Ok(-1),
        // A number cannot say "unknown".
        Outcome::Limit { .. } => Err(Error::from(ErrorKind::NeedsOneRobot).into()),
    }
}

/// A shortest route, or the reason that there is none. The options limit a search with helpers.
#[wasm_bindgen]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ maxMs?: number; maxMemoryMb?: number; onProgress?: (progress: Progress) => void }"
    )]
    options: JsValue,
) -> Returns<Solution> {
    let board = read_board(board)?;
    let options = Input::new(options, "the options");
    let mut limits = Limits::default();
    if let Some(megabytes) = options.field("maxMemoryMb")?.given() {
        limits.max_memory =
            megabytes.whole(1, 2048, "a whole number from 1 to 2,048")? as usize * 1_000_000;
    }
    let mut watcher = Watcher::new(&options, f64::INFINITY)?;
    let mut solver = Solver::new(&board, limits)?;
    let outcome = solver.run(&mut |solver| {
        let crate::Progress { at_least, positions } = solver.progress();
        // The bound only rises and the route only shortens, so any news changes this.
        let gap = solver.best().map_or(usize::MAX, <[_]>::len) - at_least;
        watcher.watch(gap, || {
            to_js(Progress { at_least, positions, best: solver.best().map(Route::new) }).into()
        })
    });
    watcher.finish(Ok(to_js(Solution::new(outcome, &solver))))
}
