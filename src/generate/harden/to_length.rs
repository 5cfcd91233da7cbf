//! Anneals towards a chosen length, and towards a puzzle that a person would enjoy: still the board
//! that they drew, with long slides that change their heading.

use super::{Best, WORK_PER_PROPOSAL, miss};
use crate::board::{Board, Cell, Slide};
use crate::generate::below;
use crate::generate::climber::{Climber, Edit};

/// The work before giving up: a second or two.
const WORK: usize = 150_000_000;
/// The work spent on a better-looking board, once the length is reached.
const TIDYING: usize = 15_000_000;

/// For each move that the optimum is short of the length, or past it.
const POINTS_PER_MOVE: i64 = 24;

// The flaws of a board.
/// For each cell that differs from the first board, and for moving R or G.
const POINTS_PER_CHANGE: i64 = 12;
/// For each slide of a single cell.
const POINTS_PER_NUDGE: i64 = 5;
/// For each pair of slides that repeats the pair before it, as stairs do.
const POINTS_PER_STAIR: i64 = 8;

/// A long route can't do without flaws. So until the length is reached they count for less and
/// less, in this many stages.
const STAGES: i64 = 8;
const WORK_PER_STAGE: usize = WORK / 32;

/// The chance of giving up one point.
const CHANCE: f32 = 0.8;
/// One edit in this many is of a cell that was changed before. Otherwise, on a large board, changes
/// that have become useless would never be taken back.
const REVISIT_ONE_IN: usize = 3;

#[derive(Clone, Copy)]
struct Rating {
    moves: usize,
    goal: Cell,
    /// Moves between the optimum and the length wanted.
    distance: i64,
    flaws: i64,
}

pub(super) struct Gentle {
    first: Board,
    first_moves: usize,
    target: usize,
    /// The cells that differ from `first`.
    changed: Vec<Cell>,
    /// Of the board as it stands, once an edit was accepted.
    rating: Option<Rating>,
    best_flaws: i64,
    work: usize,
    end: usize,
}

impl Gentle {
    pub fn new(first: &Best, target: usize) -> Self {
        let end = if first.moves < target { WORK } else { 0 };
        let (first, first_moves) = (first.board.clone(), first.moves);
        let changed = Vec::new();
        Self { first, first_moves, target, changed, rating: None, best_flaws: 0, work: 0, end }
    }

    pub fn is_done(&self) -> bool {
        self.work >= self.end
    }

    /// Returns the work that it took.
    pub fn try_edit(&mut self, climber: &mut Climber, best: &mut Best) -> usize {
        let before = self.rating.unwrap_or_else(|| self.accept(climber, self.rate(climber), best));
        let mut work = WORK_PER_PROPOSAL;
        if let Some(edit) = self.propose(climber) {
            let undo = self.apply(climber, edit);
            work += climber.measure() + self.changed.len();
            let after = self.rate(climber);
            work += after.moves;
            if climber.tolerates(self.loss(before, after, best), CHANCE) {
                self.accept(climber, after, best);
            } else {
                self.apply(climber, undo);
            }
        }
        self.work += work;
        work
    }

    fn propose(&self, climber: &mut Climber) -> Option<Edit> {
        if self.changed.is_empty() || below(&mut climber.rng, REVISIT_ONE_IN) != 0 {
            return climber.propose();
        }
        let cell = self.changed[below(&mut climber.rng, self.changed.len())];
        climber.propose_at(cell)
    }

    /// [`Climber::apply`], keeping track of the cells changed.
    fn apply(&mut self, climber: &mut Climber, edit: Edit) -> Edit {
        let toggled = match edit {
            Edit::Toggle(cell) => &[cell][..],
            Edit::Shift(a, b) => &[a, b],
            Edit::Robot(_) => &[],
        };
        for cell in toggled {
            match self.changed.iter().position(|changed| changed == cell) {
                Some(place) => _ = self.changed.swap_remove(place),
                None => self.changed.push(*cell),
            }
        }
        climber.apply(edit)
    }

    /// Rates the board as last measured.
    fn rate(&self, climber: &Climber) -> Rating {
        let moves = climber.ruler.longest(self.target);
        let mut distance = moves.abs_diff(self.target) as i64;
        let (mut goal, mut flaws) = (self.first.goal, 0);
        if moves == 0 {
            distance += miss(climber);
        } else {
            let goals = climber.ruler.goals(moves);
            goal = if goals.contains(&goal) { goal } else { goals[0] };
            flaws = route_flaws(&Slide::joining(&climber.ruler.route_to(goal)));
        }
        let moved = [climber.board.robot != self.first.robot, goal != self.first.goal];
        let changes = self.changed.len() + moved.into_iter().filter(|&moved| moved).count();
        Rating { moves, goal, distance, flaws: flaws + POINTS_PER_CHANGE * changes as i64 }
    }

    fn loss(&self, before: Rating, after: Rating, best: &Best) -> i64 {
        let stage = if best.moves == self.target { 0 } else { self.work / WORK_PER_STAGE };
        let weight = (STAGES - stage as i64).max(0);
        POINTS_PER_MOVE * (after.distance - before.distance)
            + (after.flaws - before.flaws) * weight / STAGES
    }

    fn accept(&mut self, climber: &mut Climber, rating: Rating, best: &mut Best) -> Rating {
        climber.accept();
        let Rating { moves, goal, flaws, .. } = *self.rating.insert(rating);
        let is_better = moves > best.moves || (moves == best.moves && flaws < self.best_flaws);
        if is_better && self.first_moves < moves && moves <= self.target {
            (*best, self.best_flaws) = (Best { board: climber.with_goal(goal), moves }, flaws);
            if moves == self.target {
                self.end = self.end.min(self.work + TIDYING);
            }
        }
        rating
    }
}

fn route_flaws(route: &[Slide]) -> i64 {
    let nudges = route.iter().filter(|slide| slide.from.steps_to(slide.to) == 1);
    let stairs = route.windows(4).filter(|four| {
        four[0].direction == four[2].direction && four[1].direction == four[3].direction
    });
    POINTS_PER_NUDGE * nudges.count() as i64 + POINTS_PER_STAIR * stairs.count() as i64
}
