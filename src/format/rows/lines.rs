//! Rows that each have a line, less its margin and its note.

use super::IsRow;
use super::item::{Item, group, width, with_line_ends};
use super::labels::is_heading;
use super::margins::{AFTER_MARGIN, among_words, bare_line, share_margin};
use super::run::{Layout, Run};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::marks::{has_word, is_comment, last_number, without_comment_marks};
use crate::format::scan::{BLANK, Scan};

pub(super) fn runs(text: &str, is_row: IsRow) -> Vec<Run> {
    let lines: Vec<_> = text.pieces("\n").map(bare_line).filter(|line| !line.is_empty()).collect();
    let item = |(place, &line): (usize, &&str)| {
        let neighbours = [place.wrapping_sub(1), place + 1].map(|other| lines.get(other));
        let has_margin = neighbours.into_iter().flatten().any(|other| share_margin(line, other));
        let row = if has_margin { line.since(AFTER_MARGIN) } else { among_words(line, is_row) };
        // Words that end in a colon introduce the board.
        let cells = if row.ends(":") && has_word(row) { "" } else { row };
        let span = span_of(text, row);
        let margin = text[..span.start].since("\n");
        let (is_commented, number) = (is_comment(margin), last_number(margin));
        Item { is_commented, number, ..Item::new(span, cells.into()) }
    };
    let mut items = with_line_ends(text, lines.iter().enumerate().map(item), &is_row);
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

fn margin<'a>(text: &'a str, row: &Item) -> &'a str {
    text[..row.span.start].since("\n\"")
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
