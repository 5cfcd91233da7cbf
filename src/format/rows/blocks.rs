//! Parts a series of rows into blocks, each of which may be a board.
//!
//! Rows stay together while they have one R and one G between them. If they have more, they are
//! parted at their widest gaps. That one rule tells blank lines between rows from blank lines
//! between boards, and a list of rows from a list of boards.

use std::ops::Range;

use super::legend::{GOALS, Legend, ROBOTS};
use super::marks::MARGIN;
use super::row::{Gap, Layout, Row};
use crate::error::{Error, ErrorKind};
use crate::format::found::{Found, Notation};
use crate::format::scan::{Class, Scan};

pub(super) struct Block<'a> {
    pub rows: &'a [Row],
    /// Whether it was written as one with a board, but is not part of it.
    pub is_left_over: bool,
}

pub(super) fn split(rows: &[Row]) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for rows in rows.chunk_by(|_, next| next.gap != Gap::Apart) {
        split_into(&mut blocks, Block { rows, is_left_over: false });
    }
    blocks
}

fn split_into<'a>(blocks: &mut Vec<Block<'a>>, whole: Block<'a>) {
    let widest = whole.gaps().max().unwrap_or(Gap::Next);
    let parts = whole.rows.chunk_by(|_, next| next.gap < widest);
    let parts = parts.map(|rows| Block { rows, is_left_over: false });
    let has_too_many = whole.count(ROBOTS) > 1 || whole.count(GOALS) > 1;
    // If no part is a board, a second R is a slip in this one.
    let is_several = widest == Gap::Interrupted || parts.clone().any(|part| part.has_both_pieces());
    if widest == Gap::Next || !has_too_many || !is_several {
        return blocks.push(whole);
    }
    for part in parts {
        let is_left_over =
            !part.has_piece() || (widest != Gap::Interrupted && !part.has_both_pieces());
        split_into(blocks, Block { is_left_over, ..part });
    }
}

impl Block<'_> {
    pub fn span(&self) -> Range<usize> {
        self.rows[0].span.start..self.rows[self.rows.len() - 1].span.end
    }

    pub fn gaps(&self) -> impl Iterator<Item = Gap> {
        self.rows[1..].iter().map(|row| row.gap)
    }

    /// How many of its cells are in the class.
    pub fn count(&self, class: impl Class) -> usize {
        self.rows.iter().map(|row| row.cells.count(|c| class.holds(c))).sum()
    }

    pub fn has(&self, symbols: &str) -> bool {
        self.count(symbols) > 0
    }

    pub fn area(&self) -> usize {
        self.rows.iter().map(Row::width).sum()
    }

    pub fn has_piece(&self) -> bool {
        self.has(ROBOTS) || self.has(GOALS)
    }

    pub fn has_both_pieces(&self) -> bool {
        self.has(ROBOTS) && self.has(GOALS)
    }

    pub fn read(&self) -> Found {
        let cells = self.cells();
        let legend = Legend::of(&cells);
        let notation = match (legend.notation, self.rows[0].layout) {
            (Notation::Own, Layout::Table { has_empty_floor: true }) => Notation::EmptyFloor,
            (notation, _) => notation,
        };
        let board = self.fault_in_layout().map_or_else(|| legend.read(&cells), Err);
        Found::new(self.span(), board, notation)
    }

    /// The rows, without a first column that is only a margin.
    pub fn cells(&self) -> Vec<&str> {
        let mut rows: Vec<_> = self.rows.iter().map(|row| row.cells.as_str()).collect();
        if self.rows[0].layout != Layout::Lines {
            return rows;
        }
        // `#R.D` over `#..G` is a comment. If there is another `#` in it, they are obstacles.
        let mark = rows[0].get(..1).filter(|mark| mark.has(MARGIN)).unwrap_or_default();
        if rows.iter().all(|row| row.len() > 1 && row.begins(mark) && row.count(mark) == 1) {
            rows.iter_mut().for_each(|row| *row = &row[1..]);
        }
        // The other numbers of `0 R . D` over `1 . . G` are gone already. This one might have been a rock.
        if let [first, second, ..] = &mut rows[..]
            && self.rows[0].is_spelled
            && first.len() == second.len() + 1
            && !self.has("S")
        {
            *first = first.strip_prefix('0').unwrap_or(first);
        }
        rows
    }

    fn fault_in_layout(&self) -> Option<Error> {
        let first = &self.rows[0];
        // Without a dot, the floor may be written as blanks, which the finders pass over.
        let has_no_dots = !self.has(".");
        let has_empty_floor = first.layout == Layout::Table { has_empty_floor: true };
        // A copy that starts in the middle of a comment lacks the first mark.
        let has_live_rows = self.rows[1..].iter().any(|row| !row.is_commented);
        let fault = |(number, row): (usize, &Row)| {
            if let Some(column) = row.crowded_cell {
                return Some(ErrorKind::CrowdedCell.at(number, column));
            }
            let gap = if number == 0 { Gap::Next } else { row.gap };
            let is_spelled_otherwise = row.is_spelled != first.is_spelled
                && row.width() == first.width()
                && !row.cells.has(" ");
            let fault = match gap {
                Gap::Interrupted => ErrorKind::InterruptedBoard,
                // The compiler would skip such a row, and the eye would not.
                _ if row.is_commented && has_live_rows => ErrorKind::CommentedRow,
                // `0 ...` under `. S .` has lost a space, and its first cell is no number.
                _ if is_spelled_otherwise => ErrorKind::StrayRow,
                // The empty line may be an empty row of a spreadsheet.
                Gap::Blank { .. } if has_empty_floor || (has_no_dots && row.width() == 1) => {
                    ErrorKind::BlankFloor
                }
                // `R  ` over `  G`.
                _ if has_no_dots && !row.lines_up_with(first) => ErrorKind::BlankFloor,
                _ => return None,
            };
            Some(fault.in_row(number))
        };
        self.rows.iter().enumerate().find_map(fault)
    }
}
