//! Simulated annealing towards the longest optimum.

use super::{Best, WORK_PER_PROPOSAL, gap_to_goal};
use crate::generate::annealer::Annealer;

/// Edits in the first round of cooling. The caller may stop at any time, so rounds start short, and
/// each is half as long again as the one before.
const FIRST_ROUND_PER_CELL: u64 = 1000;

/// The chance of giving up one move, at the start and at the end of a round.
const CHANCES: (f32, f32) = (0.24, 0.07);
/// A large board never gets near its best, so there it hardly pays to give up a move.
const CHANCES_WHEN_LARGE: (f32, f32) = (0.03, 0.01);

pub(super) struct ToLongest {
    score: i64,
    round: u64,
    tried: u64,
}

impl ToLongest {
    pub fn new(annealer: &Annealer) -> Self {
        let round = annealer.board.size().area() as u64 * FIRST_ROUND_PER_CELL;
        Self { score: score(annealer), round, tried: 0 }
    }

    /// Returns the work that it took.
    pub fn try_edit(&mut self, annealer: &mut Annealer, best: &mut Best) -> usize {
        // If the score has risen, it is that of the board last measured, so G can be placed now.
        if self.score > best.moves as i64 {
            let moves = self.score as usize;
            *best = Best { board: annealer.with_goal_at(moves), moves };
        }
        let chance = self.cool(annealer.is_large());
        let Some(edit) = annealer.propose() else { return WORK_PER_PROPOSAL };
        let undo = annealer.apply(edit);
        let work = annealer.measure();
        let score = score(annealer);
        if annealer.accepts_loss(self.score - score, chance) {
            self.score = score;
            annealer.accept();
        } else {
            annealer.apply(undo);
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

fn score(annealer: &Annealer) -> i64 {
    match annealer.evaluator.longest(usize::MAX) {
        0 => -gap_to_goal(annealer),
        moves => moves as i64,
    }
}
