//! Undoes typography, markup and escapes, so that later steps see the text that was meant.

use super::words::is_symbol;

pub(super) fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (plain, length) = match first {
            '<' => tag(rest),
            '&' => entity(rest).map(|(symbol, length)| (Some(symbol), length)),
            '\\' => escape(rest),
            '*' if is_bold_mark(&tidy, rest) => Some((None, 2)),
            '\r' if rest.starts_with("\r\n") => Some((None, 1)),
            _ => None,
        }
        .unwrap_or((Some(first), first.len_utf8()));
        rest = &rest[length..];
        plain.inspect(|&symbol| push_plain(&mut tidy, symbol));
    }
    tidy
}

fn push_plain(text: &mut String, symbol: char) {
    match symbol {
        '…' | '⋯' => text.push_str("..."),
        '‥' => text.push_str(".."),
        '\'' | '`' | '´' | '‘'..='‟' | '′' | '″' | '«' | '»' | '「' | '」' | '＂' | '＇' => {
            text.push('"')
        }
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => {}
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
        '\n' | '\t' => text.push(symbol),
        '│' | '┃' | '║' => text.push('|'),
        // Full-width ASCII, which East Asian input methods type.
        '！'..='～' => text.push(char::from((u32::from(symbol) - 0xFEE0) as u8)),
        _ if symbol.is_whitespace() => text.push(' '),
        _ => text.push(symbol),
    }
}

/// Markdown's `**`, as blogs put it around R and G.
fn is_bold_mark(before: &str, rest: &str) -> bool {
    rest.strip_prefix("**")
        .is_some_and(|after| before.ends_with(is_symbol) || after.starts_with(is_symbol))
}

/// What a sequence at the start of the text stands for, and its length.
type Replacement = Option<(Option<char>, usize)>;

fn tag(text: &str) -> Replacement {
    let end = 1 + text[1..].find(['<', '>', '\n'])?;
    let inside = text[1..end].trim_start_matches('/');
    let name = inside.split([' ', '/']).next()?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|b| b.is_ascii_alphanumeric());
    if !is_name || !text[end..].starts_with('>') {
        return None;
    }
    let after = &text[end + 1..];
    let blanks = after.len() - after.trim_start().len();
    Some(match name.to_ascii_lowercase().as_str() {
        // A table's source may put each cell on a line of its own.
        "td" | "th" => (Some('\t'), end + 1 + blanks),
        "br" => (Some('\n'), end + 1 + blanks),
        "tr" | "p" | "div" | "li" | "pre" | "table" => (Some('\n'), end + 1),
        _ => (None, end + 1),
    })
}

fn entity(text: &str) -> Option<(char, usize)> {
    // Blogs often escape twice.
    let start = if text.starts_with("&amp;") { 5 } else { 1 };
    let end = start + text[start..].bytes().take(9).position(|byte| byte == b';')?;
    let symbol = match &text[start..end] {
        "quot" | "apos" | "lsquo" | "rsquo" | "ldquo" | "rdquo" => '"',
        "nbsp" => ' ',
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
        b'n' => Some((Some('\n'), 2)),
        b't' => Some((Some('\t'), 2)),
        b'r' if text[2..].starts_with("\\n") => Some((None, 2)),
        // Markdown escapes punctuation, and a backslash ends a line in it and in much code.
        next if next.is_ascii_punctuation() || next.is_ascii_whitespace() => Some((None, 1)),
        _ => None,
    }
}
