//! Rows in code: quoted strings, or bracketed lists of one-symbol cells.

use std::ops::Range;

use super::IsRow;
use super::item::{CROWDED, Item, group, repeats_symbol, symbol, width};
use super::run::{Layout, Run};
use super::wrapping::{bare, stray_row};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::marks::{bracketed, ends_in_comment, last_number};
use crate::format::scan::{BLANK, Scan};

/// `"R.D", "..G"`. Any two quotes may hold a row, so a lost or nested quote spoils no other pair.
pub(super) fn strings(text: &str, is_row: IsRow) -> Vec<Run> {
    let pieces: Vec<_> = text.pieces("\"").collect();
    let holds_row = |place: usize| {
        let piece = pieces.get(place).filter(|piece| width(piece) > 1 && !piece.has("\n"));
        piece.is_some_and(|piece| is_row(piece) || piece.is_all("#0"))
    };
    let is_comma = |place: usize| pieces[place].without_ends(BLANK) == ",";
    let (mut items, mut place) = (Vec::new(), 1);
    while place + 1 < pieces.len() {
        let follows_row = place > 2 && is_comma(place - 1) && holds_row(place - 2);
        if holds_row(place) || follows_row || (is_comma(place + 1) && holds_row(place + 2)) {
            let string = pieces[place];
            let cells = if string.has(".") { string.without_ends(" ") } else { string };
            items.push(item(text, items.last(), string, cells.into()));
            place += 1;
        }
        place += 1;
    }
    let read = |rows| {
        let (mut run, before) = run(text, &items, rows);
        // One string outside a list is as likely to be a test, as in `c in ".RG"`.
        let is_listed = before.without_end("\n").ends("[{") || before.ends_with("(\n");
        run.must_stand_alone = run.rows.len() == 1 && !is_listed;
        run
    };
    group(&items).map(read).collect()
}

/// `['R', '.', 'D'], ['.', '.', 'G']`, with or without the quotes and the commas.
pub(super) fn lists(text: &str, is_row: IsRow) -> Vec<Run> {
    let mut items = Vec::new();
    // The index in `b[0]` is no list.
    for list in bracketed(text).filter(|list| list.has(",\" ")) {
        let cells = list.without_end(", \t\n").words(if list.has(",") { "," } else { BLANK });
        let cells: String = cells.map(|cell| symbol(cell.without_ends(" \t\n\""))).collect();
        if 2 * cells.count(CROWDED) <= width(&cells) {
            let row = item(text, items.last(), list, cells);
            // A run ends with the list that it is in.
            items.push(Item { gap: row.gap.filter(|gap| !gap.begins("]}")), ..row });
        }
    }
    let read = |rows| {
        let (mut run, before) = run(text, &items, rows);
        // A list that is in no other is a column.
        if let [list] = &run.rows[..]
            && !before.without_end("\n").ends("[{")
        {
            let row = |cell: char| Item::new(list.span.clone(), cell.into());
            run.rows = list.cells.chars().map(row).collect();
        }
        // Lists may also name symbols one after another: `.replace("R", ".").replace("G", ".")`.
        let is_one_list =
            run.rows.last().and_then(|row| row.gap.as_ref()).is_none_or(|gap| gap.has(","));
        run.must_stand_alone = run.may_only_name_symbols()
            || (!is_one_list && !run.rows.iter().any(|row| repeats_symbol(&row.cells)));
        run
    };
    let has_row = |rows: &Range<usize>| items[rows.clone()].iter().any(|row| is_row(&row.cells));
    group(&items).filter(has_row).map(read).collect()
}

/// Its span takes in the quotes or brackets around `inside`.
fn item(text: &str, previous: Option<&Item>, inside: &str, cells: String) -> Item {
    let inside = span_of(text, inside);
    let span = inside.start - 1..inside.end + 1;
    let source = &text[previous.map_or(0, |previous| previous.span.end)..span.start];
    let is_commented = ends_in_comment(source, previous.is_some_and(|item| item.is_commented));
    let mut gap = bare(source, is_commented).without("\n");
    // A blank line parts statements, but not the elements of a list.
    if !gap.has(",") && source.without(" \t").contains("\n\n") {
        gap.push('\n');
    }
    Item { span, cells, gap: Some(gap), is_commented, number: last_number(source.since("\n")) }
}

/// Also gives the code before the run.
fn run(text: &str, items: &[Item], rows: Range<usize>) -> (Run, String) {
    let mut run = Run::new(Layout::Code, &items[rows.clone()]);
    let start = items[..rows.start].last().map_or(0, |item| item.span.end);
    let end = items.get(rows.end).map_or(text.len(), |item| item.span.start);
    let [before, after] = [start..run.span.start, run.span.end..end]
        .map(|span| bare(&text[span], run.rows[0].is_commented));
    let gap = run.rows.get(1).and_then(|row| row.gap.clone()).unwrap_or(",".into());
    // Only a number in the gap belongs to a row: not the one in `b2 = ["R.D", "..G"]`.
    if !gap.has("0") {
        run.rows.iter_mut().for_each(|row| row.number = None);
    }
    run.refuse(ErrorKind::StrayRow, stray_row(&before, &gap, &after, rows.len()));
    (run, before)
}
