//! The cells of a table, without its title, labels and padding.

use super::legend;
use super::line::Line;
use super::run::{IsRow, Layout, Row, Run, is_about, width};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::marks::is_letter;
use crate::format::scan::{BLANK, DIGITS, Scan};

type Record<'a> = Vec<&'a str>;

pub(super) fn cells(line: &str, delimiter: char) -> Record<'_> {
    let line = match delimiter {
        ' ' => return line.words(BLANK).collect(),
        '|' => between_bars(line).unwrap_or(line),
        _ => line,
    };
    line.pieces(delimiter).map(|cell| cell.without_ends(" \"")).collect()
}

pub(super) fn between_bars(line: &str) -> Option<&str> {
    line.without_ends(BLANK).strip_prefix('|')?.strip_suffix('|')
}

/// Whether the line is a row of one-symbol cells, perhaps after a numbered label or before a note.
pub(super) fn is_record(line: &str, delimiter: char, is_row: IsRow) -> bool {
    if !line.has(delimiter) {
        return false;
    }
    let cells = cells(line, delimiter);
    let cells =
        &cells[usize::from(cells.len() > 2 && width(cells[0]) > 1 && cells[0].ends(DIGITS))..];
    let has_note = cells.len() > 3 && width(cells[cells.len() - 1]) > 1;
    let cells = &cells[..cells.len() - usize::from(has_note)];
    let (symbols, floor) = (cells.concat(), if cells.contains(&"") { "." } else { "" });
    cells.iter().all(|cell| width(cell) <= 1) && !symbols.is_empty() && is_row(&(symbols + floor))
}

/// Whether a line that touches a table is one of its rows, be it a mistyped one. A heading of
/// names, which has no short cells, is not.
pub(super) fn fits(line: &str, record: &str, delimiter: char) -> bool {
    let (found, expected) = (cells(line, delimiter), cells(record, delimiter).len());
    let short = found
        .iter()
        .skip(usize::from(found.len() > 2 && found[0].is_empty()))
        .filter(|cell| width(cell) <= 1)
        .count();
    let is_record = if delimiter == ' ' { 2 * short >= found.len() } else { short > 0 };
    // A drawn table's lines are all as long, whatever is in them.
    let is_as_long = delimiter == '|' && is_about(width(line), width(record));
    let symbols = line.replace(delimiter, ".").without("\"");
    (is_about(found.len(), expected) && (is_record || width(&symbols) <= 3))
        || is_as_long
        || legend::is_row(&symbols)
}

/// A line that is drawn between rows: `|---|---|`, `+-+-+` or `├─┼─┤`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | ':' | '+' | '\u{2500}'..='\u{257F}');
    line.count(is_stroke) > 1
        && !line.contains("| - |")
        && cells(line, '|').iter().all(|cell| !cell.is_empty() && cell.is_all(is_stroke))
}

/// Whether the first line of a plain board is its size, or the labels of its columns.
pub(super) fn has_heading(lines: &[Line]) -> bool {
    let [first, second, ..] = lines else { return false };
    is_size(&cells(first.whole, ' '), lines.len() - 1, width(second.row))
        || are_labels(&first.row.split_inclusive(|_| true).collect::<Vec<_>>())
}

