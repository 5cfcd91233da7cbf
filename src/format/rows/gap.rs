//! What stands between two strings or lists in code, in a form that can be compared.

use crate::format::marks::{without_comment_marks, without_comments};
use crate::format::scan::{BLANK, DIGITS, Scan};

pub(super) struct Gap {
    /// Without blanks and comments, and with `0` for each number.
    pub code: String,
    pub last_number: Option<usize>,
    pub has_blank_line: bool,
    /// Whether the next item is commented out.
    pub ends_in_comment: bool,
}

impl Gap {
    pub fn new(text: &str, starts_in_comment: bool) -> Self {
        let last_line = text.since("\n");
        let since_close = last_line.rsplit("*/").next().unwrap_or_default();
        let ends_in_comment = since_close.has("#")
            || since_close.contains("//")
            || text.rfind("/*") > text.rfind("*/")
            || (starts_in_comment && since_close.len() == text.len());
        // Code that is commented out is still code to the rows in it.
        let keeps_comment = |line: &str| {
            !starts_in_comment && !ends_in_comment && line.without_start(BLANK).begins("/#")
        };
        let mut lines = text.pieces("\n");
        let mut bare = lines.next().unwrap_or_default().to_owned();
        for line in lines {
            bare.extend([
                "\n",
                if keeps_comment(line) { line } else { without_comment_marks(line) },
            ]);
        }
        let bare = without_comments(&bare);

        let mut code = String::new();
        for symbol in bare.without(BLANK).chars() {
            match symbol {
                '0'..='9' if code.ends_with('0') => {}
                '0'..='9' => code.push('0'),
                _ => code.push(symbol),
            }
        }
        // A long string that goes on in the next line.
        if code == "+" && text.has("\n") {
            code.clear();
        }
        let last_number = bare.without_end(|c: char| !c.is_ascii_digit());
        let last_number = last_number[last_number.without_end(DIGITS).len()..].number();
        let has_blank_line = text.without(" \t").contains("\n\n");
        Self { code, last_number, has_blank_line, ends_in_comment }
    }
}
