//! Decides when each of the bound's tables is built.
//!
//! Building all tables first would take longer than most puzzles do, and on a large board they
//! would not fit. So a cell gets its next stronger table only once the searches have expanded
//! enough positions with the active robot on it. Each such position is a *visit* to the cell.

use super::Work;
use super::bound::{Bound, Table};
use super::key::Key;
use super::pair;
use super::puzzle::Puzzle;
use super::rook::STRIP;
use super::triple::Triple;
use super::two_robots::{self, TwoRobots};

/// Expanding a position takes about as long as making this much of a table.
const PAIR_BYTES_PER_WORK: usize = 16;
const TRIPLE_BYTES_PER_WORK: usize = 128;
const CELL_PAIRS_PER_WORK: usize = 4;

/// A cell is due a table after one visit for this many of the table's bytes.
const PAIR_BYTES_PER_VISIT: usize = 64;
const TRIPLE_BYTES_PER_VISIT: usize = 256;
/// The [`Source`] is built after one visit, to any cell, for this many pairs of cells.
const CELL_PAIRS_PER_VISIT: usize = 8;
/// It may take one part in this many of the allowance. With less room, too few triple tables would
/// fit to repay it.
const SOURCE_SHARE: usize = 8;

pub(super) struct TableBuilder {
    pub bound: Bound,
    /// For each cell, the visits until it is due its next table.
    visits_left: Vec<u32>,
    /// The cells that are due a stronger table.
    due: Vec<usize>,
    visits: usize,
    source: Source,
    /// The bytes that tables may still take.
    allowance: usize,
}

/// What triple tables are made from.
enum Source {
    NotStarted,
    Building(TwoRobots),
    Ready(Triple),
}

impl TableBuilder {
    pub fn new(puzzle: &Puzzle, allowance: usize) -> Self {
        let area = puzzle.grid.area();
        Self {
            bound: Bound::new(vec![Table::None; area]),
            visits_left: vec![(area / PAIR_BYTES_PER_VISIT + 1) as u32; area],
            due: Vec::new(),
            visits: 0,
            source: Source::NotStarted,
            allowance,
        }
    }

    /// Counts a position that is expanded.
    #[inline(always)]
    pub fn visit(&mut self, key: Key) {
        let left = &mut self.visits_left[key.cell(0)];
        *left = left.wrapping_sub(1);
        if *left == 0 {
            self.due.push(key.cell(0));
        }
        self.visits = self.visits.saturating_add(1);
    }

    /// Does a piece of the building that is due, if any is, and takes its bytes from `memory`.
    pub fn build(&mut self, puzzle: &Puzzle, memory: &mut usize) -> Option<Work> {
        if let Source::Building(two_robots) = &mut self.source {
            if !two_robots.is_done() {
                two_robots.advance(&puzzle.grid);
                return Some(two_robots::BATCH / CELL_PAIRS_PER_WORK);
            }
            self.source = Source::Ready(Triple::new(&puzzle.grid, two_robots.costs.clone()));
            return Some(Triple::memory(puzzle.grid.area()) / TRIPLE_BYTES_PER_WORK);
        }
        let active = self.due.pop()?;
        let work = match self.bound.tables[active] {
            Table::None => self.build_pairs(puzzle, active, memory),
            Table::Pair(_) if puzzle.robots() > 2 => self.build_triple(puzzle, active, memory),
            _ => None,
        };
        Some(work.unwrap_or(0))
    }

    fn build_pairs(&mut self, puzzle: &Puzzle, active: usize, memory: &mut usize) -> Option<Work> {
        let area = puzzle.grid.area();
        self.take(STRIP * area, memory)?;
        let first = active - active % STRIP;
        for (cell, table) in (first..).zip(pair::tables(puzzle, first)) {
            self.bound.tables[cell] = Table::Pair(table);
            self.visits_left[cell] = visits_before_triple(area);
        }
        self.due.retain(|cell| !(first..first + STRIP).contains(cell));
        Some(STRIP * area / PAIR_BYTES_PER_WORK)
    }

    fn build_triple(&mut self, puzzle: &Puzzle, active: usize, memory: &mut usize) -> Option<Work> {
        let area = puzzle.grid.area();
        let bytes = Triple::table_memory(area);
        if let Source::NotStarted = self.source {
            if self.allowance / SOURCE_SHARE < Triple::memory(area) {
                return None;
            }
            self.visits_left[active] = visits_before_triple(area);
            if self.visits >= area * area / CELL_PAIRS_PER_VISIT {
                self.take(Triple::memory(area), memory)?;
                self.source = Source::Building(TwoRobots::new(puzzle));
            }
            return None;
        }
        self.take(bytes, memory)?;
        if let Source::Ready(triple) = &self.source {
            self.bound.tables[active] = Table::Triple(triple.table(puzzle, active));
        }
        Some(bytes / TRIPLE_BYTES_PER_WORK)
    }

    fn take(&mut self, bytes: usize, memory: &mut usize) -> Option<()> {
        (self.allowance, *memory) =
            (self.allowance.checked_sub(bytes)?, memory.checked_sub(bytes)?);
        Some(())
    }
}

/// The visits that earn a cell its triple table.
fn visits_before_triple(area: usize) -> u32 {
    (Triple::table_memory(area) / TRIPLE_BYTES_PER_VISIT) as u32
}
