//! A run of rows, and the board that it makes.

use std::ops::Range;

use super::item::{CROWDED, Item, repeats_symbol, width};
use crate::board::Board;
use crate::error::{Error, ErrorKind};
use crate::format::found::Found;
use crate::format::legend::Legend;
use crate::format::scan::Scan;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::format) enum Layout {
    Code,
    /// With this between the cells.
    Table(char),
    Lines,
    Words,
}

pub(in crate::format) struct Run {
    pub layout: Layout,
    /// The rows, and the labels and punctuation among them.
    pub span: Range<usize>,
    pub rows: Vec<Item>,
    /// Whether a table's empty cells have been filled with dots.
    pub has_empty_floor: bool,
    /// Whether it is a board only if the text has nothing else.
    pub must_stand_alone: bool,
    /// The first thing that is wrong with the layout.
    error: Option<Error>,
}

impl Run {
    /// There is at least one row.
    pub fn new(layout: Layout, rows: &[Item]) -> Self {
        let span = rows[0].span.start..rows[rows.len() - 1].span.end;
        let (has_empty_floor, must_stand_alone, error) = Default::default();
        Self { layout, span, rows: rows.into(), has_empty_floor, must_stand_alone, error }
    }

    pub fn refuse(&mut self, kind: ErrorKind, row: Option<usize>) {
        self.error = self.error.take().or(row.map(|row| kind.in_row(row)));
    }

    pub fn has(&self, symbols: &str) -> bool {
        self.rows.iter().any(|row| row.cells.has(symbols))
    }

    fn is_one_row_or_column(&self) -> bool {
        self.rows.len() == 1 || self.rows.iter().all(|row| width(&row.cells) == 1)
    }

    /// As `['.', 'R', 'G']` does.
    pub fn may_only_name_symbols(&self) -> bool {
        self.is_one_row_or_column() && !repeats_symbol(&self.cells().concat())
    }

    /// Unlike `DR, DC`, `... ...` or a line that says `R.I.P.`
    pub fn is_surely_a_board(&self) -> bool {
        let is_list = self.layout == Layout::Code && !self.must_stand_alone;
        let symbols = if self.is_one_row_or_column() { "RGSFrg" } else { "RGSFrgDd" };
        (self.rows.len() > 1 || is_list) && self.has(".") && self.has(symbols)
    }

    /// Outside code, a `#` that begins each row, and is its only one, is a comment mark.
    pub fn cells(&self) -> Vec<&str> {
        let is_comment = self.layout != Layout::Code
            && self.rows.iter().all(|row| row.cells.rfind('#') == Some(0));
        self.rows.iter().map(|row| &row.cells[usize::from(is_comment)..]).collect()
    }

    /// The board or its error. None unless half of the run is board symbols.
    pub fn read(&self) -> Option<Found> {
        let rows = self.cells();
        let legend = Legend::of(&rows);
        let (cells, count_symbols) = (rows.concat(), |cells: &str| cells.count(|c| legend.has(c)));
        if 2 * count_symbols(&cells) < cells.count(|c| c != ' ') {
            return None;
        }
        let board = self.board(legend).map_err(|mut error| {
            let row =
                error.row().and_then(|row| rows.get(row)).filter(|_| self.layout != Layout::Code);
            error.0.may_be_other_text =
                row.is_some_and(|row| row.has(CROWDED) || 2 * count_symbols(row) <= width(row));
            error
        });
        let rows = self.rows.iter().map(|row| row.span.clone()).collect();
        let found = Found::new(self.span.clone(), board, legend.notation);
        Some(Found { rows, has_empty_floor: self.has_empty_floor, ..found })
    }

    /// What is wrong whatever the symbols mean.
    pub fn check_layout(&self) -> Result<(), Error> {
        let crowded = self.rows.iter().enumerate().find(|(_, row)| row.cells.has(CROWDED));
        let crowded =
            crowded.map(|(at, row)| ErrorKind::CrowdedCell.at(at, width(row.cells.until(CROWDED))));
        self.error.clone().or(crowded).map_or(Ok(()), Err)
    }

    fn board(&self, legend: Legend) -> Result<Board, Error> {
        let rows = &self.rows;
        let first = |is_it: &dyn Fn(usize) -> bool| (0..rows.len()).find(|&row| is_it(row));
        if let Some(row) = first(&|row| rows[row].cells.has(" \t")).filter(|_| !self.has(".")) {
            return Err(ErrorKind::BlankFloor.in_row(row));
        }
        self.check_layout()?;
        let board = legend.read(&self.cells())?;
        if let Some(row) = first(&|row| rows[row].is_commented)
            && rows.iter().any(|row| !row.is_commented)
        {
            return Err(ErrorKind::CommentedRow.in_row(row));
        }
        self.check_numbers()?;
        Ok(board)
    }

    /// The indices in `b[0] = "R.D"; b[1] = "..G"` count up, and the number in a name stays.
    fn check_numbers(&self) -> Result<(), Error> {
        let numbers: Option<Vec<_>> = self.rows.iter().map(|row| row.number).collect();
        let Some(numbers @ [first, second, ..]) = numbers.as_deref() else { return Ok(()) };
        let step = usize::from(first != second);
        match numbers.windows(2).position(|pair| pair[1].checked_sub(pair[0]) != Some(step)) {
            Some(row) => Err(ErrorKind::InterruptedBoard.in_row(row + 1)),
            None => Ok(()),
        }
    }
}
