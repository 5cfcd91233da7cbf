//! Finds the boards in any text, knowing no programming language.
//!
//! 1. [`tidy`] undoes what blogs, HTML and string escapes do to text.
//! 2. [`rows`] finds whatever looks like a row, mistyped ones included.
//! 3. [`groups`] joins rows into boards, by what lies between them.
//! 4. [`reading`] reads each strictly, and tells boards from scraps of code.
//! 5. [`fields`] adds the walls, helpers and rules of a board written as an object.
//!
//! The steps lean towards keeping a doubtful row. The strict reader then names its fault, where
//! dropping it would have left a smaller board that looks right.

mod fields;
mod gap;
mod groups;
mod reading;
mod rows;
mod tidy;
mod words;

use super::decode;
use crate::board::Board;
use crate::error::{Error, Fault};

pub(crate) const MAX_TEXT_BYTES: usize = 8 << 20;

/// Reads every board in `text`, in order: rows, source literals, tables, saved files and links.
/// One faulty board fails the whole text, as does text over 8 MB.
///
/// ```
/// let boards = ricochet_playground::parse(r#"print(solution(["R.D", "..G"]))  # 2"#)?;
/// assert_eq!(boards[0].rows(), ["R.D", "..G"]);
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Vec<Board>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TextTooLarge.into());
    }
    let text = tidy::tidy(text);
    if text.trim().is_empty() {
        return Err(Fault::EmptyText.into());
    }

    let objects = fields::Objects::find(&text)?;
    let mut links = links(&text).peekable();
    let (mut found, mut doubt, mut linked_cells) = (Vec::new(), None, 0);
    for group in groups::groups(&text, &rows::rows(&text)).into_iter().map(Some).chain([None]) {
        let start = group.as_ref().map_or(text.len(), |group| group.start);
        while let Some((_, code)) = links.next_if(|&(at, _)| at < start) {
            let board = decode(code);
            // A short link can hold a huge empty board.
            linked_cells += board.as_ref().map_or(0, |board| board.size().area());
            if linked_cells > MAX_TEXT_BYTES {
                return Err(Fault::TextTooLarge.into());
            }
            found.push(board);
        }
        match group {
            Some(group) if group.is_meant => {
                found.push(group.board.and_then(|board| objects.complete(board, start)))
            }
            Some(group) => doubt = doubt.or(group.board.err()),
            None => {}
        }
    }

    if found.is_empty() {
        return Err(doubt.unwrap_or(Fault::NoBoard.into()));
    }
    let several = found.len() > 1;
    let numbered = |(index, board): (usize, Result<Board, Error>)| {
        board.map_err(|mut error| {
            error.board = several.then_some(index);
            error
        })
    };
    found.into_iter().enumerate().map(numbered).collect()
}

/// The place and code of each of the page's links.
fn links(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('#').filter_map(|(at, _)| {
        let rest = ["#board=", "#play="].iter().find_map(|key| text[at..].strip_prefix(key))?;
        let is_in_code = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        // Codes begin with A, which tells them from Python that is commented out.
        rest.split(|c| !is_in_code(c))
            .next()
            .filter(|code| code.starts_with('A'))
            .map(|code| (at, code))
    })
}
