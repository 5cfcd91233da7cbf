//! One maze, put together a tuple at a time.

use std::ops::Range;

use super::tuple::{Label, SEPARATORS, Tuple};
use crate::board::{Board, Rules};
use crate::error::{Error, ErrorKind};
use crate::format::found::{Found, Notation, span_of};
use crate::format::legend::translated;
use crate::format::scan::Scan;

#[derive(Default)]
pub(super) struct Maze {
    span: Range<usize>,
    rows: Vec<String>,
    rows_are_bracketed: bool,
    /// Whether the rows are inside a list of their own.
    is_nested: bool,
    /// Whether more rows may still come.
    is_open: bool,
    /// Every start that was given. If they differ, the board has a second R, which is an error.
    starts: Vec<String>,
    /// Whether no label said that it is the start.
    start_is_a_guess: bool,
    goals: Vec<String>,
    /// Whether a start or a destination came before the matrix.
    pub places_lead: bool,
    has_hole: bool,
    fault: Option<Error>,
}

impl Maze {
    fn is_complete(&self) -> bool {
        !self.rows.is_empty() && !self.starts.is_empty() && !self.goals.is_empty()
    }

    /// Not just one number, nor one list of them.
    fn is_grid(&self) -> bool {
        self.rows.len() > 1 || self.is_nested
    }

    /// Whether the tuple stands where another row could.
    fn may_go_on(&self, tuple: &Tuple) -> bool {
        self.is_open && !tuple.follows_list() && (self.rows_are_bracketed || !tuple.is_bracketed)
    }

    fn takes_as_row(&self, tuple: &Tuple) -> bool {
        self.may_go_on(tuple) && tuple.is_listed()
    }

    /// The matrix may come after the start and the destination, and then has more rows.
    pub fn ends_before(&self, tuple: &Tuple) -> bool {
        self.is_complete() && !self.takes_as_row(tuple)
    }

    pub fn is_followed_by_place(&self, tuple: &Tuple) -> bool {
        let is_named = tuple.label().is_some() || tuple.is_listed();
        self.is_grid() && is_named && tuple.is_place() && !self.takes_as_row(tuple)
    }

    pub fn forget_leading_places(&mut self) {
        if std::mem::take(&mut self.places_lead) {
            self.starts.clear();
            self.goals.clear();
        }
    }

    pub fn take_places_of(&mut self, mut other: Self) {
        self.starts.append(&mut other.starts);
        self.goals.append(&mut other.goals);
    }

    /// In `[[0,1]], [0,0], [0,1]], [0,0]`, it is unclear which two pairs count.
    pub fn refuse_third_pair(&mut self, tuple: &Tuple) {
        let is_named = tuple.is_listed() || (self.start_is_a_guess && tuple.label().is_some());
        if is_named && tuple.is_place() {
            self.fault = Some(ErrorKind::InterruptedBoard.in_row(self.rows.len()));
        }
    }

    pub fn add(&mut self, text: &str, tuple: &Tuple) {
        let is_place = tuple.is_place();
        let is_listed = tuple.is_listed() && !self.rows.is_empty();
        let follows_matrix = is_listed && self.is_grid();
        let may_be_row = self.may_go_on(tuple);
        self.is_open = false;
        let place = || tuple.numbers.to_owned();
        match tuple.label() {
            _ if is_listed && may_be_row => self.add_row(tuple),
            Some(Label::Start) if is_place => {
                // What was taken for the start was a row that a stray bracket had cut off.
                if self.start_is_a_guess {
                    self.fault = Some(ErrorKind::StrayRow.in_row(self.rows.len()));
                }
                self.starts.push(place());
            }
            Some(label @ (Label::Goal | Label::Hole)) if is_place => {
                self.goals.push(place());
                self.has_hole |= label == Label::Hole;
            }
            // `hasPath(maze, [0, 0], [1, 2])`, under the matrix.
            Some(Label::Maze) if is_place && self.is_grid() && self.starts.is_empty() => {
                self.starts.push(place())
            }
            _ if follows_matrix && is_place && self.starts.is_empty() => {
                self.starts.push(place());
                self.start_is_a_guess = true;
            }
            _ if follows_matrix && is_place => self.goals.push(place()),
            // A number in passing, such as the size in `int[5]`.
            _ if tuple.items().nth(1).is_none() && !tuple.numbers.has("01") => return,
            _ => self.begin_matrix(tuple, may_be_row),
        }
        self.has_hole |= tuple.is_for_hole();
        let span = span_of(text, tuple.numbers);
        self.span = if self.span.is_empty() { span } else { self.span.start..span.end };
    }

