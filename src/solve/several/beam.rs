//! A beam search: it looks for a short route, but proves nothing.
//!
//! Like a breadth-first search, it goes on one move at a time. But of the positions after each move
//! it keeps only a fixed number, its *width*: those with the best heuristic score.

use super::expand::{Child, Node, Wanted, expand};
use super::heuristic::{Heuristic, Weights};
use super::key::Key;
use super::puzzle::Puzzle;
use super::table_builder::TableBuilder;
use super::{Advance, Work};

/// Positions expanded in one call.
const BATCH: usize = 32;
/// Scoring every child makes a position cost more than it does in A*.
const WORK_PER_POSITION: Work = 3;
/// Candidates may pile up to this many widths before the worst are thrown out.
const CANDIDATE_WIDTHS: usize = 2;
/// The size of [`Beam::seen`], in widths.
const SEEN_WIDTHS: usize = 32;

#[derive(Clone, Copy)]
struct Candidate {
    key: Key,
    /// Its parent's place among those kept.
    parent: u32,
    score: u32,
}

pub(super) struct Beam {
    heuristic: Heuristic,
    /// No longer route is of interest.
    most_moves: u16,
    /// The positions kept after each number of moves, one layer after another. They are allocated
    /// as one block, so that A* can reuse the memory afterwards.
    kept: Vec<Candidate>,
    /// The moves that lead to the last layer.
    moves: u16,
    /// How many of `kept` have been expanded.
    expanded: usize,
    next: Shortlist,
    /// The hashes of positions that were listed lately. To forget one only wastes a little time.
    seen: Vec<u32>,
    children: Vec<Child>,
}

impl Beam {
    pub fn new(puzzle: &Puzzle, weights: Weights, width: usize, most_moves: u16) -> Self {
        let mut kept = Vec::with_capacity(puzzle.starts.len() + width * usize::from(most_moves));
        kept.extend(puzzle.starts.iter().map(|&key| Candidate { key, parent: 0, score: 0 }));
        Self {
            heuristic: Heuristic::new(puzzle, weights),
            most_moves,
            kept,
            moves: 0,
            expanded: 0,
            next: Shortlist::new(width),
            seen: vec![0; SEEN_WIDTHS * width],
            children: Vec::new(),
        }
    }

    /// The greatest width that fits in `memory`.
    pub fn widest(memory: usize, most_moves: u16) -> usize {
        let candidates = usize::from(most_moves) + CANDIDATE_WIDTHS;
        memory / (candidates * size_of::<Candidate>() + SEEN_WIDTHS * size_of::<u32>())
    }

    /// Expands a batch of positions. Ends with the positions of a route, if it finds one.
    #[inline(never)]
    pub fn advance(
        &mut self,
        puzzle: &Puzzle,
        tables: &mut TableBuilder,
    ) -> Advance<Option<Vec<Key>>> {
        let batch = self.expanded..self.kept.len().min(self.expanded + BATCH);
        if batch.is_empty() {
            return self.start_next_layer();
        }
        for parent in batch.clone() {
            let node = Node { key: self.kept[parent].key, moves: self.moves };
            tables.visit(node.key);
            self.children.clear();
            expand(puzzle, &tables.bound, node, Wanted::up_to(self.most_moves), &mut self.children);
            for &child in &self.children {
                let score = self.heuristic.score(child, puzzle.robots()) as u32;
                let candidate = Candidate { key: child.key, parent: parent as u32, score };
                if puzzle.is_won(candidate.key) {
                    return Advance::Break(Some(self.keys_to(candidate)));
                }
                if score < self.next.cutoff && insert_seen(&mut self.seen, candidate.key) {
                    self.next.add(candidate);
                }
            }
        }
        self.expanded = batch.end;
        Advance::Continue(WORK_PER_POSITION * batch.len())
    }

    fn start_next_layer(&mut self) -> Advance<Option<Vec<Key>>> {
        self.next.move_into(&mut self.kept);
        if self.expanded == self.kept.len() {
            return Advance::Break(None);
        }
        self.moves += 1;
        Advance::Continue(BATCH)
    }

    /// The positions from a start to `candidate`, which is a child of the last layer.
    fn keys_to(&self, mut candidate: Candidate) -> Vec<Key> {
        let mut keys = vec![candidate.key];
        for _ in 0..=self.moves {
            candidate = self.kept[candidate.parent as usize];
            keys.push(candidate.key);
        }
        keys.reverse();
        keys
    }
}

/// Adds `key`, overwriting whatever shares its slot, and tells whether it was missing.
#[inline(always)]
fn insert_seen(seen: &mut [u32], key: Key) -> bool {
    let slot = key.range_among(seen.len());
    std::mem::replace(&mut seen[slot], key.hash()) != key.hash()
}

/// Keeps the `width` candidates of the lowest scores. Among equals, the first added stay.
struct Shortlist {
    width: usize,
    candidates: Vec<Candidate>,
    /// How many candidates have each score under the cutoff.
    counts: Vec<u32>,
    /// Their total, which is under `width`.
    under_cutoff: usize,
    /// There is no more room for this score, or any higher.
    cutoff: u32,
}

impl Shortlist {
    fn new(width: usize) -> Self {
        let candidates = Vec::with_capacity(CANDIDATE_WIDTHS * width);
        Self { width, candidates, counts: Vec::new(), under_cutoff: 0, cutoff: u32::MAX }
    }

    /// `candidate`'s score is under the cutoff.
    #[inline(always)]
    fn add(&mut self, candidate: Candidate) {
        if self.candidates.len() == CANDIDATE_WIDTHS * self.width {
            self.trim();
        }
        if self.counts.len() <= candidate.score as usize {
            self.counts.resize(candidate.score as usize + 1, 0);
        }
        self.candidates.push(candidate);
        self.counts[candidate.score as usize] += 1;
        self.under_cutoff += 1;
        while self.under_cutoff == self.width {
            self.under_cutoff -= self.counts.pop().unwrap_or(0) as usize;
            self.cutoff = self.counts.len() as u32;
        }
    }

    fn trim(&mut self) {
        let mut ties = 0..self.width - self.under_cutoff;
        self.candidates.retain(|candidate| {
            candidate.score < self.cutoff || candidate.score == self.cutoff && ties.next().is_some()
        });
    }

    fn move_into(&mut self, kept: &mut Vec<Candidate>) {
        self.trim();
        kept.append(&mut self.candidates);
        self.counts.clear();
        (self.under_cutoff, self.cutoff) = (0, u32::MAX);
    }
}
