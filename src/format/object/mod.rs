//! Finds the boards that are written as objects, in JSON, JavaScript or Python, and hands each to
//! [`saved_file`] as JSON.

mod respell;
mod tokens;

use std::ops::Range;

use super::found::{Found, Keep, Notation, span_of};
use super::keys;
use super::saved_file::{self, FORMAT, SET_FORMAT};
use super::scan::{BLANK, DIGITS, Scan};
use crate::error::{Error, ErrorKind};
use respell::as_json;
use tokens::{QUOTES, next_token, unquoted, upcoming};

const DAMAGED: ErrorKind =
    ErrorKind::InvalidArgument { name: "the board object", expected: "whole and well formed" };
pub(super) const STRAY_PARTS: ErrorKind = ErrorKind::InvalidArgument {
    name: "walls, helpers and rules",
    expected: "in one well-formed object with the rows",
};

/// Every object that has `rows` of strings, or the `format` of a saved file or a set.
pub(super) fn find(text: &str, keep: Keep) -> Result<(), Error> {
    find_or(text, keep, |span| {
        vec![Found::new(span, Err::<crate::Board, _>(DAMAGED.into()), Notation::Own)]
    })
}

/// The same, without those that are not well formed. They may be once the text is tidied.
pub(super) fn find_well_formed(text: &str, keep: Keep) -> Result<(), Error> {
    find_or(text, keep, |_| Vec::new())
}

fn find_or(text: &str, keep: Keep, damaged: fn(Range<usize>) -> Vec<Found>) -> Result<(), Error> {
    // Most text has no such object, and a large list in braces would be cut into tokens for nothing.
    let mut rest = if text.contains("rows") || text.contains(FORMAT) { text } else { "" };
    while let Some(span) = next_span(text, &mut rest) {
        read(text, &span).unwrap_or_else(|| damaged(span)).into_iter().try_for_each(&mut *keep)?;
    }
    Ok(())
}

/// Whether the text has something like `walls: [[0, 1, "down"]]`, `f(b, walls=[(0, 1, "down")])` or
/// `mustTurn: true`. If that is left over, a board has been read without it.
pub(super) fn has_stray_parts(text: &str) -> bool {
    text.pieces(":=").any(|piece| {
        let (key_end, after) = (piece.without_end("\" "), &text[span_of(text, piece).end..]);
        let key = key_end.since(|c: char| !c.is_ascii_alphabetic() && c != '_');
        let is_argument = key_end[..key_end.len() - key.len()].without_end(BLANK).ends(",");
        let value = after.get(1..).unwrap_or_default().without_start(" \t\n-");
        let names: &[_] = match value {
            _ if after.begins("=") && !is_argument => &[],
            _ if value.begins("tT") => &keys::RULES,
            _ if value.begins("[") && value.without_start(" \t\n[(").begins(DIGITS) => &keys::LISTS,
            _ => &[],
        };
        names.iter().any(|name| keys::resembles(key, name))
    })
}

fn read(text: &str, span: &Range<usize>) -> Option<Vec<Found>> {
    let source = &text[span.clone()];
    // In a saved file, `#` is a typo, and must not make a comment of the walls.
    let may_be_code = !(saved_file::begins(source) && source.has("#"));
    let respelled = || saved_file::read(&may_be_code.then(|| as_json(source))??, span);
    saved_file::read(source, span).or_else(respelled)
}

/// Where the next object is. One that is never closed runs to the end of the text.
fn next_span(text: &str, rest: &mut &str) -> Option<Range<usize>> {
    // Each brace that is still open, and whether it has shown itself to be a board's.
    let mut open: Vec<(usize, bool)> = Vec::new();
    loop {
        if open.is_empty() {
            *rest = &rest[rest.place("{")?..];
        }
        let Some(token) = next_token(rest) else {
            return open.iter().find(|brace| brace.1).map(|brace| brace.0..text.len());
        };
        let span = span_of(text, token);
        match token {
            // The braces of a block of code are passed over: `# {rows: …}` is no comment there.
            "{" if open.is_empty() && !matches!(upcoming(rest)[1], ":" | ",") => {}
            "{" => open.push((span.start, false)),
            "}" => {
                let (start, is_board) = open.pop()?;
                // The boards in a set are read with it.
                if is_board && !open.last().is_some_and(|set| set.1) {
                    return Some(start..span.end);
                }
            }
            _ if marks_board(token, rest) => open.last_mut()?.1 = true,
            _ => {}
        }
    }
}

/// `rows: ["…"` or `format: "ricochet-playground"`, but not `rows: 5`.
fn marks_board(key: &str, rest: &str) -> bool {
    match unquoted(key) {
        "rows" => matches!(upcoming(rest), [":", "[" | "(", row] if row.begins(QUOTES)),
        "format" => {
            matches!(upcoming(rest), [":", name, _] if matches!(unquoted(name), FORMAT | SET_FORMAT))
        }
        _ => false,
    }
}
