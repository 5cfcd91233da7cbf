//! Rows that each have a line, less its margin and its note.

use super::IsRow;
use super::item::{Item, group, width};
use super::labels::is_heading;
use super::run::{Layout, Run};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::marks::{
    between_bars, has_word, is_comment, last_number, without_comment_marks,
};
use crate::format::scan::{BLANK, DIGITS, Scan};

pub(super) fn runs(text: &str, is_row: IsRow) -> Vec<Run> {
    let mut items = line_items(text.pieces("\n").map(|line| item(text, line, is_row)), &is_row);
    // The quote that opens a long string begins a new run.
    for item in items.iter_mut().filter(|item| text[..item.span.start].ends("\"")) {
        item.gap = None;
    }
    let is_run = |lines: &&[Item]| match lines {
        // With other text on its line, a single row may be one word of several: `000 S.F`.
        [only] => {
            let after = text[only.span.end..].until("\n\"");
            is_row(&only.cells)
                && without_comment_marks(margin(text, only)).is_empty()
                && after.is_all(BLANK)
        }
        _ => lines.iter().any(|line| is_row(&line.cells)),
    };
    group(&items).map(|lines| &items[lines]).filter(is_run).map(|lines| run(text, lines)).collect()
}

/// None for a blank line.
fn item(text: &str, line: &str, is_row: IsRow) -> Option<Item> {
    let row = between_bars(inside_quotes(without_note(without_margin(line))));
    let row = among_words(row.strip_suffix(',').unwrap_or(row), is_row);
    let margin = &line[..span_of(line, row).start];
    // Words that end in a colon introduce the board.
    let cells = if row.ends(":") && has_word(row) { "" } else { row };
    let (is_commented, number) = (is_comment(margin), last_number(margin));
    let item = Item { is_commented, number, ..Item::new(span_of(text, row), cells.into()) };
    (!row.is_empty()).then_some(item)
}

fn margin<'a>(text: &'a str, row: &Item) -> &'a str {
    text[..row.span.start].since("\n\"")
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
    let margin = |row: &Item| margin(text, row);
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
        // In such a column, a blank line may be floor too. So it must be all of the text.
        let is_column = lines.len() > 1 && lines.iter().all(|row| width(&row.cells) == 1);
        let bytes_in_column = 2 * lines.len() - 1;
        let has_more = text.strip_suffix('\n').unwrap_or(text).len() > bytes_in_column;
        run.refuse(ErrorKind::BlankFloor, (is_column && has_more).then_some(1));
    }
    run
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

/// `R.D` from `Kim: R.D` or `R.D why?`: the one word that looks like a row. Dots alone after or
/// before words are more likely to be an ellipsis.
fn among_words(line: &str, is_row: IsRow) -> &str {
    let mut rows =
        line.words(BLANK).filter(|word| width(word) > 2 && word.has(".") && is_row(word));
    match (rows.next(), rows.next()) {
        (Some(row), None) if has_word(line) && !row.is_all(".") => row,
        _ => line,
    }
}

/// `R.D` from `// R.D`, `1. R.D` or `row 1: R.D`.
pub(super) fn without_margin(line: &str) -> &str {
    let line = without_comment_marks(line);
    let Some(number) = line.words(BLANK).take(2).find(|word| word.has(DIGITS)) else { return line };
    let (label, rest) = line.split_at(span_of(line, number).end);
    // The `0` in `S.0 ..F` is a rock.
    if rest.is_all(BLANK) || (label.has("SF") && !has_word(label)) {
        line
    } else {
        rest.without_start(BLANK)
    }
}

/// `R.D` from `R.D // the robot`, `R.D # the robot` or `R.D <- the robot`.
fn without_note(line: &str) -> &str {
    let line = line.without_end(" ").strip_suffix("*/").unwrap_or(line);
    let is_note = |start: usize| has_word(&line[start..]) || line[start..].has(DIGITS);
    let starts = [" //", " <", " ←", " # "].into_iter().filter_map(|mark| line.find(mark));
    let note = starts.filter(|&start| is_note(start)).min();
    line[..note.unwrap_or(line.len())].without_end(BLANK)
}
