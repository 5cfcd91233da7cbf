//! Finds the boards in a text.
//!
//! Exact readers go first. Each knows one form by its grammar, and takes that part of the text
//! away, as a board or as an error. Only what they leave is searched for [`rows`], which is a guess.

use super::found::{Found, Keep, Notation, blank};
use super::scan::{BLANK, Scan};
use super::tidy::tidy;
use super::{drifting_droids, kattis, leetcode, object, pasted_link, rows, saved_file};
use crate::board::Board;
use crate::error::{Error, ErrorKind};
use crate::limits::{MAX_BOARDS, MAX_FILE_BYTES, MAX_ROWS, MAX_TEXT_BYTES};

/// In all the boards together. It is for links, since a short one can hold a huge empty board.
const MAX_CELLS: usize = MAX_TEXT_BYTES;

type Reader = fn(&str, Keep) -> Result<(), Error>;

const EXACT_READERS: [Reader; 5] =
    [object::find, pasted_link::find, games, kattis::find, leetcode::find];

fn games(text: &str, keep: Keep) -> Result<(), Error> {
    for (span, board) in drifting_droids::find(text) {
        keep(Found::new(span, board, Notation::DriftingDroids))?;
    }
    Ok(())
}

/// Reads every board in `text`, in order: rows, source literals, tables, saved files, links, and
/// the notations of some other judges, with the rules that those imply.
///
/// One faulty board fails the whole text. So does text over 8 MB (40 MB for a saved file), or with
/// more than 10,000 boards.
///
/// ```
/// use ricochet_playground::parse;
///
/// let boards = parse(r#"print(solution(["R.D", "..G"]))  # 2"#)?;
/// assert_eq!(boards[0].rows(), ["R.D", "..G"]);
/// assert!(parse("S.0\n..F")?[0].rules().goal_stops);
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Vec<Board>, Error> {
    read(text)?.into_iter().map(|found| found.board?.into_board()).collect()
}

/// [`parse`], with how each board was written. Every one that it gives is sound.
pub(crate) fn read(text: &str) -> Result<Vec<Found>, Error> {
    let most = if saved_file::begins(text) { MAX_FILE_BYTES } else { MAX_TEXT_BYTES };
    if text.len() > most {
        return Err(ErrorKind::TextTooLarge.into());
    }
    if has_far_too_many_robots(text) {
        return Err(ErrorKind::TooManyBoards.into());
    }
    // UTF-16 that was taken for UTF-8 has a zero after every symbol.
    if text.has("\0") {
        return Err(ErrorKind::WrongEncoding.into());
    }

    // Objects are tried before the text is tidied, which would spoil the escapes in their strings.
    let (mut findings, mut done) = (Findings::default(), 0);
    object::find_well_formed(text, &mut |found| {
        // The boards of a set share its span.
        findings.read_untidy(&text[done.min(found.span.start)..found.span.start])?;
        done = found.span.end;
        findings.insert(findings.boards.len(), found)
    })?;
    findings.read_untidy(&text[done..])?;

    // Bytes that were not text are the likeliest cause of any fault. In a comment they do no harm.
    let is_garbled = text.has(char::REPLACEMENT_CHARACTER);
    findings
        .finish()
        .map_err(|error| if is_garbled { ErrorKind::WrongEncoding.into() } else { error })
}

/// A quick count of each R that stands among cells, to refuse such a text before reading any of it.
/// Nearer to the limit, the boards themselves are counted.
fn has_far_too_many_robots(text: &str) -> bool {
    let is_cell = |byte: u8| b".DG#".contains(&byte);
    let may_border = |byte: u8| is_cell(byte) || !byte.is_ascii_alphanumeric();
    let is_robot = |bytes: &&[u8]| match **bytes {
        [before, b'R', after] => {
            (is_cell(before) || is_cell(after)) && may_border(before) && may_border(after)
        }
        _ => false,
    };
    text.as_bytes().windows(3).filter(is_robot).count() > 2 * MAX_BOARDS
}

#[derive(Default)]
struct Findings {
    boards: Vec<Found>,
    cell_count: usize,
    /// Why the first scrap is no board. It is the best answer if nothing else turns up.
    doubt: Option<Error>,
    /// Whether walls, helpers or rules were seen that no board took.
    has_stray_parts: bool,
    has_text: bool,
}

impl Findings {
    fn read_untidy(&mut self, text: &str) -> Result<(), Error> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ErrorKind::TextTooLarge.into());
        }
        let mut left = tidy(text);
        if left.without_ends(BLANK).is_empty() {
            return Ok(());
        }
        self.has_text = true;
        if left.bytes().filter(|&byte| byte == b'\n').count() > MAX_ROWS {
            return Err(ErrorKind::TooManyBoards.into());
        }

        let first = self.boards.len();
        for reader in EXACT_READERS {
            let mut spans = Vec::new();
            reader(&left, &mut |found| {
                spans.push(found.span.clone());
                self.insert(first, found)
            })?;
            left = blank(&left, &spans);
        }
        self.has_stray_parts |= object::has_stray_parts(&left);
        let doubt = rows::find(&left, &mut |found| self.insert(first, found))?;
        self.doubt = self.doubt.take().or(doubt);
        Ok(())
    }

    /// Puts a board in its place among those from `first` on, which came from the same text. Stops
    /// the reading as soon as it passes a limit.
    fn insert(&mut self, first: usize, found: Found) -> Result<(), Error> {
        self.cell_count += found.board.as_ref().map_or(0, |it| it.board().size().area());
        let earlier = self.boards[first..].partition_point(|b| b.span.start <= found.span.start);
        self.boards.insert(first + earlier, found);
        match (self.boards.len() > MAX_BOARDS, self.cell_count > MAX_CELLS) {
            (true, _) => Err(ErrorKind::TooManyBoards.into()),
            (_, true) => Err(ErrorKind::TextTooLarge.into()),
            _ => Ok(()),
        }
    }

    fn finish(self) -> Result<Vec<Found>, Error> {
        if self.boards.is_empty() {
            let fault = if self.has_text { ErrorKind::NoBoard } else { ErrorKind::EmptyText };
            return Err(self.doubt.unwrap_or(fault.into()));
        }
        for (index, found) in self.boards.iter().enumerate() {
            if let Err(error) = &found.board {
                let mut error = error.clone();
                error.board = (self.boards.len() > 1).then_some(index);
                return Err(error);
            }
        }
        if self.has_stray_parts { Err(object::STRAY_PARTS.into()) } else { Ok(self.boards) }
    }
}
