//! Tables with one symbol in each cell: a spreadsheet's, CSV, Markdown, and HTML once its tags are
//! bars. If no cell has a dot, the empty cells are the floor.

mod records;
mod trim;

use super::likeness::is_symbol;
use super::marks::{CLOSING, OPENING, is_letter, width};
use super::row::{Gap, Layout, Row};
use crate::error::ErrorKind;
use crate::format::found::{blank, span_of};
use crate::format::scan::{BLANK, Scan};
use records::{Record, for_each_run};

/// The rarer marks come first: a line with bars or tabs may have commas in its cells.
const DELIMITERS: [u8; 4] = *b"|\t;,";

/// Whether a cell holds one of the symbols that are looked for.
type IsKnown = fn(&str) -> bool;

pub(super) fn rows(text: &str) -> Result<Vec<Row>, ErrorKind> {
    Ok(tables(text, |cell| cell.len() == 1 && cell.is_all(is_symbol)))
}

/// The rows of every table that has two or more known cells.
pub(super) fn tables(text: &str, is_known: IsKnown) -> Vec<Row> {
    let (mut left, mut rows) = (text.to_owned(), Vec::new());
    for delimiter in DELIMITERS.into_iter().filter(|delimiter| text.as_bytes().contains(delimiter))
    {
        let mut found = Vec::new();
        for_each_run(&left, delimiter, &mut |records| {
            found.extend(grid(&left, records, delimiter.into(), is_known));
        });
        left = blank(&left, &super::spans(&found));
        rows = super::merge(rows, found, |row| row.span.start);
    }
    rows
}

/// No rows, if the records are no grid.
fn grid(text: &str, mut records: Vec<Record>, delimiter: char, is_known: IsKnown) -> Vec<Row> {
    let dots = count_cells(&records, |cell| cell == ".");
    trim::drop_lone_words(&mut records, delimiter, dots > 0, is_known);
    records.retain(|record| !trim::is_caption(record, dots > 0, is_known));
    if delimiter == '|' {
        trim::drop_rules(&mut records);
        trim::drop_outer_bars(&mut records);
    }
    trim::drop_title(&mut records);
    trim::drop_labels(&mut records);

    let is_grid = count_cells(&records, is_known) >= 2
        && count_cells(&records, |cell| width(cell) == 1)
            > count_cells(&records, |cell| width(cell) > 1)
        && records.iter().any(|record| record.line.has(delimiter));
    if !is_grid || is_code(text, &records) {
        return Vec::new();
    }
    // One dot among empty cells is more likely a slip than the only floor.
    if dots > 1 {
        trim::drop_empty_edges(&mut records);
    }
    as_rows(text, &records, dots == 0 && count_cells(&records, str::is_empty) > 0)
}

fn count_cells(records: &[Record], counts: fn(&str) -> bool) -> usize {
    records.iter().flat_map(|record| &record.cells).filter(|cell| counts(cell)).count()
}

/// Cells in brackets are a list, such as `['R', '.'],` over `['.', 'G']`.
fn is_code(text: &str, records: &[Record]) -> bool {
    let (first, last) = (records[0].line, records[records.len() - 1].line);
    let (before, after) = (&text[..span_of(text, first).start], &text[span_of(text, last).end..]);
    let opens = first.has(OPENING) || before.without_end(BLANK).ends(OPENING);
    let closes = last.has(CLOSING) || after.without_start(BLANK).begins(CLOSING);
    let is_list = |record: &Record| record.line.has(OPENING) && record.line.has(CLOSING);
    (opens && closes) || records.iter().any(is_list)
}

fn as_rows(text: &str, records: &[Record], has_empty_floor: bool) -> Vec<Row> {
    let empty = if has_empty_floor { '.' } else { ' ' };
    let mut rows: Vec<Row> = Vec::new();
    for Record { line, cells } in records {
        let mut row = Row {
            span: span_of(text, line),
            cells: cells.iter().map(|cell| cell.chars().next().unwrap_or(empty)).collect(),
            crowded_cell: cells.iter().position(|cell| width(cell) > 1),
            layout: Layout::Table { has_empty_floor },
            is_spelled: true,
            ..Row::default()
        };
        row.gap = rows.last().map_or(Gap::Apart, |last| gap(text, last, &row));
        rows.push(row);
    }
    rows
}

fn gap(text: &str, row: &Row, next: &Row) -> Gap {
    let between = &text[row.span.end..next.span.start];
    let lines_between = between.count("\n") - 1;
    // A drawn line with a gap in it, `+---+   +`, shows thin walls, which are not read.
    let has_walls = between.contains("+ ") && between.contains("-+");
    if between.has(is_letter) || has_walls {
        Gap::Interrupted
    } else if lines_between == 0 || between.has(|c| matches!(c, '-' | '─' | '━' | '═')) {
        Gap::Next
    } else {
        row.blank_gap(next, lines_between)
    }
}
