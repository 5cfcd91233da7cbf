//! LeetCode's mazes (490, 505 and 499): a matrix with 1 for an obstacle, and two `[row, column]`.
//!
//! ```text
//! maze = [[0,0,1],[0,0,0]], start = [0,0], destination = [1,2]
//! ```
//!
//! The matrix is a run, like the rows of any board. Its places are the two pairs after it, or
//! failing that, the two before.

mod places;

use super::found::{Found, Keep, Notation, blank};
use super::legend::translated;
use super::marks::is_letter;
use super::rows::{Layout, Run, check_for_stray_rows, take_runs, width};
use super::scan::{DIGITS, Scan};
use crate::board::{Board, Rules};
use crate::error::{Error, ErrorKind};
use places::{Place, own_places, pairs, places};

pub(super) fn find(text: &str, keep: Keep) -> Result<(), Error> {
    if pairs(text).nth(1).is_none() {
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

        // The places' brackets are part of the maze.
        let span = own.iter().fold(matrix.span, |span, place| {
            span.start.min(place.span.start - 1)..span.end.max(place.span.end + 1)
        });
        end = span.start;
        let notation = if goal_stops { Notation::LeetcodeHole } else { Notation::LeetcodeMaze };
        mazes.push(Found::new(span, board, notation));
    }
    // Where no matrix has places, they are some other numbers.
    mazes.into_iter().rev().filter(|_| has_places).try_for_each(keep)
}

fn is_digits(cells: &str) -> bool {
    2 * cells.count(DIGITS) > width(cells)
}

/// Two places look like a grid too, but they are not a list of their own.
fn is_grid(text: &str, run: &Run) -> bool {
    match (run.layout, width(&run.rows[0].cells)) {
        (Layout::Words, _) => false,
        (Layout::Table(_) | Layout::Lines, _) => run.rows.len() > 1 && is_zeros_and_ones(run),
        (Layout::Code, 2) => {
            let before = text[..run.span.start].without_end(|c| is_letter(c) || "! \t\n".has(c));
            before.ends("[{") && text[run.span.end..].without_start(", \t\n").begins("]}")
        }
        (Layout::Code, columns) => columns > 2,
    }
}

/// With hardly anything else, unlike a list of places or of directions.
fn is_zeros_and_ones(run: &Run) -> bool {
    const CELLS_PER_TYPO: usize = 6;
    let cells = run.cells().concat();
    cells.count(|c| !"01".has(c)) * CELLS_PER_TYPO <= width(&cells)
}

fn board(matrix: &Run, places: &[&Place]) -> Result<Board, Error> {
    let ours = |digit| ".D".chars().nth("01".place(digit)?);
    let mut rows = translated(&matrix.cells(), &ours)?;
    if places.is_empty() {
        return Err(ErrorKind::MisplacedPiece.into());
    }
    for (place, by_order) in places.iter().zip(["R", "G"].into_iter().cycle()) {
        let piece = place.piece().unwrap_or(by_order);
        place.put(piece, &mut rows).ok_or(ErrorKind::MisplacedPiece)?;
    }
    Board::from_rows(&rows)
}
