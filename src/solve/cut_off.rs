//! A quick proof that there is no route.
//!
//! Searching from R proves it only after every stop has been tried. But few slides lead to a G that
//! cannot be reached, so a search back from it soon runs out.

use crate::board::{Cell, Direction, Lanes};

/// The search back tries one cell for this many on the board, so it costs little when it fails.
const CELLS_PER_TRY: usize = 128;
const FEWEST_TRIES: usize = 16;

/// True only if no route from `start` ends on `goal`. False may also mean that the search gave up.
pub(super) fn is_cut_off(lanes: &Lanes, start: Cell, goal: Cell) -> bool {
    let mut tries_left = FEWEST_TRIES + lanes.size().area() / CELLS_PER_TRY;
    // The slides that lead to G. A loop of them only uses up the tries.
    let mut slides = Vec::with_capacity(tries_left);
    slides.extend(
        [true, false]
            .into_iter()
            .filter_map(|is_vertical| longest_slide_to(lanes, goal, is_vertical)),
    );
    while let Some([from, to]) = slides.pop() {
        let length = from.steps_to(to);
        if length > tries_left || to.passes(from, start) {
            return false;
        }
        tries_left -= length;
        // A shortest route alternates axes.
        let (mut cell, direction) = (from, Direction::between(from, to));
        while cell != to {
            if let Some(slide) = longest_slide_to(lanes, cell, from.row == to.row) {
                slides.push(slide);
            }
            cell = cell.step(direction);
        }
    }
    true
}

/// Where it starts and ends, if a slide on this axis can end on `cell`.
#[inline(always)]
fn longest_slide_to(lanes: &Lanes, cell: Cell, is_vertical: bool) -> Option<[Cell; 2]> {
    let [first, last] =
        if is_vertical { lanes.vertical_ends(cell) } else { lanes.horizontal_ends(cell) };
    match (cell == first, cell == last) {
        (true, false) => Some([last, cell]),
        (false, true) => Some([first, cell]),
        _ => None,
    }
}
