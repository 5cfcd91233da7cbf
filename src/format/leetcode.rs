//! LeetCode's mazes (490, 505 and 499): a matrix with 1 for an obstacle, and two `[row, column]`.
//!
//! ```text
//! maze = [[0,0,1],[0,0,0]], start = [0,0], destination = [1,2]
//! ```
//!
//! The matrix is a run, like the rows of any board. Its places are the two pairs after it, or
//! failing that, the two before.

use std::ops::Range;

use super::found::{Found, Keep, Notation, span_of};
use super::legend::translated;
use super::marks::{bracketed, is_letter};
use super::rows::{Layout, Run, check_for_stray_rows, take_runs, width};
use super::scan::{BLANK, DIGITS, Scan};
use crate::board::{Board, Rules};
use crate::error::{Error, ErrorKind};

/// The most bytes between a matrix and its places.
const NEAR: usize = 500;
/// How the names of the start and the destination begin.
const NAMES: [(&str, &str); 2] =
    [("R", "start ball begin source src"), ("G", "dest dst end finish goal target hole")];

/// A `[row, column]`.
struct Place<'a> {
    pair: &'a str,
    span: Range<usize>,
    /// What is written before it, in lower case.
    label: String,
    /// R or G, if the label says which.
    piece: Option<&'static str>,
}

pub(super) fn find(text: &str, keep: Keep) -> Result<(), Error> {
    if bracketed(text).filter(|pair| is_pair(pair)).nth(1).is_none() {
        return Ok(());
    }
    let mut matrices: Vec<Run> = Vec::new();
    let left = take_runs(text, is_digits, &mut |run| {
        let is_taken = is_grid(text, &run);
        if is_taken && is_zeros_and_ones(&run) {
            let place = matrices.partition_point(|other| other.span.start < run.span.start);
            matrices.insert(place, run);
        }
        Ok(is_taken)
    })?;

    // From the last maze to the first, since one without places after it takes those before it.
    let (mut mazes, mut end) = (Vec::new(), text.len());
    while let Some(matrix) = matrices.pop() {
        let previous = matrices.last().map(|previous| previous.span.clone());
        let before = places(&left, previous.as_ref().map_or(0, |span| span.end)..matrix.span.start);
        let after = places(&left, matrix.span.end..end);
        end = matrix.span.start;
        let own = own_places(&matrix, &before, &after, previous.is_none());
        let [first, .., last] = own[..] else { continue };

        // Any other pair next to the matrix may be a row that a typo has cut off.
        let is_place = |place: &&Place| place.piece.is_some() || previous.is_some();
        let room_start = before.iter().rfind(is_place).map(|place| place.span.end);
        let room_start = room_start.or(previous.map(|span| span.start)).unwrap_or(0);
        let room = room_start..after.first().map_or(matrix.span.end, |place| place.span.start);
        let call = text[room_start..matrix.span.start].since("\n");
        let has_hole = has_hole(call, &own);
        let board = check_for_stray_rows(text, &matrix, "01", room)
            .and_then(|()| board(&matrix, &own))
            .map(|board| board.with_rules(Rules { goal_stops: has_hole, ..Rules::default() }));
        end = end.min(first.span.start);
        let notation = if has_hole { Notation::LeetcodeHole } else { Notation::LeetcodeMaze };
        mazes.push(Found::new(end..matrix.span.end.max(last.span.end), board, notation));
    }
    mazes.into_iter().rev().try_for_each(keep)
}

/// Two named pairs, or two without names and no third. Named ones on both sides of the first matrix
/// are all its own, so they must agree.
fn own_places<'a>(
    matrix: &Run,
    before: &'a [Place],
    after: &'a [Place],
    is_first: bool,
) -> Vec<&'a Place<'a>> {
    let is_near = |place: &&Place| {
        place.span.start < matrix.span.end + NEAR && matrix.span.start < place.span.end + NEAR
    };
    let [before, after] =
        [before, after].map(|side| side.iter().filter(is_near).collect::<Vec<_>>());
    let are_named = |two: &&[&Place; 2]| two.iter().all(|place| place.piece.is_some());
    match (before.last_chunk().filter(are_named), after.first_chunk().filter(are_named)) {
        (Some(before), Some(after)) if is_first => [*before, *after].concat(),
        (_, Some(after)) => after.into(),
        (Some(before), None) if is_first || after.len() != 2 => before.into(),
        _ if matches!(after[..], [a, b] if a.piece.is_none() && b.piece.is_none()) => after,
        _ => Vec::new(),
    }
}

