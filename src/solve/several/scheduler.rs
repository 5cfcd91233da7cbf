//! Shares time and memory between A*, the beam searches and the building of the bounds' tables.

use super::a_star::{AStar, Ending};
use super::iterated_beam::IteratedBeam;
use super::puzzle::Puzzle;
use super::table_builder::TableBuilder;
use super::{Advance, Work};
use crate::board::Slide;
use crate::solve::{Limits, Outcome, Progress, Reason};

/// About a millisecond.
const WORK_PER_STEP: Work = 6000;
/// Most puzzles are solved within this much work, and never pay for a beam search.
const A_STAR_HEAD_START: Work = 8000;
/// How many times as much work A* gets as the beam searches, indexed by the moves between its bound
/// and the best route. The nearer those are, the less a beam can gain. At a wider gap than is
/// listed, the two share equally.
const A_STAR_SHARE_BY_GAP: [Work; 6] = [64, 64, 24, 8, 4, 2];

/// Memory set aside for the puzzle's own tables and the searches' buffers.
const FIXED_BYTES: usize = 100_000;
const FIXED_BYTES_PER_CELL: usize = 320;

pub(in crate::solve) struct Scheduler {
    puzzle: Puzzle,
    tables: TableBuilder,
    a_star: AStar,
    /// `None` once the widest beam that fits in memory has been tried.
    beams: Option<IteratedBeam>,
    /// The shortest route found so far.
    pub best: Option<Vec<Slide>>,
    /// The bytes that A* and the tables may still take.
    memory: usize,
    /// The work that A* is to do before the beam searches have another turn.
    owed_to_a_star: Work,
}

impl Scheduler {
    pub(super) fn new(puzzle: Puzzle, Limits { max_memory }: Limits) -> Self {
        let allocator_gaps = max_memory / 16;
        let fixed = FIXED_BYTES + FIXED_BYTES_PER_CELL * puzzle.grid.area();
        let memory = (max_memory - allocator_gaps).saturating_sub(fixed);
        // The beams get a quarter. Tables and A* share the rest, and tables stop at half.
        let beams = IteratedBeam::new(memory / 4);
        Self {
            tables: TableBuilder::new(&puzzle, memory / 2),
            a_star: AStar::new(&puzzle),
            best: None,
            memory: memory - beams.memory,
            beams: Some(beams),
            owed_to_a_star: A_STAR_HEAD_START,
            puzzle,
        }
    }

    pub fn progress(&self) -> Progress {
        Progress { at_least: self.a_star.estimate.into(), positions: self.a_star.positions() }
    }

    /// Works until the bound rises or the route gets shorter, or for about a millisecond.
    pub fn step(&mut self) -> Option<Outcome> {
        let before = self.range();
        let mut work = 0;
        while work < WORK_PER_STEP && self.range() == before {
            match self.advance() {
                Advance::Continue(done) => work += done,
                Advance::Break(outcome) => return Some(outcome),
            }
        }
        let proved = self.best.as_ref().filter(|best| best.len() == self.progress().at_least);
        proved.cloned().map(Outcome::Solved)
    }

    /// The least that the answer can be, and the most if a route is known.
    fn range(&self) -> (usize, Option<usize>) {
        (self.a_star.estimate.into(), self.best.as_ref().map(Vec::len))
    }

    fn advance(&mut self) -> Advance<Outcome> {
        if let Some(work) = self.tables.build(&self.puzzle, &mut self.memory) {
            return Advance::Continue(work);
        }
        if self.owed_to_a_star == 0
            && let Some(work) = self.advance_beams()
        {
            self.owed_to_a_star = work * self.a_star_work_per_beam_work();
            return Advance::Continue(work);
        }
        match self.a_star.advance(&self.puzzle, &mut self.tables, &mut self.memory) {
            Advance::Continue(work) => {
                self.owed_to_a_star = self.owed_to_a_star.saturating_sub(work);
                Advance::Continue(work)
            }
            Advance::Break(Ending::Found(keys)) => {
                Advance::Break(Outcome::Solved(self.puzzle.route(&keys)))
            }
            Advance::Break(Ending::Exhausted) => {
                Advance::Break(Outcome::Unreachable(Reason::Exhausted))
            }
            // A beam may still shorten the route, and A* gets the beams' memory when they end.
            Advance::Break(Ending::Full) => match self.advance_beams() {
                Some(work) => Advance::Continue(work),
                None => Advance::Break(Outcome::Limit { at_least: self.progress().at_least }),
            },
        }
    }

    fn advance_beams(&mut self) -> Option<Work> {
        let at_least = self.progress().at_least;
        let beams = self.beams.as_mut()?;
        match beams.advance(&self.puzzle, &mut self.tables, at_least, &mut self.best) {
            Advance::Continue(work) => Some(work),
            Advance::Break(()) => {
                self.memory += beams.memory;
                self.beams = None;
                Some(0)
            }
        }
    }

    fn a_star_work_per_beam_work(&self) -> Work {
        let (at_least, Some(best)) = self.range() else { return 1 };
        A_STAR_SHARE_BY_GAP.get(best - at_least).copied().unwrap_or(1)
    }
}
