//! A rectangle of any symbols, for the user to say what they mean.

use super::likeness::could_be_row;
use super::marks::{BRACKETS, is_separator, width, without_comment_marks};
use super::row::Gap;
use super::{strings, table};
use crate::format::scan::{BLANK, Class, Scan};
use crate::format::tidy::tidy;
use crate::limits::MAX_SIDE;
use crate::limits::{MAX_ROWS, MAX_TEXT_BYTES};

/// More different symbols than this make a paragraph, not a board.
const MOST_SYMBOLS: usize = 12;

/// The largest rectangle in the text that could be a board, one character a cell.
pub(crate) fn any_rectangle(text: &str) -> Option<Vec<String>> {
    let text = tidy(Some(text).filter(|text| text.len() <= MAX_TEXT_BYTES)?);
    if text.split('\n').nth(MAX_ROWS).is_some() {
        return None;
    }
    let tables = table::tables(&text, |cell| width(cell) == 1);
    let tables = tables.into_iter().flat_map(|row| {
        let start = (row.gap > Gap::Next).then(String::new);
        start.into_iter().chain([row.cells])
    });
    let quoted = strings::strings(&text).unwrap_or_default().into_iter();
    let quoted = quoted.map(|row| if row.is_spelled { row.cells } else { text[row.span].into() });
    // The more a layout says, the earlier it is tried.
    largest_of(tables).or_else(|| largest_of(quoted)).or_else(|| {
        // Spaces part the cells of `0 1 0`, unless that loses rows. Then they are the floor.
        let plain = largest_of(text.split('\n').map(String::from));
        plain.into_iter().chain(largest_of(spelled(&text))).max_by_key(Vec::len)
    })
}

fn largest_of(rows: impl Iterator<Item = String>) -> Option<Vec<String>> {
    largest(&rows.take(MAX_ROWS).collect::<Vec<_>>())
}

/// Rows such as `0 1 0` and `[0, 1, 0]`. Anything else comes out empty, and so parts them.
fn spelled(text: &str) -> impl Iterator<Item = String> {
    let stretches = text.pieces(|c| c == '\n' || BRACKETS.holds(c));
    stretches.filter(|stretch| !stretch.is_all(is_separator)).map(|stretch| {
        let cells = stretch.words(is_separator);
        let is_spelled = cells.clone().all(|cell| width(cell) == 1)
            && !stretch.without_ends(BLANK).contains("   ");
        if is_spelled { cells.collect::<String>() } else { String::new() }
    })
}

fn largest(rows: &[String]) -> Option<Vec<String>> {
    let runs: Vec<_> = rows.chunk_by(|a, b| width(a) == width(b)).collect();
    let is_board = |&i: &usize| {
        let symbols = symbols_of(without_title(runs[i])).unwrap_or_default();
        // A line of the same symbols next to it is a row of the wrong length.
        let is_row = |row: &String| {
            width(row) > 1
                && row.is_all(|c| symbols.contains(&c))
                && !row.without_ends(BLANK).is_empty()
                && 2 * width(row) > width(&runs[i][0])
        };
        let above = i.checked_sub(1).and_then(|i| runs[i].last());
        let below = runs.get(i + 1).map(|run| &run[0]);
        symbols.len() > 2 && !above.is_some_and(is_row) && !below.is_some_and(is_row)
    };
    let area = |&i: &usize| runs[i].len() * width(&runs[i][0]);
    (0..runs.len())
        .filter(is_board)
        .rev()
        .max_by_key(area)
        .map(|i| without_margin(without_title(runs[i])))
}

/// A title or a line under one may happen to be as wide as the rows.
fn without_title(mut rows: &[String]) -> &[String] {
    const LONGEST: usize = 100;
    let is_title = |line: &str, others: &[String]| {
        let line = line.without_ends(BLANK);
        (1..=LONGEST).contains(&line.len())
            && !could_be_row(line, width(line))
            && !others.iter().any(|row| row.has(|c| c != ' ' && line.has(c)))
    };
    if let [first, rest @ ..] = rows
        && is_title(first, rest)
    {
        rows = rest;
    }
    if let [rest @ .., last] = rows
        && is_title(last, rest)
    {
        rows = rest;
    }
    rows
}

/// Takes off an indent or a comment mark, unless spaces are cells too.
fn without_margin(rows: &[String]) -> Vec<String> {
    let margin = &rows[0][..rows[0].len() - without_comment_marks(&rows[0]).len()];
    let bare =
        |row: &String| row.strip_prefix(margin).filter(|row| !row.has(" ")).map(String::from);
    rows.iter().map(bare).collect::<Option<_>>().unwrap_or_else(|| rows.to_vec())
}

/// The different symbols, if the rows have a board's size and two symbols that stand only once.
fn symbols_of(rows: &[String]) -> Option<Vec<char>> {
    let sides = 2..=MAX_SIDE;
    if !sides.contains(&rows.len()) || !sides.contains(&width(&rows[0])) {
        return None;
    }
    let mut counts: Vec<(char, usize)> = Vec::new();
    for symbol in rows.iter().flat_map(|row| row.chars()) {
        match counts.iter().position(|&(known, _)| known == symbol) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < MOST_SYMBOLS => counts.push((symbol, 1)),
            None => return None,
        }
    }
    let has_pieces = counts.iter().filter(|(_, count)| *count == 1).count() >= 2;
    has_pieces.then(|| counts.into_iter().map(|(symbol, _)| symbol).collect())
}
