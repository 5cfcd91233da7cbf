//! What people write above a board and down its side.

use crate::format::marks::PUNCTUATION;
use crate::format::scan::Scan;

/// Whether the line above a board gives its size, or labels its columns.
pub(super) fn is_heading(line: &str, height: usize, width: usize) -> bool {
    let numbers: Vec<_> = line.words(PUNCTUATION).map(str::number).collect();
    numbers == [Some(height), Some(width)]
        || numbers == [Some(width), Some(height)]
        || are_labels(line, width)
}

/// Whether the text counts this far from the start: `0 1 2`, `Row 1, Row 2, Row 3` or `A B C`.
pub(super) fn are_labels(text: &str, count: usize) -> bool {
    let digits = text.without(|c: char| !c.is_ascii_digit());
    let counts_from = |first: usize| {
        let numbers = (first..first + count).map(|number| number.to_string());
        // A narrow column shows only the last digit.
        let last_digits: String = numbers.clone().filter_map(|mut number| number.pop()).collect();
        digits == last_digits || digits == numbers.collect::<String>()
    };
    let is_alphabet =
        text.without(PUNCTUATION).to_ascii_uppercase().chars().eq(('A'..='Z').take(count));
    // `01` is as likely to be two cells of an ice puzzle, with a typo.
    count > 1 && digits != "01" && (counts_from(0) || counts_from(1) || is_alphabet)
}