fn is_digits(cells: &str) -> bool {
    2 * cells.count(DIGITS) > width(cells)
}

fn is_pair(list: &str) -> bool {
    let items = || list.words(", \t\n");
    items().take(3).count() == 2 && items().all(|item| item.is_all(DIGITS))
}

/// Two places look like a grid too, but they are not a list of their own.
fn is_grid(text: &str, run: &Run) -> bool {
    match width(&run.rows[0].cells) {
        _ if run.layout == Layout::Words => false,
        _ if run.layout != Layout::Code => run.rows.len() > 1 && is_zeros_and_ones(run),
        2 => {
            let before = text[..run.span.start].without_end(|c| is_letter(c) || "! \t\n".has(c));
            before.ends("[{") && text[run.span.end..].without_start(", \t\n").begins("]}")
        }
        columns => columns > 2,
    }
}

/// With hardly anything else, unlike a list of places or of directions.
fn is_zeros_and_ones(run: &Run) -> bool {
    const CELLS_PER_TYPO: usize = 6;
    let cells = run.cells().concat();
    cells.count(|c| !"01".has(c)) * CELLS_PER_TYPO <= width(&cells)
}

fn places(text: &str, within: Range<usize>) -> Vec<Place<'_>> {
    let (mut places, mut done) = (Vec::new(), within.start);
    for pair in bracketed(text.get(within).unwrap_or_default()).filter(|pair| is_pair(pair)) {
        let span = span_of(text, pair);
        // Its own line, or the one above, as in LeetCode's test cases.
        let label = text[done..span.start - 1].without_end(BLANK).since("\n").to_ascii_lowercase();
        let piece = label.words(|c| !is_letter(c)).filter_map(piece_named).last();
        done = span.end;
        places.push(Place { pair, span, label, piece });
    }
    places
}

fn piece_named(word: &str) -> Option<&'static str> {
    // The problem's own text has `rowStart` and `rowDest`.
    let word = word.strip_prefix("row").unwrap_or(word);
    let named =
        NAMES.iter().find(|(_, names)| names.pieces(" ").any(|name| word.starts_with(name)));
    named.map(|&(piece, _)| piece)
}

/// In 499, the goal is a `hole`, and the function is `findShortestWay`.
fn has_hole(call: &str, places: &[&Place]) -> bool {
    let labels: String = places.iter().map(|place| place.label.as_str()).collect();
    let words = (call.to_ascii_lowercase() + &labels).without("_");
    labels.contains("hole") || words.contains("shortestway")
}

fn board(matrix: &Run, places: &[&Place]) -> Result<Board, Error> {
    let ours = |digit| ".D".chars().nth("01".place(digit)?);
    let mut rows = translated(&matrix.cells(), &ours)?;
    for (place, by_order) in places.iter().zip(["R", "G"].into_iter().cycle()) {
        put(place.piece.unwrap_or(by_order), place.pair, &mut rows)
            .ok_or(ErrorKind::MisplacedPiece)?;
    }
    Board::from_rows(&rows)
}

/// None unless the cell is free, or has that piece already.
fn put(piece: &str, pair: &str, rows: &mut [String]) -> Option<()> {
    // `01` is a typo for 0 or for 1.
    let number = |digits: &str| digits.number().filter(|number| number.to_string() == digits);
    let mut numbers = pair.words(", \t\n").map(number);
    let (row, column) = (rows.get_mut(numbers.next()??)?, numbers.next()??);
    let symbol = row.get(column..)?.get(..1)?;
    (symbol == "." || symbol == piece).then(|| row.replace_range(column..=column, piece))
}
