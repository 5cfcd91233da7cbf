//! Breadth-first search over the cells where one robot stops.
//!
//! After a slide only the other axis is tried: sliding on is blocked, and sliding back ends where
//! the stop before could have gone directly. The one exception is a G that catches, from which the
//! robot could slide on. So under the goal-stops rule, the search is complete only as far as G.

use crate::board::{BitGrid, Cell, Lanes, Robot, Size};

/// One for the routes that began vertically, and one for those that began horizontally.
const WAVES_PER_DEPTH: usize = 2;
/// The queue grows by this much at a time. Copying it in is faster than `resize`.
static SPARE_ROOM: [Visit; 256] = [Visit { cell: Cell::new(0, 0), parent: 0 }; 256];
/// Clearing this many cells of `seen` takes about as long as visiting one stop.
const CELLS_CLEARED_PER_VISIT: usize = 256;

/// Routes alternate axes, so one that began vertically slides vertically from every even depth.
fn slides_vertically(wave: usize) -> bool {
    let (depth, began_vertically) = (wave / WAVES_PER_DEPTH, wave.is_multiple_of(WAVES_PER_DEPTH));
    began_vertically == depth.is_multiple_of(2)
}

#[derive(Clone, Copy)]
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
        // A random board has at most about this many stops and waves, so these seldom move.
        let queue = Vec::with_capacity(size.area() / 4 + SPARE_ROOM.len());
        let wave_starts = Vec::with_capacity(size.height + size.width);
        Self { seen: BitGrid::new(size), queue, wave_starts, len: 0 }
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
            let is_vertical = slides_vertically(wave);
            if lanes.catching_goal().is_some() {
                self.expand(first..end, |cell| {
                    let [up, down, left, right] = lanes.stops(Robot::turned(cell));
                    if is_vertical { [up, down] } else { [left, right] }
                });
            } else if is_vertical {
                self.expand(first..end, |cell| lanes.vertical_ends(cell));
            } else {
                self.expand(first..end, |cell| lanes.horizontal_ends(cell));
            }
        }
        None
    }

    #[inline(always)]
    fn make_room(&mut self, len: usize) {
        while self.queue.len() < len {
            self.queue.extend_from_slice(&SPARE_ROOM);
        }
    }

    #[inline(never)]
    fn expand(&mut self, wave: std::ops::Range<usize>, ends: impl Fn(Cell) -> [Cell; 2]) {
        let (queue, mut len) = (self.queue.as_mut_slice(), self.len);
        for parent in wave {
            let [first, last] = ends(queue[parent].cell);
            let first_is_new = usize::from(self.seen.insert(first));
            let last_is_new = usize::from(self.seen.insert(last));
            // Whether a stop is new is unpredictable, so write it anyway instead of branching.
            let room = &mut queue[len..][..2];
            room[0] = Visit { cell: first, parent: parent as u32 };
            room[first_is_new] = Visit { cell: last, parent: parent as u32 };
            len += first_is_new + last_is_new;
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
        self.len + self.seen.size().area() / CELLS_CLEARED_PER_VISIT
    }

    pub fn farthest(&self) -> Cell {
        self.queue[self.len - 1].cell
    }

    /// The moves to the farthest stop found.
    pub fn depth(&self) -> usize {
        (self.wave_starts.partition_point(|&start| start < self.len) - 1) / WAVES_PER_DEPTH
    }

    /// The stops that take exactly `depth` moves, from 1 to [`Self::depth`].
    pub fn stops_at(&self, depth: usize) -> &[Visit] {
        let end = self.wave_starts.get(WAVES_PER_DEPTH * (depth + 1)).map_or(self.len, |&end| end);
        &self.queue[self.wave_starts[WAVES_PER_DEPTH * depth]..end]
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
