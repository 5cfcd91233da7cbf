//! Rows that each have a line, less its margin and its note.

use super::IsRow;
use super::item::{Item, group, width};
use super::labels::is_heading;
use super::run::{Layout, Run};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::marks::{
    between_bars, is_comment, is_letter, last_number, without_comment_marks,
};
use crate::format::scan::{BLANK, DIGITS, Scan};

pub(super) fn runs(text: &str, is_row: IsRow) -> Vec<Run> {
    let items = line_items(text.pieces("\n").map(|line| item(text, line)), &is_row);
    let runs = group(&items).map(|rows| &items[rows]);
    runs.filter(|rows| rows.iter().any(|row| is_row(&row.cells)))
        // `00. F.S` is two words, and no numbered line.
        .filter(|rows| rows.len() > 1 || rows[0].number.is_none())
        .map(|rows| run(text, rows))
        .collect()
}

/// None for a blank line.
fn item(text: &str, line: &str) -> Option<Item> {
    let row = without_number(without_note(without_comment_marks(line)));
    let margin = &line[..span_of(line, row).start];
    let row = between_bars(inside_quotes(row).without_end(","));
    // Words that end in a colon introduce the board.
    let cells = if row.ends(":") && has_word(row) { "" } else { row };
    let (is_commented, number) = (is_comment(margin), last_number(margin));
    let item = Item { is_commented, number, ..Item::new(span_of(text, row), cells.into()) };
    (!row.is_empty()).then_some(item)
}

/// Gives each line its gap: a line end, and one more for each blank line, which is `None`.
pub(super) fn line_items(
    lines: impl Iterator<Item = Option<Item>>,
    is_row: &dyn Fn(&str) -> bool,
) -> Vec<Item> {
    let (mut items, mut gap) = (Vec::new(), String::new());
    for line in lines {
        gap.push('\n');
        if let Some(item) = line {
            items.push(item.after(items.last(), std::mem::take(&mut gap), is_row));
        }
    }
    items
}

fn run(text: &str, lines: &[Item]) -> Run {
    let mut run = Run::new(Layout::Lines, lines);
    let margin = |row: &Item| text[..row.span.start].since("\n\"");
    run.span.start -= margin(&lines[0]).len();
    if let [first, second, ..] = lines
        && is_heading(&text[run.span.start..first.span.end], lines.len() - 1, width(&second.cells))
    {
        run.rows.remove(0);
    }
    // Without a dot, the floor may be blanks. So only the margin that all lines have is one.
    if !run.has(".") {
        let common = run.rows.iter().map(|row| margin(row).len()).min().unwrap_or(0);
        for row in run.rows.iter_mut().filter(|row| row.number.is_none()) {
            row.cells.insert_str(0, margin(row).get(common..).unwrap_or_default());
        }
        // Any line beside a column could be a blank cell of it.
        let is_column = lines.len() > 1 && lines.iter().all(|row| width(&row.cells) == 1);
        let has_other_lines = text.strip_suffix('\n').unwrap_or(text).len() >= 2 * lines.len();
        run.refuse(ErrorKind::BlankFloor, (is_column && has_other_lines).then_some(1));
    }
    run
}

/// Capitals are more likely to be cells.
fn has_word(text: &str) -> bool {
    text.has(|c: char| is_letter(c) && !c.is_ascii_uppercase())
}

/// A line with an odd number of quotes opens or closes a long string. It has a row, or is blank.
fn inside_quotes(line: &str) -> &str {
    if line.count("\"").is_multiple_of(2) {
        return line;
    }
    let ends = [line.until("\""), line.since("\"")].map(str::trim);
    let row = ends.into_iter().find(|end| !end.is_empty() && end.is_all(".DRGdrg#0SF"));
    row.unwrap_or(&line[..0])
}

/// `R.D` from `1. R.D`, `1) R.D` or `row 1: R.D`.
fn without_number(line: &str) -> &str {
    let Some(number) = line.words(BLANK).take(2).find(|word| word.has(DIGITS)) else { return line };
    let (label, rest) = line.split_at(span_of(line, number).end);
    // The `0` in `S.0 ..F` is a rock.
    if rest.is_empty() || (label.has("SF") && !has_word(label)) {
        line
    } else {
        rest.without_start(BLANK)
    }
}

/// `R.D` from `R.D // the robot`, `R.D # the robot` or `R.D <- the robot`.
fn without_note(line: &str) -> &str {
    let line = line.without_end(" ").strip_suffix("*/").unwrap_or(line);
    let starts = [" //", " <", " ←", " # "].into_iter().filter_map(|mark| line.find(mark));
    let note = starts.filter(|&start| has_word(&line[start..])).min();
    line[..note.unwrap_or(line.len())].without_end(BLANK)
}
