//! What may share a line with a row.

use super::IsRow;
use super::item::width;
use crate::format::legend;
use crate::format::marks::{between_bars, has_word, without_comment_marks};
use crate::format::scan::{BLANK, DIGITS, Scan};

/// What a margin may end in.
pub(super) const AFTER_MARGIN: &str = " \t|,";

/// The line less its comment marks, its note, the bars around it and a final comma.
pub(super) fn bare_line(line: &str) -> &str {
    let line = between_bars(inside_quotes(without_note(without_comment_marks(line))));
    line.strip_suffix(',').unwrap_or(line)
}

/// Whether the same text, but for its numbers, stands before a row in both: `1. R.D` and `2. ..G`.
pub(super) fn share_margin(first: &str, second: &str) -> bool {
    let rows = [first, second].map(|line| line.since(AFTER_MARGIN));
    let margins = [&first[..first.len() - rows[0].len()], &second[..second.len() - rows[1].len()]];
    !margins.contains(&"")
        && rows.into_iter().any(|row| row.len() > 1 && legend::is_row(row))
        && !margins.into_iter().all(legend::is_row)
        && margins[0].without(DIGITS).without(BLANK) == margins[1].without(DIGITS).without(BLANK)
}

/// `R.D` from `Kim: R.D` or `R.D why?`: the one word that looks like a row. Beside words, dots alone
/// are more likely to be an ellipsis.
pub(super) fn among_words(line: &str, is_row: IsRow) -> &str {
    let mut rows =
        line.words(BLANK).filter(|word| width(word) > 2 && word.has(".") && is_row(word));
    match (rows.next(), rows.next()) {
        (Some(row), None) if has_word(line) && !row.is_all(".") => row,
        _ => line,
    }
}

/// `R.D` from `R.D // the robot`, `R.D # the robot` or `R.D <- the robot`.
pub(super) fn without_note(line: &str) -> &str {
    let line = line.without_end(" ").strip_suffix("*/").unwrap_or(line);
    let is_note = |&start: &usize| has_word(&line[start..]) || line[start..].has(DIGITS);
    let starts = [" //", " <", " ←", " # "].into_iter().filter_map(|mark| line.find(mark));
    line[..starts.filter(is_note).min().unwrap_or(line.len())].without_end(BLANK)
}

/// A line with an odd number of quotes opens or closes a long string. It has a row, or is blank.
fn inside_quotes(line: &str) -> &str {
    if line.count("\"").is_multiple_of(2) {
        return line;
    }
    let ends = [line.until("\""), line.since("\"")].map(str::trim);
    ends.into_iter().find(|end| !end.is_empty() && end.is_all(".DRGdrg#0SF")).unwrap_or(&line[..0])
}
