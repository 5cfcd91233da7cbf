//! Anneals one board until it takes a given number of moves, then tidies it.

use fastrand::Rng;

use crate::board::Board;
use crate::generate::WORK_PER_STEP;
use crate::generate::climber::Climber;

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
/// What a pair of touching obstacles costs. The longest boards can't do without such pairs, so
/// the cost falls by a point after each [`WORK_PER_CLUMP_POINT`] until the length is reached.
const POINTS_PER_CLUMP: usize = 8;
const WORK_PER_CLUMP_POINT: usize = WORK / 64;

// The chance of giving up one point. It cools and reheats, so a hard order gets several tries.
const HOT: f32 = 0.9;
const COOLING: f32 = 0.15;
const WORK_PER_COOLING: usize = WORK / 6;
const WHILE_TIDYING: f32 = 0.3;

pub(super) enum Status {
    Climbing,
    Found(Board),
    GaveUp,
}

pub(super) struct Climb {
    climber: Climber,
    moves: usize,
    /// None until an edit is accepted, if the first board is not worth holding on to.
    score: Option<i64>,
    longest: usize,
    found: Option<Board>,
    work: usize,
    end: usize,
}

impl Climb {
    /// Starts from a random board.
    pub fn from_chance(climber: Climber, moves: usize) -> Self {
        Self { climber, moves, score: None, longest: 0, found: None, work: 0, end: WORK }
    }

    /// Starts from a board with a long route, which edits must not throw away.
    pub fn from_design(climber: Climber, moves: usize) -> Self {
        let mut climb = Self::from_chance(climber, moves);
        climb.longest = climb.climber.ruler.longest(moves);
        climb.accept(climb.longest);
        climb
    }

    pub fn longest(&self) -> usize {
        self.longest
    }

    pub fn fork_rng(&mut self) -> Rng {
        self.climber.rng.fork()
    }

    pub fn step(&mut self) -> Status {
        let pause = self.work + WORK_PER_STEP;
        while self.work < self.end {
            if self.work >= pause {
                return Status::Climbing;
            }
            self.try_edit();
        }
        self.found.clone().map_or(Status::GaveUp, Status::Found)
    }

    fn try_edit(&mut self) {
        self.work += WORK_PER_PROPOSAL;
        let Some(edit) = self.climber.propose() else { return };
        let clumps_before = self.climber.clumps_around(edit);
        let undo = self.climber.apply(edit);
        let new_clumps = self.climber.clumps_around(edit) - clumps_before;
        self.work += self.climber.measure();
        let length = self.climber.ruler.longest(self.moves);
        self.longest = self.longest.max(length);

        let clump_cost = self.points_per_clump() * new_clumps;
        let loss = self.score.map_or(0, |score| score - self.score_of(length) + clump_cost);
        let loses_length = self.found.is_some() && length < self.moves;
        if !loses_length && self.climber.tolerates(loss, self.chance()) {
            self.accept(length);
        } else {
            self.climber.apply(undo);
        }
    }

    fn accept(&mut self, length: usize) {
        self.climber.accept();
        self.score = Some(self.score_of(length));
        if length == self.moves {
            let tidying = MOST_TIDYING.min(self.climber.board.size().area() * TIDYING_PER_CELL);
            self.end = self.end.min(self.work + tidying);
            self.found = Some(self.climber.with_goal_at(length));
        }
    }

    fn score_of(&self, length: usize) -> i64 {
        let stops = self.climber.ruler.stops().len().min(STOPS_COUNTED_PER_MOVE * self.moves);
        POINTS_PER_MOVE * length as i64 + POINTS_PER_STOP * stops as i64
    }

    fn points_per_clump(&self) -> i64 {
        let discount = if self.found.is_some() { 0 } else { self.work / WORK_PER_CLUMP_POINT };
        POINTS_PER_CLUMP.saturating_sub(discount) as i64
    }

    fn chance(&self) -> f32 {
        if self.found.is_some() {
            return WHILE_TIDYING;
        }
        HOT - COOLING * (self.work % WORK_PER_COOLING) as f32 / WORK_PER_COOLING as f32
    }
}
