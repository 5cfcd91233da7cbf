//! The exact search: A* with partial expansion.
//!
//! A position's *estimate* is its moves so far plus its bound: no route through it is shorter. The
//! search runs in *rounds*, one for each estimate in rising order. A round reaches every position
//! within its estimate, so a round that does not reach G proves that every route is longer.
//!
//! Plain A* would store every child in a priority queue, and most of them would never be expanded.
//! Here a child beyond the round's estimate is dropped, and its parent is expanded again in a later
//! round. The set of visited positions is then the only large thing in memory.

use super::Advance;
use super::bound::Bound;
use super::expand::{Child, NEVER, Node, Wanted, expand};
use super::grid::DIRECTIONS;
use super::key::Key;
use super::puzzle::Puzzle;
use super::table_builder::TableBuilder;
use super::visited::{Cursor, Due, Full, MAX_MOVES, Visited};
use crate::board::Axes;

/// Positions expanded before their children are looked up together.
const BATCH: usize = 32;

pub(super) enum Ending {
    /// The positions of a shortest route.
    Found(Vec<Key>),
    Exhausted,
    Full,
}

pub(super) struct AStar {
    /// This round's. No route is shorter.
    pub estimate: u16,
    /// The least estimate of the children left out so far in this round.
    next_estimate: u16,
    /// Which of the stored positions this round expands.
    due: Due,
    visited: Visited,
    /// How far this round has got through the positions of earlier rounds.
    cursor: Cursor,
    /// The positions reached in this round that have not been expanded yet.
    fresh: Vec<Node>,
    children: Vec<Child>,
}

impl AStar {
    /// None of the puzzle's starts may be won already.
    pub fn new(puzzle: &Puzzle) -> Self {
        let start = |&key| Child { key, moves: 0, estimate: 0 };
        let rook_distance = |key: &Key| puzzle.rook_to_goal.bound(key.cell(0), key.axes());
        Self {
            estimate: puzzle.starts.iter().map(rook_distance).min().unwrap_or(NEVER),
            next_estimate: NEVER,
            due: Due::OddRound,
            visited: Visited::new(puzzle.grid.area()),
            cursor: Cursor::default(),
            fresh: Vec::new(),
            children: puzzle.starts.iter().map(start).collect(),
        }
    }

    pub fn positions(&self) -> usize {
        self.visited.len()
    }

    /// Stores the children of the last batch of positions, and expands another. After
    /// [`Ending::Full`] it can go on, given more memory.
    #[inline(never)]
    pub fn advance(
        &mut self,
        puzzle: &Puzzle,
        tables: &mut TableBuilder,
        memory: &mut usize,
    ) -> Advance<Ending> {
        if self.estimate > MAX_MOVES {
            return Advance::Break(Ending::Full);
        }
        self.visited.drop_known(&mut self.children);
        for &Child { key, moves, .. } in &self.children {
            let node = Node { key, moves };
            if puzzle.is_won(node.key) {
                return Advance::Break(Ending::Found(self.keys_to(puzzle, &tables.bound, node)));
            }
            match self.visited.insert(node, self.due.next(), memory) {
                Ok(true) => self.fresh.push(node),
                Ok(false) => {}
                Err(Full) => return Advance::Break(Ending::Full),
            }
        }
        self.children.clear();

        let mut work = 1;
        let mut expand = |node: Node, wanted| {
            work += 1;
            tables.visit(node.key);
            expand(puzzle, &tables.bound, node, wanted, &mut self.children)
        };
        if !self.fresh.is_empty() {
            for node in self.fresh.drain(self.fresh.len().saturating_sub(BATCH)..) {
                let later = expand(node, Wanted::up_to(self.estimate));
                self.next_estimate = self.next_estimate.min(later);
            }
            return Advance::Continue(work);
        }
        // Earlier rounds made the children of lower estimates.
        let again = |node| expand(node, Wanted::exactly(self.estimate));
        let Some(later) =
            self.visited.visit_page(&mut self.cursor, (self.due, self.estimate), again)
        else {
            return self.start_next_round();
        };
        self.next_estimate = self.next_estimate.min(later);
        Advance::Continue(work)
    }

    fn start_next_round(&mut self) -> Advance<Ending> {
        if self.next_estimate == NEVER {
            return Advance::Break(Ending::Exhausted);
        }
        self.estimate = std::mem::replace(&mut self.next_estimate, NEVER);
        self.due = self.due.next();
        self.cursor = Cursor::default();
        Advance::Continue(1)
    }

    /// The positions from a start to `last`.
    fn keys_to(&self, puzzle: &Puzzle, bound: &Bound, last: Node) -> Vec<Key> {
        let parent = |&node: &Node| self.parent(puzzle, bound, node);
        let mut keys: Vec<_> =
            std::iter::successors(Some(last), parent).map(|node| node.key).collect();
        keys.reverse();
        keys
    }

    /// To save memory no parents are stored, so this tries every way to take a move back.
    fn parent(&self, puzzle: &Puzzle, bound: &Bound, child: Node) -> Option<Node> {
        let moves = child.moves.checked_sub(1)?;
        let leads_to_child = |node: &Node| {
            let mut children = Vec::new();
            expand(puzzle, bound, *node, Wanted::up_to(MAX_MOVES), &mut children);
            children.iter().any(|other| other.key == child.key)
        };
        one_rook_move_back(puzzle, child.key)
            .into_iter()
            .filter(|&key| self.visited.moves_to(key) == Some(moves))
            .map(|key| Node { key, moves })
            .find(leads_to_child)
    }
}

/// Every position with one robot elsewhere in its lanes. That includes all parents of `key`.
fn one_rook_move_back(puzzle: &Puzzle, key: Key) -> Vec<Key> {
    let mut keys = Vec::new();
    for robot in 0..puzzle.robots() {
        for from in DIRECTIONS.flat_map(|direction| puzzle.grid.behind(key.cell(robot), direction))
        {
            match robot {
                0 => keys.extend((0..=Axes::BOTH.0).map(|axes| key.with_active(from, Axes(axes)))),
                _ => keys.push(key.with_helper(robot, from)),
            }
        }
    }
    keys
}
