//! A run of rows, and the board that it makes.

use std::ops::Range;

use super::legend::Legend;
use crate::board::Board;
use crate::error::{Error, ErrorKind};
use crate::format::found::Found;
use crate::format::scan::Scan;

/// Whether these cells are a row by their own looks. A run grows from such a row.
pub(super) type IsRow = fn(&str) -> bool;

#[derive(Clone)]
pub(super) struct Row {
    pub span: Range<usize>,
    /// One character each. Blanks at the ends are kept, since they may be cells.
    pub cells: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// `["R.D", "..G"]`
    List,
    /// `add("R.D"); add("..G");`
    Statements,
    /// `R,.,D` over `.,.,G`, with this between the cells.
    Table(char),
    /// `R.D` over `..G`
    Lines,
    /// `R.D ..G`
    Words,
}

impl Layout {
    pub fn is_code(self) -> bool {
        matches!(self, Self::List | Self::Statements)
    }
}

pub(super) struct Run {
    pub layout: Layout,
    /// The rows, and the labels and punctuation among them.
    pub span: Range<usize>,
    pub rows: Vec<Row>,
    /// Whether a table's empty cells have been filled with dots.
    pub has_empty_floor: bool,
    /// What is wrong with the layout.
    pub error: Option<Error>,
}

impl Run {
    pub fn new(layout: Layout, rows: Vec<Row>) -> Self {
        let ends = rows.first().zip(rows.last());
        let span = ends.map_or(0..0, |(first, last)| first.span.start..last.span.end);
        Self { layout, span, rows, has_empty_floor: false, error: None }
    }

    /// Keeps the first error.
    pub fn refuse(&mut self, kind: ErrorKind, row: usize) {
        self.error.get_or_insert(kind.in_row(row));
    }

    /// Refuses the run if only some of its rows have a mark, such as that of a comment.
    pub fn check_alike(&mut self, kind: ErrorKind, are_marked: &[bool]) {
        if let Some(row) = are_marked.iter().position(|&is_marked| is_marked)
            && are_marked.contains(&false)
        {
            self.refuse(kind, row);
        }
    }

    /// The rows without blanks at their ends. A `#` that begins each row, and is its only one, is a
    /// comment mark.
    pub fn cells(&self) -> Vec<&str> {
        let rows = self.rows.iter().map(|row| row.cells.without_ends(" \t"));
        let is_comment = rows.clone().all(|row| row.rfind('#') == Some(0));
        rows.map(|row| &row[usize::from(is_comment)..]).collect()
    }

    pub fn width(&self) -> usize {
        self.cells().first().map_or(0, |row| width(row))
    }

    /// One row, or one column with typos. Code and prose are full of these: `"R"`, `...`.
    pub fn is_thin(&self) -> bool {
        let narrow = self.cells().iter().filter(|row| width(row) <= 1).count();
        self.rows.len() == 1 || 2 * narrow >= self.rows.len()
    }

    /// Whether it can only have been meant as a board, unlike `DR, DC` or `... ...`.
    pub fn has_floor_and_piece(&self) -> bool {
        let cells = self.cells().concat();
        !self.is_thin() && cells.has(".") && cells.has("RGSFrg")
    }

    /// The board or its error. None unless half of the run is board symbols.
    pub fn read(&self) -> Option<Found> {
        let rows = self.cells();
        let (legend, cells) = (Legend::of(&rows), rows.concat().without(" "));
        if cells.is_empty() || 2 * cells.count(|c| legend.has(c)) < width(&cells) {
            return None;
        }
        let board = self.board(legend).map_err(|mut error| {
            let row = error.row().and_then(|row| rows.get(row));
            error.0.may_be_other_text = !self.layout.is_code()
                && row.is_some_and(|row| 2 * row.count(|c| legend.has(c)) <= width(row));
            error
        });
        let rows = self.rows.iter().map(|row| row.span.clone()).collect();
        Some(Found {
            rows,
            has_empty_floor: self.has_empty_floor,
            ..Found::new(self.span.clone(), board, legend.notation)
        })
    }

    fn board(&self, legend: Legend) -> Result<Board, Error> {
        self.error.clone().map_or(Ok(()), Err)?;
        let has_dots = self.rows.iter().any(|row| row.cells.has("."));
        match self.rows.iter().position(|row| row.cells.begins(" ") || row.cells.has("\t")) {
            Some(row) if !has_dots => Err(ErrorKind::BlankFloor.in_row(row)),
            _ => legend.read(&self.cells()),
        }
    }
}

/// The items of `within` around `seed` that join it. `joins` gets an item, and its neighbour on the
/// side of the seed.
pub(super) fn grow(
    seed: usize,
    within: Range<usize>,
    joins: &dyn Fn(usize, usize) -> bool,
) -> Range<usize> {
    let before = (within.start..seed).rev().take_while(|&item| joins(item, item + 1)).count();
    let after = (seed + 1..within.end).take_while(|&item| joins(item, item - 1)).count();
    seed - before..seed + 1 + after
}

pub(super) fn width(text: &str) -> usize {
    text.chars().count()
}

/// Whether a row of this many cells could be one of `expected` with a cell lost or added.
pub(in crate::format) fn is_about(cells: usize, expected: usize) -> bool {
    cells > 0 && cells.abs_diff(expected) <= 1
}

/// Whether some symbol comes twice. A list of the symbols, such as `['.', 'R', 'G']`, has each once.
pub(super) fn repeats_symbol(cells: &str) -> bool {
    cells.char_indices().any(|(place, symbol)| cells[..place].has(symbol))
}
