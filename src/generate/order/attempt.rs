//! One attempt at an order: anneals a board until it takes the moves wanted, then a little longer
//! to tidy it.

use fastrand::Rng;

use crate::board::Board;
use crate::generate::WORK_PER_STEP;
use crate::generate::annealer::Annealer;

/// The work before giving up: a second or two.
const WORK: usize = 150_000_000;
/// The work of proposing an edit, whether or not it is made.
const WORK_PER_PROPOSAL: usize = 20;
/// The work of tidying, once the length is reached: so much for each cell, up to a limit.
const TIDYING_PER_CELL: usize = 2000;
const MOST_TIDYING: usize = 2_000_000;

// A board's score. Stops off the route are the player's wrong turns, so they count too.
const POINTS_PER_MOVE: i64 = 16;
const POINTS_PER_STOP: i64 = 2;
const STOPS_COUNTED_PER_MOVE: usize = 3;
/// What a pair of touching obstacles costs. The longest boards need such pairs, so the cost falls
/// by a point after each [`WORK_PER_DISCOUNT`] until the length is reached.
const POINTS_PER_CONTACT: usize = 8;
const WORK_PER_DISCOUNT: usize = WORK / 64;

// The chance of giving up one point. It cools and reheats, so a hard order gets several tries.
const HOT: f32 = 0.9;
const COOLING: f32 = 0.15;
const WORK_PER_COOLING: usize = WORK / 6;
const WHILE_TIDYING: f32 = 0.3;

pub(super) enum Status {
    Working,
    Found(Board),
    GaveUp,
}

pub(super) struct Attempt {
    annealer: Annealer,
    moves: usize,
    /// `None` on a random first board, so that any edit of it is accepted.
    score: Option<i64>,
    longest: usize,
    found: Option<Board>,
    work: usize,
    end: usize,
}

impl Attempt {
    /// Starts from a random board.
    pub fn from_random(annealer: Annealer, moves: usize) -> Self {
        Self { annealer, moves, score: None, longest: 0, found: None, work: 0, end: WORK }
    }

    /// Starts from a board with a long route, which edits must not throw away.
    pub fn from_staircase(annealer: Annealer, moves: usize) -> Self {
        let mut attempt = Self::from_random(annealer, moves);
        attempt.longest = attempt.annealer.evaluator.longest(moves);
        attempt.accept(attempt.longest);
        attempt
    }

    pub fn longest(&self) -> usize {
        self.longest
    }

    pub fn fork_rng(&mut self) -> Rng {
        self.annealer.rng.fork()
    }

    pub fn step(&mut self) -> Status {
        let pause = self.work + WORK_PER_STEP;
        while self.work < self.end {
            if self.work >= pause {
                return Status::Working;
            }
            self.try_edit();
        }
        self.found.clone().map_or(Status::GaveUp, Status::Found)
    }

    fn try_edit(&mut self) {
        self.work += WORK_PER_PROPOSAL;
        let Some(edit) = self.annealer.propose() else { return };
        let contacts_before = self.annealer.contacts_around(edit);
        let undo = self.annealer.apply(edit);
        let new_contacts = self.annealer.contacts_around(edit) - contacts_before;
        self.work += self.annealer.measure();
        let length = self.annealer.evaluator.longest(self.moves);
        self.longest = self.longest.max(length);

        let contact_cost = self.points_per_contact() * new_contacts;
        let loss = self.score.map_or(0, |score| score - self.score_of(length) + contact_cost);
        let loses_length = self.found.is_some() && length < self.moves;
        if !loses_length && self.annealer.accepts_loss(loss, self.chance()) {
            self.accept(length);
        } else {
            self.annealer.apply(undo);
        }
    }

    fn accept(&mut self, length: usize) {
        self.annealer.accept();
        self.score = Some(self.score_of(length));
        if length == self.moves {
            let tidying = MOST_TIDYING.min(self.annealer.board.size().area() * TIDYING_PER_CELL);
            self.end = self.end.min(self.work + tidying);
            self.found = Some(self.annealer.with_goal_at(length));
        }
    }

    fn score_of(&self, length: usize) -> i64 {
        let stops = self.annealer.evaluator.stops().len().min(STOPS_COUNTED_PER_MOVE * self.moves);
        POINTS_PER_MOVE * length as i64 + POINTS_PER_STOP * stops as i64
    }

    fn points_per_contact(&self) -> i64 {
        let discount = if self.found.is_some() { 0 } else { self.work / WORK_PER_DISCOUNT };
        POINTS_PER_CONTACT.saturating_sub(discount) as i64
    }

    fn chance(&self) -> f32 {
        if self.found.is_some() {
            return WHILE_TIDYING;
        }
        HOT - COOLING * (self.work % WORK_PER_COOLING) as f32 / WORK_PER_COOLING as f32
    }
}
