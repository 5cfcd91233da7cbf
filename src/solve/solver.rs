//! A search that its caller runs a step at a time.

use std::ops::ControlFlow;

use super::several::{self, Scheduler, Start};
use super::{Limits, Outcome, Progress, single};
use crate::board::{Board, Lanes, Position, Slide};
use crate::error::Error;

/// A search that runs a step at a time, and offers a route long before it has proved one shortest.
///
/// The same board and limits always give the same steps.
///
/// ```
/// use ricochet_playground::{Board, Cell, Limits, Solver};
///
/// let mut rows = ["................"; 16];
/// (rows[0], rows[8]) = ("R...............", "........G.......");
/// let helpers = [Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)];
/// let board = Board::from_rows(&rows)?.with_helpers(helpers)?;
///
/// let mut solver = Solver::new(&board, Limits::default())?;
/// while solver.best().is_none() && solver.step().is_none() {}
/// let route = solver.best().expect("this board has a route");
/// assert!(solver.progress().at_least < route.len());
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub struct Solver(State);

enum State {
    Searching(Box<Scheduler>),
    /// The search's memory has been freed.
    Ended {
        outcome: Outcome,
        progress: Progress,
        best: Option<Vec<Slide>>,
    },
}

impl State {
    fn ended(outcome: Outcome, mut progress: Progress, mut best: Option<Vec<Slide>>) -> Self {
        if let Outcome::Solved(slides) = &outcome {
            (progress.at_least, best) = (slides.len(), Some(slides.clone()));
        }
        Self::Ended { outcome, progress, best }
    }
}

impl Solver {
    /// Prepares a search. Fails only for helpers on a board of over 4,096 cells.
    pub fn new(board: &Board, limits: Limits) -> Result<Self, Error> {
        Self::from_position(board, &Position::start(board), limits)
    }

    /// Prepares the search for a game in progress.
    pub(crate) fn from_position(
        board: &Board,
        position: &Position,
        limits: Limits,
    ) -> Result<Self, Error> {
        let start = match position.robots[..] {
            [robot] => Start::Ended(single::solve(&Lanes::new(board), robot, board.goal())),
            _ => several::start(board, position, limits)?,
        };
        Ok(Self(match start {
            Start::Searching(search) => State::Searching(search),
            Start::Ended(outcome) => {
                State::ended(outcome, Progress { at_least: 0, positions: 0 }, None)
            }
        }))
    }

    /// Works for about a millisecond, or until it has a higher bound or a shorter route. Once the
    /// search has ended, every call returns its outcome.
    pub fn step(&mut self) -> Option<Outcome> {
        match &mut self.0 {
            State::Ended { outcome, .. } => Some(outcome.clone()),
            State::Searching(search) => {
                let outcome = search.step()?;
                self.0 = State::ended(outcome.clone(), search.progress(), search.best.take());
                Some(outcome)
            }
        }
    }

    /// How far the proof that no route is shorter has got.
    pub fn progress(&self) -> Progress {
        match &self.0 {
            State::Ended { progress, .. } => *progress,
            State::Searching(search) => search.progress(),
        }
    }

    /// The shortest route found so far. It is still here after [`Outcome::Limit`].
    pub fn best(&self) -> Option<&[Slide]> {
        match &self.0 {
            State::Ended { best, .. } => best.as_deref(),
            State::Searching(search) => search.best.as_deref(),
        }
    }

    /// Searches to the end, unless `watch` breaks. It is called before each step with helpers.
    pub(crate) fn run(&mut self, watch: &mut dyn FnMut(&Self) -> ControlFlow<()>) -> Outcome {
        loop {
            if matches!(self.0, State::Searching(_)) && watch(self).is_break() {
                return Outcome::Limit { at_least: self.progress().at_least };
            }
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }
}
