//! A* with partial expansion.
//!
//! A position's *estimate* is its moves so far plus its bound. Estimates are taken in rising order.
//! A position makes only the children of the current estimate, then waits for the next estimate
//! that it has children for. So the many children that lie beyond the answer are never stored.

use super::bound::Bound;
use super::expand::{axes_of, cell_of, for_robots};
use super::store::{Key, NO_NODE, Node, Store};
use crate::board::Axes;
use crate::solve::{Progress, Watch};

/// Positions expanded before their children are looked up together.
const BATCH: usize = 32;
const BATCHES_PER_REPORT: usize = 128;

pub(super) enum Ending {
    /// The positions from a start to the goal.
    Found(Vec<Key>),
    Exhausted,
    Stopped {
        at_least: usize,
    },
    Full {
        at_least: usize,
    },
}

pub(super) struct Search<'a> {
    pub bound: Bound<'a>,
    pub robots: usize,
    pub goal: u16,
    pub store: Store,
}

/// The top of one stack of waiting nodes for each estimate, linked through the nodes.
struct Stacks(Vec<u32>);

impl Stacks {
    #[inline(always)]
    fn push(&mut self, store: &mut Store, estimate: usize, index: u32) {
        if self.0.len() <= estimate {
            self.0.resize(estimate + 1, NO_NODE);
        }
        store.node(index).below = std::mem::replace(&mut self.0[estimate], index);
    }

    fn pop(&mut self, store: &mut Store, estimate: usize) -> Option<(u32, Node)> {
        let index = Some(self.0[estimate]).filter(|&index| index != NO_NODE)?;
        let node = *store.node(index);
        self.0[estimate] = node.below;
        Some((index, node))
    }
}

impl Search<'_> {
    /// Searches from `starts`, none of which is solved.
    pub fn run(mut self, starts: &[Key], watch: Watch) -> Ending {
        let mut stacks = Stacks(Vec::new());
        if self.store.reserve(starts.len()).is_none() {
            return Ending::Full { at_least: 1 };
        }
        for &key in starts {
            if let Some(index) = self.store.insert(Node { key, parent: NO_NODE, ..Node::default() })
            {
                let estimate = self.bound_of(key);
                stacks.push(&mut self.store, estimate, index);
            }
        }

        let mut children = Vec::new();
        let (mut estimate, mut batches, mut tables) = (0, 0, 0);
        while estimate < stacks.0.len() {
            if stacks.0[estimate] == NO_NODE {
                estimate += 1;
                continue;
            }
            if batches % BATCHES_PER_REPORT == 0 || tables != self.bound.tables_built() {
                tables = self.bound.tables_built();
                if watch(Progress { at_least: estimate, positions: self.store.len() }).is_break() {
                    return Ending::Stopped { at_least: estimate };
                }
            }
            batches += 1;

            if let Some(ending) = self.expand_batch(&mut stacks, estimate, &mut children) {
                return ending;
            }
        }
        Ending::Exhausted
    }

    /// Engines optimise a hot function only for its next call, so this must not become part of the
    /// one long call of [`Self::run`].
    #[inline(never)]
    fn expand_batch(
        &mut self,
        stacks: &mut Stacks,
        estimate: usize,
        children: &mut Vec<Node>,
    ) -> Option<Ending> {
        let expand = for_robots(self.robots);
        children.clear();
        for _ in 0..BATCH {
            let Some((index, node)) = stacks.pop(&mut self.store, estimate) else { break };
            let moves = usize::from(node.moves) + 1;
            if let Some(later) = expand(&self.bound, node, index, estimate - moves, children) {
                stacks.push(&mut self.store, moves + later, index);
            }
        }
        if estimate >= u16::MAX.into() || self.store.reserve(children.len()).is_none() {
            return Some(Ending::Full { at_least: estimate });
        }
        self.store.prefetch(children);
        for &child in children.iter() {
            let Some(index) = self.store.insert(child) else { continue };
            if cell_of(child.key, 0) == self.goal && axes_of(child.key) == Axes::BOTH {
                return Some(Ending::Found(self.route_to(index)));
            }
            stacks.push(&mut self.store, estimate, index);
        }
        None
    }

    fn bound_of(&self, key: Key) -> usize {
        let helpers: Vec<_> = (1..self.robots).map(|robot| cell_of(key, robot)).collect();
        self.bound.for_hero(cell_of(key, 0), axes_of(key)).moves(&helpers)
    }

    fn route_to(&mut self, mut index: u32) -> Vec<Key> {
        let mut keys = Vec::new();
        while index != NO_NODE {
            let node = *self.store.node(index);
            keys.push(node.key);
            index = node.parent;
        }
        keys.reverse();
        keys
    }
}
