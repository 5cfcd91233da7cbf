//! Breadth-first search over the cells where one robot stops.
//!
//! After a slide only the other axis is tried: sliding on is blocked, and sliding back ends where
//! the stop before could have gone directly.

use crate::board::{BitGrid, Cell, Lanes, Size};

#[derive(Clone, Copy, Default)]
pub(crate) struct Visit {
    pub cell: Cell,
    /// The place in the queue of the stop that led here.
    parent: u32,
}

/// A search and its buffers, which the generators reuse millions of times.
pub(crate) struct Flood {
    seen: BitGrid,
    queue: Vec<Visit>,
    /// The queue is a series of waves, whose stops share a depth and an axis to try. Each depth
    /// has two: the routes that began vertically, then those that began horizontally. That is also
    /// the order of the tie-break.
    wave_starts: Vec<usize>,
    len: usize,
}

impl Flood {
    pub fn new(size: Size) -> Self {
        Self { seen: BitGrid::new(size), queue: Vec::new(), wave_starts: Vec::new(), len: 0 }
    }

    /// Searches from `start` until `goal` is a stop, and returns its depth; or to the end.
    pub fn run(&mut self, lanes: &Lanes, start: Cell, goal: Option<Cell>) -> Option<usize> {
        self.seen.clear();
        self.seen.insert(start);
        self.make_room(2);
        self.queue[..2].fill(Visit { cell: start, parent: 0 });
        self.len = 2;
        self.wave_starts.clear();
        self.wave_starts.extend([0, 1]);

        for wave in 0.. {
            if goal.is_some_and(|goal| self.seen.contains(goal)) {
                return Some(self.depth());
            }
            let (first, end) = (self.wave_starts[wave], self.wave_starts[wave + 1]);
            if first == self.len {
                break;
            }
            self.wave_starts.push(self.len);
            self.make_room(self.len + 2 * (end - first));
            match wave % 4 {
                0 | 3 => self.expand(first..end, |cell| lanes.vertical_ends(cell)),
                _ => self.expand(first..end, |cell| lanes.horizontal_ends(cell)),
            }
        }
        None
    }

    fn make_room(&mut self, len: usize) {
        if self.queue.len() < len {
            self.queue.resize(len + 256, Visit::default());
        }
    }

    #[inline(always)]
    fn expand(&mut self, wave: std::ops::Range<usize>, ends: impl Fn(Cell) -> [Cell; 2]) {
        let (queue, mut len) = (self.queue.as_mut_slice(), self.len);
        for parent in wave {
            for cell in ends(queue[parent].cell) {
                // Whether a stop is new is unpredictable, so write it anyway instead of branching.
                queue[len] = Visit { cell, parent: parent as u32 };
                len += usize::from(self.seen.insert(cell));
            }
        }
        self.len = len;
    }

    pub fn has_seen(&self, cell: Cell) -> bool {
        self.seen.contains(cell)
    }

    /// Every stop found, nearest first, the start included.
    pub fn stops(&self) -> &[Visit] {
        &self.queue[1..self.len]
    }

    /// What the last run cost, in stops visited. Clearing a large board counts too.
    pub fn work(&self) -> usize {
        self.len + self.seen.size().area() / 256
    }

    pub fn farthest(&self) -> Cell {
        self.queue[self.len - 1].cell
    }

    /// The moves to the farthest stop found.
    pub fn depth(&self) -> usize {
        (self.wave_starts.partition_point(|&start| start < self.len) - 1) / 2
    }

    /// The stops that take exactly `depth` moves, from 1 to [`Self::depth`].
    pub fn stops_at(&self, depth: usize) -> &[Visit] {
        let end = self.wave_starts.get(2 * depth + 2).map_or(self.len, |&end| end);
        &self.queue[self.wave_starts[2 * depth]..end]
    }

    /// The stops from the start to `end`, or none if `end` was not found.
    pub fn route_to(&self, end: Cell) -> Vec<Cell> {
        let last = self.queue[..self.len].iter().rposition(|visit| visit.cell == end);
        let parent = |&place: &usize| (place > 1).then(|| self.queue[place].parent as usize);
        let mut route: Vec<_> =
            std::iter::successors(last, parent).map(|i| self.queue[i].cell).collect();
        route.reverse();
        route
    }
}
