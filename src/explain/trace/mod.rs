//! The two searches as learners write them, recorded step by step.

mod breadth;
mod depth;
#[cfg(test)]
mod tests;

use super::step::{Step, StepKind};
use crate::board::{Board, Cell, Direction, Lanes};
use crate::error::{Error, ErrorKind};

/// Steps kept for replay: more than breadth-first search needs on any board of the judge's.
const MAX_STEPS: usize = 60_000;

#[derive(Clone, Copy)]
pub(crate) enum Method {
    Breadth,
    Depth,
}

#[derive(Default)]
pub(crate) struct Trace {
    pub steps: Vec<Step>,
    /// Whether there were more steps than were kept.
    pub cut: bool,
    /// The fewest moves or -1, by this method; none if it was given up.
    pub answer: Option<i32>,
    /// Cells whose slides were tried, counting repeats.
    pub visits: usize,
}

impl Trace {
    pub fn record(&mut self, step: Step) {
        if self.steps.len() < MAX_STEPS {
            self.steps.push(step);
        } else {
            self.cut = true;
        }
    }

    fn at(&mut self, kind: StepKind, cell: Cell, moves: usize) {
        self.record(Step { kind, from: cell, to: cell, direction: None, moves });
    }

    fn slide(&mut self, kind: StepKind, [from, to]: [Cell; 2], direction: Direction, moves: usize) {
        self.record(Step { kind, from, to, direction: Some(direction), moves });
    }
}

pub(crate) fn trace(board: &Board, method: Method) -> Result<Trace, Error> {
    board.require_one_robot()?;
    if board.rules().must_turn {
        return Err(ErrorKind::InvalidArgument { name: "mustTurn", expected: "off" }.into());
    }
    let lanes = Lanes::new(board);
    let mut trace = Trace::default();
    trace.answer = match method {
        Method::Breadth => Some(breadth::search(board, &lanes, &mut trace)),
        Method::Depth => depth::search(board, &lanes, &mut trace),
    };
    Ok(trace)
}
