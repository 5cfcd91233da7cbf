//! A search that is run a slice at a time.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::moves::{Move, PlayedMove, position_after};
use crate::board::Size;
use crate::wasm::output::to_js;
use crate::wasm::packed::Packed;
use crate::wasm::watcher::work_for;
use crate::{Limits, Outcome, Reason, Solver};

/// What is known about a board. `best` is the shortest route found so far, and no route is shorter
/// than `atLeast`.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Standing {
    Searching {
        #[serde(rename = "atLeast")]
        at_least: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        best: Option<Vec<Move>>,
    },
    Solved {
        route: Vec<Move>,
    },
    Unreachable {
        reason: Reason,
    },
    Limit {
        #[serde(rename = "atLeast")]
        at_least: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        best: Option<Vec<Move>>,
    },
}

/// The search for a shortest route.
#[wasm_bindgen]
pub struct Solving {
    size: Size,
    solver: Solver,
}

#[wasm_bindgen]
impl Solving {
    /// Starts from where the moves already `played` leave the robots.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Packed, played: Vec<PlayedMove>) -> Result<Self, JsValue> {
        let board = board.read()?;
        let position = position_after(&board, &played);
        let solver = Solver::from_position(&board, &position, Limits::default())?;
        Ok(Self { size: board.size(), solver })
    }

    /// Searches for about `ms` milliseconds, or until it ends or finds a shorter route.
    pub fn advance(&mut self, ms: f64) -> Ts<Standing> {
        let best_moves = |solver: &Solver| solver.best().map(<[_]>::len);
        let (before, mut outcome) = (best_moves(&self.solver), None);
        work_for(ms, || {
            outcome = self.solver.step();
            (outcome.is_some() || best_moves(&self.solver) != before).then_some(())
        });
        let best = self.solver.best().map(|slides| Move::all(self.size, slides));
        to_js(match outcome {
            None => Standing::Searching { at_least: self.solver.progress().at_least, best },
            Some(Outcome::Solved(slides)) => {
                Standing::Solved { route: Move::all(self.size, &slides) }
            }
            Some(Outcome::Unreachable(reason)) => Standing::Unreachable { reason },
            Some(Outcome::Limit { at_least }) => Standing::Limit { at_least, best },
        })
    }
}
