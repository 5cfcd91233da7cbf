//! Brackets, comments and letters, as most languages have them.

use super::found::span_of;
use super::scan::{BLANK, Scan};

pub(super) const OPENING: &str = "([{";
pub(super) const CLOSING: &str = ")]}";
pub(super) const BRACKETS: &str = "([{)]}";
/// What stands between cells.
pub(super) const PUNCTUATION: &str = " \t,;|\"";

/// Any character that words are made of, in any script.
pub(super) fn is_letter(c: char) -> bool {
    // Between these ranges lie punctuation and signs. Unicode's own table is too large for the page.
    c.is_ascii_alphabetic() || matches!(c, '\u{C0}'..'\u{2000}' | '\u{3040}'..'\u{E000}')
}

/// Capitals do not count, since they are more likely to be cells.
pub(super) fn has_word(text: &str) -> bool {
    text.has(|c: char| is_letter(c) && !c.is_ascii_uppercase())
}

/// Whether what follows in the line is commented out.
pub(super) fn is_comment(start_of_line: &str) -> bool {
    start_of_line.has("#") || start_of_line.contains("//")
}

pub(super) fn ends_in_comment(code: &str, starts_in_comment: bool) -> bool {
    is_comment(code.since("\n")) || (starts_in_comment && !code.has("\n"))
}

/// `R.D` from `|R.D|`.
pub(super) fn between_bars(line: &str) -> &str {
    let inside = line.without_ends(BLANK).strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    inside.unwrap_or(line)
}

pub(super) fn last_number(text: &str) -> Option<usize> {
    let up_to_number = text.without_end(|c: char| !c.is_ascii_digit());
    up_to_number.since(|c: char| !c.is_ascii_digit()).number()
}

/// What is inside each pair of brackets that holds no other.
pub(super) fn bracketed(text: &str) -> impl Iterator<Item = &str> {
    text.words(BRACKETS).filter(|inside| {
        let span = span_of(text, inside);
        text[..span.start].ends(OPENING) && text[span.end..].begins(CLOSING)
    })
}

/// `R.G` from `// R.G`, `# R.G`, ` * R.G`, `> R.G` or `- R.G`. But for `//`, a mark needs a space
/// after it, since it could be a cell.
pub(super) fn without_comment_marks(line: &str) -> &str {
    let rest = line.without_start(" \t/#*>-+");
    let marks = &line[..line.len() - rest.len()];
    &line[marks.len() - marks.since(" \t/").len()..]
}

/// Code without its comments. Of a line comment that the code ends in, only the mark goes. Half of
/// a block comment leaves a `#`.
pub(super) fn without_comments(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    let after_last_block = source.rfind("*/").map_or(source.len(), |end| source.len() - end);
    while let Some(start) = rest.place("/#") {
        code.push_str(&rest[..start]);
        rest = &rest[start..];
        let end = match rest.as_bytes() {
            [b'/', b'*', ..] if rest.len() > after_last_block => rest.find("*/").map(|end| end + 2),
            [b'/', b'/', ..] | [b'#', ..] => rest.place("\n"),
            _ => {
                code.truncate(code.without_end("*").len());
                code.push('#');
                None
            }
        };
        rest = end.map_or(rest.without_start("/*#"), |end| &rest[end..]);
    }
    code + rest
}
