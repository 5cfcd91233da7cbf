//! Runs one beam search after another, for ever shorter routes. Each is half as wide again as the
//! last, and drops whatever cannot beat the best route so far.

use super::beam::Beam;
use super::heuristic::WEIGHTS;
use super::puzzle::Puzzle;
use super::table_builder::TableBuilder;
use super::visited::MAX_MOVES;
use super::{Advance, Work};
use crate::board::Slide;

const FIRST_WIDTH: usize = 128;

pub(super) struct IteratedBeam {
    /// The bytes that a search may take.
    pub memory: usize,
    beam: Option<Beam>,
    searches: usize,
    width: usize,
    /// Once the width has reached the memory's limit, each set of weights has one last try.
    last_tries: usize,
}

impl IteratedBeam {
    pub fn new(memory: usize) -> Self {
        Self { memory, beam: None, searches: 0, width: FIRST_WIDTH, last_tries: WEIGHTS.len() }
    }

    /// Does a piece of work, and may replace `best` with a shorter route. Ends once no wider search
    /// is left to try.
    pub fn advance(
        &mut self,
        puzzle: &Puzzle,
        tables: &mut TableBuilder,
        at_least: usize,
        best: &mut Option<Vec<Slide>>,
    ) -> Advance<()> {
        let Some(beam) = &mut self.beam else {
            return self.start(
                puzzle,
                best.as_ref().map_or(longest_worth_trying(at_least), |best| best.len() - 1),
            );
        };
        match beam.advance(puzzle, tables) {
            Advance::Continue(work) => return Advance::Continue(work),
            Advance::Break(Some(keys)) => *best = Some(puzzle.route(&keys)),
            Advance::Break(None) => {}
        }
        self.beam = None;
        Advance::Continue(0)
    }

    fn start(&mut self, puzzle: &Puzzle, most_moves: usize) -> Advance<()> {
        let most_moves = most_moves.min(MAX_MOVES.into()) as u16;
        let widest = Beam::widest(self.memory, most_moves);
        if self.last_tries == 0 || widest == 0 {
            return Advance::Break(());
        }
        if self.width >= widest {
            self.width = widest;
            self.last_tries -= 1;
        }
        let weights = WEIGHTS[self.searches % WEIGHTS.len()];
        self.beam = Some(Beam::new(puzzle, weights, self.width, most_moves));
        self.searches += 1;
        self.width += self.width / 2;
        let heuristic_work: Work = puzzle.grid.area();
        Advance::Continue(heuristic_work)
    }
}

/// Until there is a route to beat, a search that has gone this far is taken to have lost its way.
fn longest_worth_trying(at_least: usize) -> usize {
    3 * at_least + 100
}
