//! Rows that are records of one-symbol cells: `R,.,D`, `R . D` or `|R| |D|`.

use super::IsRow;
use super::item::{CROWDED, EMPTY, Item, group, symbol, width, with_line_ends};
use super::labels::{are_labels, is_heading};
use super::margins::without_note;
use super::run::{Layout, Run};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::marks::{between_bars, has_word, is_comment, is_letter, without_comment_marks};
use crate::format::scan::{BLANK, Scan};

pub(super) fn runs(text: &str, delimiter: char, is_row: IsRow) -> Vec<Run> {
    if !text.has(delimiter) {
        return Vec::new();
    }
    let is_row = |cells: &str| is_row(&cells.replace(EMPTY, "."));
    let items = with_line_ends(
        text,
        text.pieces("\n").filter_map(|line| item(text, line, delimiter)),
        &is_row,
    );
    let has_symbols = |record: &Item| is_row(&record.cells) && !record.cells.is_all(EMPTY);
    let is_delimited = |record: &&Item| {
        let line = text[record.span.clone()].without_ends(" ");
        let is_element_of_list = matches!(line.as_bytes(), [b'"', _, b'"', b',']);
        line.has(delimiter) && !is_element_of_list
    };

    let mut runs = Vec::new();
    for records in group(&items).map(|records| &items[records]) {
        // Where the floor is dots, an empty record or a title is as a blank line.
        let has_dots = count_dots(records) > 1;
        for table in
            records.split(|record| has_dots && record.cells.is_all(|c| c == EMPTY || c == CROWDED))
        {
            // In `R.` over `,G`, the comma is a typo.
            let is_table = 2 * table.iter().filter(is_delimited).count() > table.len();
            if is_table && table.iter().any(has_symbols) {
                runs.push(run(text, table, delimiter));
            }
        }
    }
    runs
}

/// None for a blank line. A line that is no record has no cells.
fn item(text: &str, line: &str, delimiter: char) -> Option<Item> {
    // Quotes alone open or close a long string, or a block of code in Markdown.
    if line.is_all(" ") || line.trim() == r#"""""# {
        return None;
    }
    let record = record(line, delimiter);
    let mut cells: String = match delimiter {
        ' ' => without_note(record).words(BLANK).map(symbol).collect(),
        _ => record.pieces(delimiter).map(|cell| symbol(cell.without_ends(" \""))).collect(),
    };
    let margin = &line[..span_of(line, record).start];
    let has_one_side = !margin.has("|") && (line.trim().begins("|") || line.trim().ends("|"));
    // A heading of names has no short cell, and a sentence has few.
    let fewest_short = if delimiter == ' ' { width(&cells).div_ceil(2) } else { 1 };
    if has_one_side || cells.count(|c| c != CROWDED) < fewest_short {
        cells.clear();
    }
    Some(Item { is_commented: is_comment(margin), ..Item::new(span_of(text, line), cells) })
}

fn count_dots(records: &[Item]) -> usize {
    records.iter().map(|record| record.cells.count(".")).sum()
}

/// The line less its margin. A tab, or the `#` of `# . R`, belongs to the first cell.
fn record(line: &str, delimiter: char) -> &str {
    let has_no_margin =
        delimiter == '\t' || (delimiter == ' ' && line.without_start(" ").begins("#-"));
    if has_no_margin { line } else { between_bars(without_comment_marks(line)) }
}

fn run(text: &str, records: &[Item], delimiter: char) -> Run {
    let mut run = Run::new(Layout::Table(delimiter), records);
    let source = |row: &Item| record(&text[row.span.clone()], delimiter);
    // A title of several words. An empty row under it could be floor, or only spacing.
    if let [first, second, ..] = &run.rows[..]
        && let [title] = source(first).words(delimiter).collect::<Vec<_>>()[..]
        && title.words(" ").count() > 1
        && has_word(title)
        && title.is_all(|c| is_letter(c) || " 0123456789".has(c))
        && !second.cells.is_all(EMPTY)
    {
        run.rows.remove(0);
    }
    if let [first, rest @ ..] = &run.rows[..]
        && let Some(columns) = rest.first().map(|second| width(&second.cells))
        && (is_heading(source(first), rest.len(), columns)
            || are_labels(source(first), columns - 1))
    {
        run.rows.remove(0);
    }
    let first_column: String = run.rows.iter().map(|row| source(row).until(delimiter)).collect();
    let labels = usize::from(are_labels(&first_column, run.rows.len()));

    let dots = count_dots(&run.rows);
    let padding = |row: &Item| row.cells.chars().skip(labels).take_while(|&c| c == EMPTY).count();
    let margin = labels + run.rows.iter().map(padding).min().filter(|_| dots > 0).unwrap_or(0);
    run.has_empty_floor = dots == 0 && run.has(" ");
    // One dot may be a typo in an empty floor, and a blank line in one may be a row.
    let is_spaced_out = run.rows[1..].iter().any(|row| row.gap.as_deref() != Some("\n"));
    run.refuse(ErrorKind::BlankFloor, (dots == 1 && run.has(" ")).then_some(0));
    run.refuse(ErrorKind::BlankFloor, (run.has_empty_floor && is_spaced_out).then_some(1));
    for row in &mut run.rows {
        let cells: String = row.cells.chars().skip(margin).collect();
        row.cells =
            if dots > 0 { cells.without_end(EMPTY).into() } else { cells.replace(EMPTY, ".") };
    }
    run.must_stand_alone = run.may_only_name_symbols();
    run
}
