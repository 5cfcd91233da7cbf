//! Questions a solution, one board at a time, so that the caller may run it anywhere.
//!
//! First come the fixed questions. If one fails, the smallest that does is shrunk, and then mapped.
//! The programs in `www/modes/code/programs` follow the same rules, but do not shrink.

use std::mem::discriminant;
use std::ops::Range;

use super::answer::{Question, Trial};
use super::questions::{REPEATS, questions, without_route};
use super::{Answer, Mistake, naming, shrink};
use crate::board::Board;

/// A solution that runs out of time or memory this often is asked no more. Twice tells a search
/// that never ends from one that is only slow.
const MOST_UNFINISHED: usize = 2;
/// The cells of all the boards that shrinking may ask about: well under a second of Python.
const SHRINKING_CELLS: usize = 60_000;
/// A map takes one call for each cell, so its cost is the square of this.
const MOST_MAPPED_CELLS: usize = 400;

enum Stage {
    /// At this place in the fixed questions.
    Fixed(usize),
    /// At this cut of the smallest failure, with the cuts tried since one last worked.
    Shrinking {
        cut: usize,
        misses: usize,
        cells_left: usize,
    },
    /// At this cell of the smallest failure.
    Mapping(usize),
    Over,
}

pub(crate) struct Examination {
    fixed: Vec<Question>,
    shrinks: bool,
    stage: Stage,
    question: Option<Question>,
    /// Every answer so far, in the order of asking.
    pub trials: Vec<Trial>,
    /// How many of the trials are of fixed questions.
    pub fixed_trials: usize,
    /// Which trials are the map. Empty until it is whole.
    map: Range<usize>,
    /// Which trial is the smallest that is wrong.
    smallest: Option<usize>,
    unfinished: usize,
    /// Set once a board with no route is left unfinished: the others would only hang as well.
    skips_no_route: bool,
    /// Whether one board got two different answers.
    pub is_inconsistent: bool,
}

impl Examination {
    pub fn new(shrinks: bool) -> Self {
        let mut examination = Self {
            fixed: questions(),
            shrinks,
            stage: Stage::Fixed(0),
            question: None,
            trials: Vec::new(),
            fixed_trials: 0,
            map: 0..0,
            smallest: None,
            unfinished: 0,
            skips_no_route: false,
            is_inconsistent: false,
        };
        examination.question = examination.next_question();
        examination
    }

