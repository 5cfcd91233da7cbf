//! What may be a row, and how such items make runs. It is the same in every layout.

use std::ops::Range;

use crate::format::legend::has_both_pieces;
use crate::format::scan::Scan;

pub(super) const EMPTY: char = ' ';
/// Stands for a cell of several characters. No text that is read has it.
pub(super) const CROWDED: char = '\0';

/// The one character that stands for a cell of a table or a list.
pub(super) fn symbol(cell: &str) -> char {
    if width(cell) > 1 { CROWDED } else { cell.chars().next().unwrap_or(EMPTY) }
}

/// A line, a string, a list or a word that may be a row.
#[derive(Clone)]
pub(in crate::format) struct Item {
    pub span: Range<usize>,
    /// One character each.
    pub cells: String,
    /// What stands between it and the item before. None if the two cannot be in one run.
    pub gap: Option<String>,
    pub is_commented: bool,
    /// The number before it, as in `2. R.D` or `b[2] = "R.D"`.
    pub number: Option<usize>,
}

impl Item {
    pub fn new(span: Range<usize>, cells: String) -> Self {
        Self { span, cells, gap: None, is_commented: false, number: None }
    }

    /// Outside code, two items can be in one run if both look like rows, or they are about as wide.
    pub fn after(
        self,
        previous: Option<&Self>,
        gap: String,
        is_row: &dyn Fn(&str) -> bool,
    ) -> Self {
        let fits = previous.is_some_and(|Self { cells, is_commented, .. }| {
            let is_as_wide = !cells.is_empty() && is_about(width(&self.cells), width(cells));
            (is_as_wide && *is_commented == self.is_commented)
                || (is_row(cells) && is_row(&self.cells))
        });
        Self { gap: fits.then_some(gap), ..self }
    }
}

/// Gives each line the line ends before it as its gap.
pub(super) fn with_line_ends(
    text: &str,
    lines: impl Iterator<Item = Item>,
    is_row: &dyn Fn(&str) -> bool,
) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for line in lines {
        let between = &text[items.last().map_or(0, |last| last.span.end)..line.span.start];
        items.push(line.after(items.last(), "\n".repeat(between.count("\n")), is_row));
    }
    items
}

/// Parts the items into runs. Each run begins where the one before ends.
pub(super) fn group(items: &[Item]) -> impl Iterator<Item = Range<usize>> {
    let gap_before = |index: usize| {
        let (previous, item) = (&items[index - 1], items.get(index)?);
        let are_boards = has_both_pieces(&previous.cells) && has_both_pieces(&item.cells);
        item.gap.as_ref().filter(|gap| gap.len() <= 1 || !are_boards)
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = Some(end).filter(|&start| start < items.len())?;
        end += 1;
        // An item between two gaps goes with the shorter one.
        if let Some(gap) = gap_before(end)
            && gap_before(end + 1).is_none_or(|next| next.len() >= gap.len())
        {
            end += (end..).take_while(|&index| gap_before(index) == Some(gap)).count();
        }
        Some(start..end)
    })
}

pub(in crate::format) fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().count() }
}

/// Whether a row of this many cells could be one of `expected` with a cell lost or added.
pub(in crate::format) fn is_about(cells: usize, expected: usize) -> bool {
    cells > 0 && cells.abs_diff(expected) <= 1
}

pub(super) fn repeats_symbol(cells: &str) -> bool {
    cells.char_indices().any(|(place, symbol)| cells[..place].has(symbol))
}
