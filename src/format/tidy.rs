//! Undoes typography, markup and escapes, so that later steps see the text that was meant.

use super::html::without_tags;
use super::markdown::without_marks;
use super::scan::Scan;

const AMPERSAND: &str = "&amp;";
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// Afterwards every quote is `"`, every line ends with `\n`, and every blank is a space or a tab.
pub(super) fn tidy(text: &str) -> String {
    let text = without_tags(text);
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let (plain, length) = match first {
            '&' => entity(rest)
                .or(rest.starts_with(AMPERSAND).then_some(('&', AMPERSAND.len())))
                .map(|(symbol, length)| (Some(symbol), length)),
            '\\' => escape(rest),
            '\'' | '’' if is_apostrophe(&tidy, &rest[first.len_utf8()..]) => {
                Some((None, first.len_utf8()))
            }
            // Python's `csv` writes `\r\r\n` on Windows.
            '\r' if rest.starts_with("\r\n") || rest.starts_with("\r\r\n") => Some((None, 1)),
            _ => None,
        }
        .unwrap_or((Some(first), first.len_utf8()));
        rest = &rest[length..];
        plain.inspect(|&symbol| push_plain(&mut tidy, symbol));
    }
    without_marks(&tidy)
}

fn push_plain(text: &mut String, symbol: char) {
    match symbol {
        '…' | '⋯' => text.push_str("..."),
        '‥' => text.push_str(".."),
        '\'' | '`' | '´' | '‘'..='‟' | '′' | '″' | '«' | '»' | '「' | '」' | '＂' | '＇' => {
            text.push('"')
        }
        // Soft hyphens, joiners, marks of direction and style, and the byte-order mark.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => {}
        '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => {}
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
        '\n' | '\t' => text.push(symbol),
        '│' | '┃' | '║' => text.push('|'),
        // Full-width ASCII, which East Asian input methods type.
        '！'..='～' => text.push(char::from((u32::from(symbol) - FULL_WIDTH_OFFSET) as u8)),
        _ if symbol.is_whitespace() => text.push(' '),
        _ => text.push(symbol),
    }
}

/// The one in "it's", which would pair with a real quote.
fn is_apostrophe(before: &str, after: &str) -> bool {
    before.ends(|c: char| c.is_ascii_alphabetic()) && after.begins(|c: char| c.is_ascii_lowercase())
}

/// What a sequence at the start of the text stands for, and its length.
type Replacement = Option<(Option<char>, usize)>;

fn entity(text: &str) -> Option<(char, usize)> {
    // Blogs often escape twice.
    let start = if text.starts_with(AMPERSAND) { AMPERSAND.len() } else { 1 };
    let end =
        start + text[start..].bytes().take("#x10FFFF;".len()).position(|byte| byte == b';')?;
    let symbol = match &text[start..end] {
        "quot" | "apos" | "lsquo" | "rsquo" | "ldquo" | "rdquo" => '"',
        "nbsp" | "ensp" | "emsp" => ' ',
        "hellip" => '…',
        "lt" => '<',
        "gt" => '>',
        name => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) =
                number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    };
    Some((symbol, end + 1))
}

fn escape(text: &str) -> Replacement {
    match text.as_bytes().get(1)? {
        // In `"R.D\n" +`, the line ends anyway.
        b'n' if text[2..].begins("\"'") => Some((None, 2)),
        b'n' => Some((Some('\n'), 2)),
        b't' => Some((Some('\t'), 2)),
        b'r' if text[2..].starts_with("\\n") => Some((None, 2)),
        // Markdown escapes punctuation, and a backslash ends a line in it and in much code.
        next if next.is_ascii_punctuation() || matches!(next, b'\n' | b'\r') => Some((None, 1)),
        _ => None,
    }
}