    /// What to ask the solution next, until the examination is over.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn answer(&mut self, got: Answer) {
        let Some(question) = self.question.take() else { return };
        let trial = Trial { question, got };
        if got.is_unfinished() {
            self.unfinished += 1;
            self.skips_no_route |= trial.question.expected < 0;
        }
        let smallest = self.smallest.map(|at| &self.trials[at]);
        match &mut self.stage {
            Stage::Fixed(next) => {
                let is_smaller = |than: &Trial| trial.question.area() < than.question.area();
                if trial.is_wrong() && smallest.is_none_or(is_smaller) {
                    self.smallest = Some(self.trials.len());
                }
                if REPEATS.contains(&(*next - 1)) {
                    self.is_inconsistent |= self.contradicts(&trial);
                }
                self.fixed_trials += 1;
            }
            Stage::Shrinking { cut, misses, .. } => {
                let is_alike = |other: &Trial| discriminant(&other.got) == discriminant(&got);
                if trial.is_wrong() && smallest.is_some_and(is_alike) {
                    // Removing a row or a column renumbers those after it, so the same cut is tried again.
                    (self.smallest, *cut, *misses) = (Some(self.trials.len()), *cut - 1, 0);
                }
            }
            Stage::Mapping(_) | Stage::Over => {}
        }
        self.trials.push(trial);
        self.question = self.next_question();
    }

    fn contradicts(&self, repeat: &Trial) -> bool {
        let first = self.trials.iter().find(|trial| trial.question.board == repeat.question.board);
        first.is_some_and(|first| {
            first.got != repeat.got && !first.got.is_unfinished() && !repeat.got.is_unfinished()
        })
    }

    fn next_question(&mut self) -> Option<Question> {
        let hangs_at_once = self.trials.len() == 1 && self.unfinished == 1;
        if hangs_at_once || self.unfinished == MOST_UNFINISHED {
            self.stage = Stage::Over;
        }
        loop {
            let smallest = self.smallest.map(|at| &self.trials[at].question.board);
            let board = match (&mut self.stage, smallest) {
                (Stage::Fixed(next), _) if *next < self.fixed.len() => {
                    let question = &self.fixed[*next];
                    *next += 1;
                    if self.skips_no_route && question.expected < 0 {
                        continue;
                    }
                    return Some(question.clone());
                }
                (Stage::Shrinking { cut, misses, cells_left }, Some(board))
                    if *misses < shrink::cut_count(board) && *cells_left >= board.size().area() =>
                {
                    let smaller = shrink::cut(board, *cut % shrink::cut_count(board));
                    (*cut, *misses) = (*cut + 1, *misses + 1);
                    *cells_left -= smaller.as_ref().map_or(0, |board| board.size().area());
                    smaller
                }
                (Stage::Mapping(next), Some(board)) if *next < board.size().area() => {
                    let cell = board.size().cell(*next);
                    *next += 1;
                    Board::assemble(board.obstacles.clone(), board.robot, cell)
                        .and_then(Board::writable)
                        .ok()
                }
                (Stage::Over, _) => return self.last_question(),
                _ => {
                    self.stage = self.next_stage();
                    continue;
                }
            };
            if let Some(board) = board {
                return Some(Question::new(board));
            }
        }
    }

    /// To fail only on harsh boards may be luck. One more board tells "slow" from "too slow".
    fn last_question(&self) -> Option<Question> {
        let is_only_slow = self.trials[self.shown()?].is_only_slow();
        without_route().filter(|_| is_only_slow && self.trials.len() == self.fixed_trials)
    }

    fn next_stage(&mut self) -> Stage {
        let Some(smallest) = self.smallest.filter(|_| !self.is_inconsistent) else {
            return Stage::Over;
        };
        let Trial { question, got } = &self.trials[smallest];
        let is_mappable = matches!(got, Answer::Moves(_)) && question.area() <= MOST_MAPPED_CELLS;
        match self.stage {
            Stage::Fixed(_) if self.shrinks => {
                Stage::Shrinking { cut: 0, misses: 0, cells_left: SHRINKING_CELLS }
            }
            Stage::Fixed(_) | Stage::Shrinking { .. } if is_mappable => {
                self.map = self.trials.len()..self.trials.len();
                Stage::Mapping(0)
            }
            Stage::Mapping(_) => {
                self.map.end = self.trials.len();
                Stage::Over
            }
            _ => Stage::Over,
        }
    }

    /// Which trial to show: the smallest that is wrong, or else the plainest that was left unfinished.
    pub fn shown(&self) -> Option<usize> {
        let unfinished = self.trials.iter().enumerate().filter(|(_, trial)| !trial.is_right());
        let plainest =
            unfinished.min_by_key(|(_, it)| (it.question.is_harsh(), it.question.area()));
        self.smallest.or(plainest.map(|(place, _)| place))
    }

    /// The known mistake that gives all the same answers.
    pub fn mistake(&self) -> Option<Mistake> {
        self.shown().filter(|_| !self.is_inconsistent).and_then(|_| naming::name(&self.trials))
    }

    /// How many fixed questions there are.
    pub fn length(&self) -> usize {
        self.fixed.len()
    }

    /// Whether the fixed questions have yet to come to their end.
    pub fn is_at_fixed(&self) -> bool {
        matches!(self.stage, Stage::Fixed(_))
    }

    /// The answers with G on each free cell of the board that is shown.
    pub fn map(&self) -> &[Trial] {
        &self.trials[self.map.clone()]
    }
}
