//! The start and the destination of a maze.

use std::ops::Range;

use crate::format::found::span_of;
use crate::format::marks::{CLOSING, bracketed, ends_in_comment, is_letter};
use crate::format::rows::Run;
use crate::format::scan::{BLANK, DIGITS, Scan};

/// The most bytes between a matrix and its places.
const NEAR: usize = 500;
/// How the names of a start and of a destination begin.
const STARTS: &str = "start ball begin source src";
const GOALS: &str = "dest dst end finish goal target hole";

/// A `[row, column]`.
pub(super) struct Place<'a> {
    pair: &'a str,
    pub span: Range<usize>,
    /// Those of [`STARTS`] and [`GOALS`] that are written before the pair.
    pub names: Vec<&'static str>,
    /// Whether only a comma, or no word, parts it from the pair before.
    is_listed: bool,
    is_commented: bool,
}

impl Place<'_> {
    /// R or G, unless its names are of neither or of both, as in `start, dest = [0, 0], [1, 2]`.
    pub fn piece(&self) -> Option<&'static str> {
        let mut pieces =
            self.names.iter().map(|name| if STARTS.contains(name) { "R" } else { "G" });
        pieces.next().filter(|&first| pieces.all(|other| other == first))
    }

    /// None unless the cell is free, or has that piece already.
    pub fn put(&self, piece: &str, rows: &mut [String]) -> Option<()> {
        // `01` is a typo for 0 or for 1.
        let number = |digits: &str| digits.number().filter(|number| number.to_string() == digits);
        let mut numbers = self.pair.words(", \t\n").map(number);
        let (row, column) = (rows.get_mut(numbers.next()??)?, numbers.next()??);
        let symbol = row.get(column..)?.get(..1)?;
        (symbol == "." || symbol == piece).then(|| row.replace_range(column..=column, piece))
    }
}

pub(super) fn pairs(text: &str) -> impl Iterator<Item = &str> {
    bracketed(text).filter(|list| {
        let items = || list.words(", \t\n");
        items().take(3).count() == 2 && items().all(|item| item.without_start("-").is_all(DIGITS))
    })
}

pub(super) fn places(text: &str, within: Range<usize>) -> Vec<Place<'_>> {
    let mut places: Vec<Place> = Vec::new();
    for pair in pairs(text.get(within.clone()).unwrap_or_default()) {
        let (span, previous) = (span_of(text, pair), places.last());
        let gap = &text[previous.map_or(within.start, |it| it.span.end)..span.start - 1];
        // Its own line, or the one above, as in LeetCode's test cases.
        let label = gap.without_end(BLANK).since("\n");
        let names = label.words(|c| !is_letter(c)).filter_map(name_in).collect();
        let is_listed = gap.without_start(CLOSING).begins(",") || !gap.has(is_letter);
        let is_commented = ends_in_comment(gap, previous.is_some_and(|it| it.is_commented));
        places.push(Place { pair, span, names, is_listed, is_commented });
    }
    places
}

fn name_in(word: &str) -> Option<&'static str> {
    // The problem's own text has `rowStart` and `rowDest`.
    let word = word.strip_prefix("row").unwrap_or(word).to_ascii_lowercase();
    STARTS.pieces(" ").chain(GOALS.pieces(" ")).find(|name| word.starts_with(name))
}

/// The two pairs that are this matrix's start and destination, or none. The first matrix also has
/// any named pairs before it, since no other could own them.
pub(super) fn own_places<'a>(
    matrix: &Run,
    before: &'a [Place],
    after: &'a [Place],
    is_first: bool,
) -> Vec<&'a Place<'a>> {
    let Range { start, end } = matrix.span;
    let counts = |place: &&Place| {
        let is_near = place.span.start < end + NEAR && start < place.span.end + NEAR;
        is_near && place.is_commented == matrix.rows[0].is_commented
    };
    let named =
        |side: &'a [Place]| side.iter().filter(counts).filter(|place| place.piece().is_some());
    let mut own: Vec<_> = named(after).take(2).collect();
    if let [first, second, ref others @ ..] = after.iter().filter(counts).collect::<Vec<_>>()[..]
        && own.is_empty()
        && !(is_first && named(before).count() > 1)
        && second.is_listed
        && others.first().is_none_or(|third| !third.is_listed)
    {
        return vec![first, second];
    }
    own.extend(named(before).rev().take(if is_first { 2 } else { 2 - own.len() }));
    if own.len() > 1 { own } else { Vec::new() }
}