pub(super) fn run(text: &str, lines: &[Line], delimiter: char) -> Option<Run> {
    // In `R.D` over `.,G`, the comma is a typo.
    if 2 * lines.iter().filter(|line| line.row.has(delimiter)).count() <= lines.len() {
        return None;
    }
    let lines = lines.iter().filter(|line| !line.is_empty_heading);
    let records: Vec<_> = lines.map(|line| cells(line.row, delimiter)).collect();
    let dots = records.iter().flatten().filter(|&&cell| cell == ".").count();
    let (has_dots, has_empty_cells) =
        (dots > 0, records.iter().flatten().any(|cell| cell.is_empty()));
    let records = without_headings(if has_dots { without_padding(&records)? } else { &records });

    let column =
        |column: usize| records.iter().map(move |record| *record.get(column).unwrap_or(&""));
    let mut margin = usize::from(are_labels(&column(0).collect::<Vec<_>>()));
    while has_dots && margin < records[0].len() && column(margin).all(str::is_empty) {
        margin += 1;
    }
    let mut run = Run::new(Layout::Table(delimiter), Vec::new());
    // One dot may be a typo in an empty floor.
    if dots == 1 && has_empty_cells {
        run.refuse(ErrorKind::BlankFloor, 0);
    }
    for (row, whole) in records.iter().enumerate() {
        let mut record = whole.get(margin..).unwrap_or_default();
        while let (true, [rest @ .., ""]) = (has_dots, record) {
            record = rest;
        }
        if let Some(column) = record.iter().position(|cell| width(cell) > 1) {
            run.error.get_or_insert(ErrorKind::CrowdedCell.at(row, column));
        }
        run.has_empty_floor |= !has_dots && record.contains(&"");
        let empty = if has_dots { ' ' } else { '.' };
        let cells = record.iter().map(|cell| cell.chars().next().unwrap_or(empty)).collect();
        let [first, last] =
            [record.first(), record.last()].map(|cell| span_of(text, cell.unwrap_or(&whole[0])));
        run.rows.push(Row { span: first.start..last.end, cells });
    }
    Some(run)
}

fn is_empty(record: &Record) -> bool {
    record.iter().all(|cell| cell.is_empty())
}

/// Where the floor is dots, empty rows part the board from the rest of a sheet.
fn without_padding<'a>(records: &'a [Record<'a>]) -> Option<&'a [Record<'a>]> {
    let has_symbols =
        |record: &Record| record.iter().any(|cell| legend::is_row(cell) && cell.len() == 1);
    let (first, last) =
        (records.iter().position(has_symbols)?, records.iter().rposition(has_symbols)?);
    let start = records[..first].iter().rposition(is_empty).map_or(0, |row| row + 1);
    let end = records[last..].iter().position(is_empty).map_or(records.len(), |row| last + row);
    Some(&records[start..end])
}

/// Without a title of several words, and then without the size or the labels of the columns.
fn without_headings<'a>(mut records: &'a [Record<'a>]) -> &'a [Record<'a>] {
    let is_title =
        |cell: &&str| cell.has(" ") && cell.count(is_letter) > 2 && !legend::is_row(cell);
    // An empty row under a title may be floor, or only spacing.
    if let [first, second, ..] = records
        && first.iter().any(is_title)
        && first.iter().all(|cell| cell.is_empty() || is_title(cell))
        && !is_empty(second)
    {
        records = &records[1..];
    }
    if let [first, second, ..] = records {
        let labels: Vec<_> = first.iter().copied().filter(|cell| !cell.is_empty()).collect();
        let labels_all = labels.len() + 1 >= second.len() && are_labels(&labels);
        if labels_all || is_size(&labels, records.len() - 1, second.len()) {
            records = &records[1..];
        }
    }
    records
}

/// Whether the cells count from the start: `0 1 2`, `Row 1, Row 2` or `A B C`.
fn are_labels(cells: &[&str]) -> bool {
    let number = |cell: &str| cell[cell.without_end(DIGITS).len()..].number();
    // A narrow column shows only the last digit.
    let counts_from = |first: usize| {
        (first..)
            .zip(cells)
            .all(|(place, cell)| number(cell).is_some_and(|it| it == place || it == place % 10))
    };
    let is_alphabet = ('A'..='Z').cycle().zip(cells).all(|(letter, cell)| cell.ends(letter));
    // Two cells of an ice puzzle with one typo are as likely.
    cells.len() > 1 && cells != ["0", "1"] && (counts_from(0) || counts_from(1) || is_alphabet)
}

fn is_size(cells: &[&str], height: usize, width: usize) -> bool {
    let numbers: Vec<_> = cells.iter().map(|cell| cell.number()).collect();
    numbers == [Some(height), Some(width)] || numbers == [Some(width), Some(height)]
}
