//! The board as flat arrays over numbered cells, for the inner loops of the search.
//!
//! Directions are numbered up, down, left, right. So `direction / 2` is the axis, and `direction ^
//! 1` is the opposite direction.

use wide::u32x4;

use super::unrolled::{splat, unrolled};
use crate::board::{Cell, Lanes};

/// Vertical, then horizontal.
pub(super) const AXES: [usize; 2] = [0, 1];
pub(super) const DIRECTIONS: std::ops::Range<usize> = 0..4;

/// Tables hold moves in a byte, and add with saturation. So this means "255 or more", never
/// "impossible": a maze can take longer.
pub(super) const FAR: u8 = u8::MAX;

pub(super) struct Grid {
    /// For each direction, what one step adds to a cell's number, wrapping.
    steps: u32x4,
    facts: Vec<CellFacts>,
    /// For each axis.
    lanes: [Vec<Lane>; 2],
    /// For each cell, the number of its lane on each axis.
    lanes_by_cell: Vec<[u16; 2]>,
}

/// A run of cells with no barrier between them. A cell that is shut in is a lane of its own.
pub(super) struct Lane {
    pub cells: Vec<u16>,
    /// For each of them, the number of its lane on the other axis.
    pub crossings: Vec<u16>,
}

/// Two facts about a cell, for each of the four directions.
#[derive(Clone, Copy)]
struct CellFacts {
    /// The steps to the end of the lane.
    room: u32x4,
    /// The cell's place when the board is read line by line that way. Two cells of one lane differ
    /// in rank by the steps between them.
    rank: u32x4,
}

impl Grid {
    pub fn new(lanes: &Lanes) -> Self {
        let size = lanes.size();
        let (height, width) = (size.height as u32, size.width as u32);
        let steps = u32x4::new([width.wrapping_neg(), width, u32::MAX, 1]);
        let (facts, lanes_by_cell) =
            (Vec::with_capacity(size.area()), Vec::with_capacity(size.area()));
        let mut grid = Self { steps, facts, lanes: Default::default(), lanes_by_cell };
        for cell in size.cells() {
            let ends = lanes.ends(cell);
            let steps_to =
                |end: Cell| end.row.abs_diff(cell.row) + end.column.abs_diff(cell.column);
            let (row, column) = (u32::from(cell.row), u32::from(cell.column));
            let (by_column, by_row) = (column * height + row, row * width + column);
            grid.facts.push(CellFacts {
                room: u32x4::new(ends.map(|end| steps_to(end).into())),
                rank: u32x4::new([!by_column, by_column, !by_row, by_row]),
            });
            grid.add_to_lanes(size.index(cell), AXES.map(|axis| size.index(ends[2 * axis])));
        }
        grid
    }

    /// Cells come in order, so a lane is begun by its first cell before the others join it.
    fn add_to_lanes(&mut self, cell: usize, firsts: [usize; 2]) {
        let numbers = AXES.map(|axis| {
            if firsts[axis] < cell {
                return self.lanes_by_cell[firsts[axis]][axis];
            }
            let length = self.room(cell, 2 * axis + 1) as usize + 1;
            let (cells, crossings) = (Vec::with_capacity(length), Vec::with_capacity(length));
            self.lanes[axis].push(Lane { cells, crossings });
            self.lanes[axis].len() as u16 - 1
        });
        for axis in AXES {
            let lane = &mut self.lanes[axis][usize::from(numbers[axis])];
            lane.cells.push(cell as u16);
            lane.crossings.push(numbers[axis ^ 1]);
        }
        self.lanes_by_cell.push(numbers);
    }

    pub fn area(&self) -> usize {
        self.facts.len()
    }

    pub fn lanes(&self, axis: usize) -> &[Lane] {
        &self.lanes[axis]
    }

    pub fn lanes_by_cell(&self) -> &[[u16; 2]] {
        &self.lanes_by_cell
    }

    /// The next cell in the lane.
    #[inline(always)]
    pub fn next(&self, cell: usize, direction: usize) -> Option<usize> {
        (self.room(cell, direction) > 0).then(|| self.after_steps(cell, direction, 1))
    }

    /// The cells from which a slide in `direction` passes `cell`, nearest first.
    #[inline(always)]
    pub fn behind(&self, cell: usize, direction: usize) -> impl Iterator<Item = usize> {
        let back = direction ^ 1;
        let step = self.steps.as_array_ref()[back];
        (1..self.room(cell, back) + 1)
            .map(move |count| (cell as u32).wrapping_add(count.wrapping_mul(step)) as usize)
    }

    /// Whether a slide from `from` to `to` in `direction` enters `cell`.
    pub fn passes(&self, [from, to]: [usize; 2], direction: usize, cell: usize) -> bool {
        let rank = |cell: usize| self.facts[cell].rank.as_array_ref()[direction];
        rank(from) < rank(cell) && rank(cell) <= rank(to)
    }

    /// Where the four slides from `cell` end, among `robots`.
    #[inline(always)]
    pub fn slides(&self, cell: usize, robots: &[usize]) -> u32x4 {
        let CellFacts { mut room, rank } = self.facts[cell];
        let next_rank = rank + splat(1_u8);
        // Another robot cuts the room down to the cells between the two. No test is needed: for
        // this robot, one behind it or one in another lane, the difference wraps round or is too
        // large to matter.
        unrolled!(robots.len(), |i| room = room.min(self.facts[robots[i]].rank - next_rank));
        splat(cell as u32) + room * self.steps
    }

    #[inline(always)]
    fn room(&self, cell: usize, direction: usize) -> u32 {
        self.facts[cell].room.as_array_ref()[direction]
    }

    #[inline(always)]
    fn after_steps(&self, cell: usize, direction: usize, count: u32) -> usize {
        (cell as u32).wrapping_add(count.wrapping_mul(self.steps.as_array_ref()[direction]))
            as usize
    }
}
