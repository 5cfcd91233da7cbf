//! Simulated annealing towards the longest optimum.

use super::{Best, WORK_PER_PROPOSAL, miss};
use crate::generate::climber::Climber;

/// Edits in the first round of cooling. Nobody says how long there is, so each round is half as
/// long again as the one before.
const FIRST_ROUND_PER_CELL: u64 = 1000;

/// The chance of giving up one move, at the start and at the end of a round.
const CHANCES: (f32, f32) = (0.24, 0.07);
/// A large board never gets near its best, so there it pays only to climb.
const CHANCES_WHEN_LARGE: (f32, f32) = (0.03, 0.01);

pub(super) struct Longest {
    score: i64,
    round: u64,
    tried: u64,
}

impl Longest {
    pub fn new(climber: &Climber) -> Self {
        let round = climber.board.size().area() as u64 * FIRST_ROUND_PER_CELL;
        Self { score: score(climber), round, tried: 0 }
    }

    /// Returns the work that it took.
    pub fn try_edit(&mut self, climber: &mut Climber, best: &mut Best) -> usize {
        // A better board is the one that was last measured: the first, or the edit just accepted.
        if self.score > best.moves as i64 {
            let moves = self.score as usize;
            *best = Best { board: climber.with_goal_at(moves), moves };
        }
        let chance = self.cool(climber.is_large());
        let Some(edit) = climber.propose() else { return WORK_PER_PROPOSAL };
        let undo = climber.apply(edit);
        let work = climber.measure();
        let score = score(climber);
        if climber.tolerates(self.score - score, chance) {
            self.score = score;
            climber.accept();
        } else {
            climber.apply(undo);
        }
        WORK_PER_PROPOSAL + work
    }

    /// Counts an edit, and returns the chance that it may give up a move.
    fn cool(&mut self, is_large: bool) -> f32 {
        if self.tried == self.round {
            (self.tried, self.round) = (0, self.round + self.round / 2);
        }
        let (hot, cold) = if is_large { CHANCES_WHEN_LARGE } else { CHANCES };
        let chance = hot + (cold - hot) * (self.tried as f32 / self.round as f32);
        self.tried += 1;
        chance
    }
}

fn score(climber: &Climber) -> i64 {
    match climber.ruler.longest(usize::MAX) {
        0 => -miss(climber),
        moves => moves as i64,
    }
}