    fn begin_matrix(&mut self, tuple: &Tuple, may_be_row: bool) {
        let before = if self.rows.is_empty() { Self::default() } else { std::mem::take(self) };
        self.places_lead = !(self.starts.is_empty() && self.goals.is_empty());
        self.add_row(tuple);
        (self.rows_are_bracketed, self.is_nested) = (tuple.is_bracketed, tuple.is_nested());
        // Words between two rows of one width: `0 1`, `next page`, `1 0`.
        let is_alike = before.rows.last().map(String::len) == Some(self.rows[0].len());
        let is_interrupted = may_be_row && is_alike && !tuple.is_nested();
        // A stray or lost bracket: `[[0,1,[0,0]]`. After `int[1] maze =`, the matrix starts afresh.
        let follows_row = before.rows.last().is_some_and(|row| row.has("01"));
        let is_broken = follows_row && tuple.is_listed() && !tuple.gap.has("=");
        if is_interrupted || is_broken {
            self.fault = Some(ErrorKind::InterruptedBoard.in_row(before.rows.len()));
        }
    }

    fn add_row(&mut self, tuple: &Tuple) {
        self.rows.push(tuple.items().collect::<String>().without("\""));
        self.is_open = true;
    }

    /// A line such as `3 4` above bare digits gives their height and width.
    pub fn drop_size_line(&mut self) {
        if let [size, first, ..] = &self.rows[..]
            && *size == format!("{}{}", self.rows.len() - 1, first.len())
        {
            self.rows.remove(0);
        }
    }

    /// Whether this is a maze at all, be it a faulty one.
    pub fn is_maze(&self) -> bool {
        // In `[[0,0>,[0,0],[1,0],…`, the typo cuts the matrix short. Places have other digits too.
        let is_broken_matrix = self.is_nested
            && self.fault.is_some()
            && !(self.rows_are_bracketed && self.rows.concat().has("23456789"));
        self.is_complete() && (self.has_matrix() || is_broken_matrix)
    }

    pub fn into_found(self) -> Found {
        let notation = if self.has_hole { Notation::LeetcodeHole } else { Notation::LeetcodeMaze };
        Found::new(self.span.clone(), self.board(), notation)
    }

    /// A note such as `start (0, 0), goal (1, 3)` may stand near other numbers: an answer, or a list
    /// of places. A matrix has hardly anything but 0 and 1.
    fn has_matrix(&self) -> bool {
        const CELLS_PER_TYPO: usize = 6;
        let cells = self.rows.concat();
        let typos = cells.len() - cells.count("01");
        self.is_grid() && typos * CELLS_PER_TYPO <= cells.len()
    }

    fn board(self) -> Result<Board, Error> {
        self.fault.map_or(Ok(()), Err)?;
        let ours = |digit| match digit {
            '0' => Some('.'),
            '1' => Some('D'),
            _ => None,
        };
        let mut rows =
            translated(&self.rows.iter().map(String::as_str).collect::<Vec<_>>(), &ours)?;
        for (places, piece) in [(&self.starts, "R"), (&self.goals, "G")] {
            for place in places {
                put(&mut rows, place, piece).ok_or(ErrorKind::MisplacedPiece)?;
            }
        }
        let rules = Rules { goal_stops: self.has_hole, ..Rules::default() };
        Ok(Board::from_rows(&rows)?.with_rules(rules))
    }
}

/// None unless `place`, such as `0,4`, is free or has that piece already.
fn put(rows: &mut [String], place: &str, piece: &str) -> Option<()> {
    // `01` is a typo for 0 or for 1.
    let number = |digits: &str| digits.number().filter(|number| number.to_string() == digits);
    let mut items = place.words(SEPARATORS);
    let (row, column) = (items.next()?, items.next()?);
    let (row, column) = (rows.get_mut(number(row)?)?, number(column)?);
    let symbol = row.get(column..)?.get(..1)?;
    (symbol == "." || symbol == piece).then(|| row.replace_range(column..=column, piece))
}
