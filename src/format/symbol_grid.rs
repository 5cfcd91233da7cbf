//! A grid of symbols that no legend has, for the user to say what they mean.

use super::read::has_too_many_rows;
use super::rows::{FINDERS, Layout, Run, width};
use super::scan::Scan;
use super::tidy::tidy;
use crate::limits::{MAX_SIDE, MAX_TEXT_BYTES};

/// More different symbols than this make a paragraph, not a board.
const MAX_SYMBOLS: usize = 12;

/// The largest run in the text that could be a board, one character a cell.
pub(crate) fn symbol_grid(text: &str) -> Option<Vec<String>> {
    if text.len() > MAX_TEXT_BYTES || has_too_many_rows(text) {
        return None;
    }
    let text = tidy(text);
    let mut best: Option<(Layout, Vec<String>)> = None;
    for run in FINDERS.iter().flat_map(|finder| finder(&text, is_mostly_two_symbols)) {
        let layout = run.layout;
        let Some(grid) = grid(run) else { continue };
        // An earlier layout knows more about its cells, but spaces may as well be a maze's floor.
        let is_better = best.as_ref().is_none_or(|(earlier, best)| {
            [layout, Layout::Table(' ')].contains(earlier) && grid.len() > best.len()
        });
        if is_better {
            best = Some((layout, grid));
        }
    }
    best.map(|(_, grid)| grid)
}

fn grid(run: Run) -> Option<Vec<String>> {
    run.check_layout().ok()?;
    let mut rows: Vec<_> = run.rows.into_iter().map(|row| row.cells).collect();
    let widest = rows.iter().map(|row| width(row)).max()?;
    // Where the floor is blank, a line ends with its last symbol.
    if rows.iter().any(|row| row.has(" ")) {
        for row in &mut rows {
            row.push_str(&" ".repeat(widest.min(MAX_SIDE).saturating_sub(width(row))));
        }
    }
    let fits = (2..=MAX_SIDE).contains(&rows.len()) && (2..=MAX_SIDE).contains(&widest);
    let is_rectangle = fits && rows.iter().all(|row| width(row) == widest);
    let cells = rows.concat();
    // The robot and the goal each stand once.
    let has_pieces = counts(&cells)?.iter().filter(|&&count| count == 1).count() >= 2;
    (is_rectangle && has_pieces && is_mostly_two_symbols(&cells)).then_some(rows)
}

/// Whatever its symbols, a board is mostly floor and obstacles.
fn is_mostly_two_symbols(cells: &str) -> bool {
    let mut counts = counts(cells).unwrap_or_default();
    let mut take_largest = || {
        let largest = (0..counts.len()).max_by_key(|&symbol| counts[symbol]);
        largest.map_or(0, |symbol| counts.swap_remove(symbol))
    };
    2 * (take_largest() + take_largest()) > width(cells) && !cells.is_all(" \t,")
}

/// How often each symbol stands. None if there are too many.
fn counts(cells: &str) -> Option<Vec<usize>> {
    let (mut symbols, mut counts) = (Vec::new(), Vec::new());
    for cell in cells.chars() {
        match symbols.iter().position(|&symbol| symbol == cell) {
            Some(symbol) => counts[symbol] += 1,
            None if symbols.len() == MAX_SYMBOLS => return None,
            None => {
                symbols.push(cell);
                counts.push(1);
            }
        }
    }
    Some(counts)
}
