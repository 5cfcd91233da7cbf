//! LeetCode's mazes (490, 505 and 499): a matrix with 1 for an obstacle, and two `[row, column]`.
//!
//! ```text
//! maze = [[0,0,1],[0,0,0]], start = [0,0], destination = [1,2]
//! ```
//!
//! The matrix is a run, like the rows of any board. Its places are the two pairs after it, or
//! failing that, the two before.

use std::ops::Range;

use super::found::{Found, Keep, Notation, blank, span_of};
use super::legend::translated;
use super::marks::{CLOSING, bracketed, ends_in_comment, is_letter};
use super::rows::{Layout, Run, check_for_stray_rows, take_runs, width};
use super::scan::{BLANK, DIGITS, Scan};
use crate::board::{Board, Rules};
use crate::error::{Error, ErrorKind};

/// The most bytes between a matrix and its places.
const NEAR: usize = 500;
/// How the names of a start and of a destination begin.
const STARTS: &str = "start ball begin source src";
const GOALS: &str = "dest dst end finish goal target hole";

/// A `[row, column]`.
struct Place<'a> {
    pair: &'a str,
    span: Range<usize>,
    /// Those of [`STARTS`] and [`GOALS`] that are written before the pair.
    names: Vec<&'static str>,
    /// Whether only a comma, or no word, parts it from the pair before.
    is_listed: bool,
    is_commented: bool,
}

impl Place<'_> {
    /// R or G, unless its names are of neither or of both, as in `start, dest = [0, 0], [1, 2]`.
    fn piece(&self) -> Option<&'static str> {
        let mut pieces =
            self.names.iter().map(|name| if STARTS.contains(name) { "R" } else { "G" });
        pieces.next().filter(|&first| pieces.all(|other| other == first))
    }
}

pub(super) fn find(text: &str, keep: Keep) -> Result<(), Error> {
    if bracketed(text).filter(|pair| is_pair(pair)).nth(1).is_none() {
        return Ok(());
    }
    let (mut matrices, mut other_grids): (Vec<Run>, _) = (Vec::new(), Vec::new());
    let left = take_runs(text, is_digits, &mut |run| {
        let is_taken = is_grid(text, &run);
        if is_taken && is_zeros_and_ones(&run) {
            let place = matrices.partition_point(|other| other.span.start < run.span.start);
            matrices.insert(place, run);
        } else if is_taken {
            other_grids.push(run.span);
        }
        Ok(is_taken)
    })?;
    // A list of directions holds no stray row.
    let text = &blank(text, &other_grids);
    // The function that 499 asks for is `findShortestWay`.
    let is_499 = text.without("_").to_ascii_lowercase().contains("shortestway");

    // From the last maze to the first, since one without places after it takes those before it.
    let (mut mazes, mut end, mut has_places) = (Vec::new(), text.len(), false);
    while let Some(matrix) = matrices.pop() {
        let (start, is_first) = (matrices.last().map_or(0, |it| it.span.end), matrices.is_empty());
        let [before, after] =
            [start..matrix.span.start, matrix.span.end..end].map(|span| places(&left, span));
        let own = own_places(&matrix, &before, &after, is_first);
        has_places |= !own.is_empty();

        // A pair beside the matrix that is nobody's place may be a row that a typo has cut off.
        let last_place = before.iter().rfind(|place| place.piece().is_some() || !is_first);
        let room = last_place.map_or(start, |place| place.span.end)
            ..own.first().map_or(0, |place| place.span.start);
        let has_name = |name| own.iter().any(|place| place.names.contains(&name));
        let goal_stops = has_name("hole") || (is_499 && !has_name("dest"));
        let board = check_for_stray_rows(text, &matrix, "01", room)
            .and_then(|()| board(&matrix, &own))
            .map(|board| board.with_rules(Rules { goal_stops, ..Rules::default() }));

        let span = own.iter().fold(matrix.span, |span, place| {
            span.start.min(place.span.start)..span.end.max(place.span.end)
        });
        end = span.start;
        let notation = if goal_stops { Notation::LeetcodeHole } else { Notation::LeetcodeMaze };
        mazes.push(Found::new(span, board, notation));
    }
    // Where no matrix has places, they are some other numbers.
    mazes.into_iter().rev().filter(|_| has_places).try_for_each(keep)
}

/// The two pairs that are this matrix's start and destination, or none. The first matrix also has
/// any named pairs before it, since no other could own them.
fn own_places<'a>(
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

fn is_digits(cells: &str) -> bool {
    2 * cells.count(DIGITS) > width(cells)
}

fn is_pair(list: &str) -> bool {
    let items = || list.words(", \t\n");
    items().take(3).count() == 2 && items().all(|item| item.without_start("-").is_all(DIGITS))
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
    let mut places: Vec<Place> = Vec::new();
    for pair in bracketed(text.get(within.clone()).unwrap_or_default()).filter(|pair| is_pair(pair))
    {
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

fn board(matrix: &Run, places: &[&Place]) -> Result<Board, Error> {
    let ours = |digit| ".D".chars().nth("01".place(digit)?);
    let mut rows = translated(&matrix.cells(), &ours)?;
    if places.is_empty() {
        return Err(ErrorKind::MisplacedPiece.into());
    }
    for (place, by_order) in places.iter().zip(["R", "G"].into_iter().cycle()) {
        let piece = place.piece().unwrap_or(by_order);
        put(piece, place.pair, &mut rows).ok_or(ErrorKind::MisplacedPiece)?;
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
