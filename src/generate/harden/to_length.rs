//! Anneals towards a chosen length. It also counts flaws, so that the result still looks like the
//! board that was drawn, and its route is no staircase of one-cell slides.

use super::{Best, WORK_PER_PROPOSAL, gap_to_goal};
use crate::board::{Board, Cell, Slide};
use crate::generate::annealer::{Annealer, Edit};
use crate::generate::below;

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
const POINTS_PER_SHORT_SLIDE: i64 = 5;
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

pub(super) struct ToLength {
    first: Board,
    first_moves: usize,
    target: usize,
    /// The cells that differ from `first`.
    changed: Vec<Cell>,
    /// The rating of the board as it stands. `None` before the first edit.
    rating: Option<Rating>,
    best_flaws: i64,
    work: usize,
    end: usize,
}

impl ToLength {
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
    pub fn try_edit(&mut self, annealer: &mut Annealer, best: &mut Best) -> usize {
        let before =
            self.rating.unwrap_or_else(|| self.accept(annealer, self.rate(annealer), best));
        let mut work = WORK_PER_PROPOSAL;
        if let Some(edit) = self.propose(annealer) {
            let undo = self.apply(annealer, edit);
            work += annealer.measure() + self.changed.len();
            let after = self.rate(annealer);
            work += after.moves;
            if annealer.accepts_loss(self.loss(before, after, best), CHANCE) {
                self.accept(annealer, after, best);
            } else {
                self.apply(annealer, undo);
            }
        }
        self.work += work;
        work
    }

    fn propose(&self, annealer: &mut Annealer) -> Option<Edit> {
        if self.changed.is_empty() || below(&mut annealer.rng, REVISIT_ONE_IN) != 0 {
            return annealer.propose();
        }
        let cell = self.changed[below(&mut annealer.rng, self.changed.len())];
        annealer.propose_at(cell)
    }

    /// [`Annealer::apply`], keeping track of the cells changed.
    fn apply(&mut self, annealer: &mut Annealer, edit: Edit) -> Edit {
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
        annealer.apply(edit)
    }

    /// Rates the board as last measured.
    fn rate(&self, annealer: &Annealer) -> Rating {
        let moves = annealer.evaluator.longest(self.target);
        let mut distance = moves.abs_diff(self.target) as i64;
        let (mut goal, mut flaws) = (self.first.goal, 0);
        if moves == 0 {
            distance += gap_to_goal(annealer);
        } else {
            let goals = annealer.evaluator.goals(moves);
            goal = if goals.contains(&goal) { goal } else { goals[0] };
            flaws = route_flaws(&Slide::joining(&annealer.evaluator.route_to(goal)));
        }
        let moved = [annealer.board.robot != self.first.robot, goal != self.first.goal];
        let changes = self.changed.len() + moved.into_iter().filter(|&moved| moved).count();
        Rating { moves, goal, distance, flaws: flaws + POINTS_PER_CHANGE * changes as i64 }
    }

    fn loss(&self, before: Rating, after: Rating, best: &Best) -> i64 {
        let stage = if best.moves == self.target { 0 } else { self.work / WORK_PER_STAGE };
        let weight = (STAGES - stage as i64).max(0);
        POINTS_PER_MOVE * (after.distance - before.distance)
            + (after.flaws - before.flaws) * weight / STAGES
    }

    fn accept(&mut self, annealer: &mut Annealer, rating: Rating, best: &mut Best) -> Rating {
        annealer.accept();
        let Rating { moves, goal, flaws, .. } = *self.rating.insert(rating);
        let is_better = moves > best.moves || (moves == best.moves && flaws < self.best_flaws);
        if is_better && self.first_moves < moves && moves <= self.target {
            (*best, self.best_flaws) = (Best { board: annealer.with_goal(goal), moves }, flaws);
            if moves == self.target {
                self.end = self.end.min(self.work + TIDYING);
            }
        }
        rating
    }
}

fn route_flaws(route: &[Slide]) -> i64 {
    let short = route.iter().filter(|slide| slide.from.steps_to(slide.to) == 1);
    let stairs = route.windows(4).filter(|four| {
        four[0].direction == four[2].direction && four[1].direction == four[3].direction
    });
    POINTS_PER_SHORT_SLIDE * short.count() as i64 + POINTS_PER_STAIR * stairs.count() as i64
}
