//! The text between two rows, reduced to how strongly it parts them.

use super::words::is_letter;

/// Longer than this, blanks aside, and a gap is no longer between two rows of one board.
const NEAR: usize = 160;

#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// How many brackets close: 1 between `["a"]` and `["b"]`.
    pub closes: usize,
    /// Whether as many open again, so that both rows are at one level.
    pub is_level: bool,
    pub line_breaks: usize,
    pub has_comma: bool,
    /// Whether words stand before the second row. A remark after the first row does not count,
    /// nor does a line of comment among rows that are not commented.
    pub has_words: bool,
    pub is_near: bool,
}

impl Gap {
    pub fn new(text: &str) -> Self {
        let line_breaks = text.matches('\n').count();
        let (mut depth, mut closes, mut has_comma, mut has_words) = (0_isize, 0, false, false);
        let rows_are_commented =
            line_breaks > 0 && text.rsplit('\n').next().is_some_and(is_comment);
        for (number, line) in text.split('\n').enumerate() {
            let is_remark = number < line_breaks && (number == 0 || !rows_are_commented);
            let code = if is_remark { before_comment(line) } else { line };
            // The bracket in a list's "2)" closes nothing.
            let numbered =
                code.trim_start().strip_prefix(|c: char| c.is_ascii_digit()).filter(|_| number > 0);
            let listed = numbered.and_then(|rest| {
                rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(") ")
            });
            for c in listed.unwrap_or(code).chars() {
                match c {
                    '(' | '[' | '{' => depth += 1,
                    ')' | ']' | '}' => depth -= 1,
                    _ => {}
                }
                closes = closes.max(-depth);
            }
            has_comma |= code.contains(',');
            has_words |= (number > 0 || line_breaks == 0) && code.contains(is_letter);
        }
        // A lone bracket that touches a row is a typo in it, not structure.
        let is_bracket = |c| "()[]{}".contains(c);
        if text.matches(is_bracket).count() == 1
            && (text.starts_with(is_bracket) || text.ends_with(is_bracket))
        {
            (depth, closes) = (0, 0);
        }
        let is_near = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count() <= NEAR;
        Self {
            closes: closes as usize,
            is_level: depth == 0,
            line_breaks,
            has_comma,
            has_words,
            is_near,
        }
    }

    /// The next line, or the next item of a list: certainly the same board.
    pub fn is_tight(self) -> bool {
        self.closes == 0 && self.is_level && !self.has_words && self.line_breaks <= 1
    }

    /// Orders the kinds of gap. Within a board, none outranks those that hold it together.
    pub fn rank(self) -> usize {
        2 * self.closes + usize::from(self.has_words)
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//") || line.starts_with('#')
}

fn before_comment(line: &str) -> &str {
    line.split('#').next().and_then(|code| code.split("//").next()).unwrap_or(line)
}
