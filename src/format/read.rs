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
    read(text)?.boards.into_iter().map(|found| found.board?.into_board()).collect()
}

/// What a text holds.
#[derive(Default)]
pub(crate) struct Reading {
    /// The text with its markup and typography undone. The boards' spans are in this.
    text: String,
    pub boards: Vec<Found>,
    cell_count: usize,
    /// Why the first slight run is no board. It is the best answer if nothing else turns up.
    doubt: Option<Error>,
    /// Whether walls, helpers or rules were seen that no board took.
    has_stray_parts: bool,
}

/// [`parse`], with where and how each board was written. Every one that it gives is sound.
pub(crate) fn read(text: &str) -> Result<Reading, Error> {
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
    let (mut reading, mut done) = (Reading::default(), 0);
    object::find_well_formed(text, &mut |found| {
        let span = found.span.clone();
        // The boards of a set share its span.
        if span.start >= done {
            reading.add_untidy(&text[done..span.start])?;
            reading.text.push_str(&text[span.clone()]);
            done = span.end;
        }
        let end = reading.text.len();
        reading.insert(Found { span: end - span.len()..end, ..found })
    })?;
    reading.add_untidy(&text[done..])?;

    // Bytes that were not text are the likeliest cause of any fault. In a comment they do no harm.
    let is_garbled = text.has(char::REPLACEMENT_CHARACTER);
    reading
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

/// Counts lines, and rows that share a line.
pub(super) fn has_too_many_rows(text: &str) -> bool {
    let is_cell = |byte: &u8| matches!(byte, b'.' | b'D');
    let starts_row = |bytes: &&[u8]| !is_cell(&bytes[0]) && bytes[1..].iter().all(is_cell);
    text.count("\n") > MAX_ROWS || text.as_bytes().windows(3).filter(starts_row).count() > MAX_ROWS
}

impl Reading {
    fn add_untidy(&mut self, text: &str) -> Result<(), Error> {
        let tidied = (text.len() <= MAX_TEXT_BYTES).then(|| tidy(text));
        let mut left =
            tidied.filter(|it| it.len() <= MAX_TEXT_BYTES).ok_or(ErrorKind::TextTooLarge)?;
        if has_too_many_rows(&left) {
            return Err(ErrorKind::TooManyBoards.into());
        }

        let offset = self.text.len();
        self.text.push_str(&left);
        for reader in EXACT_READERS {
            let mut spans = Vec::new();
            reader(&left, &mut |found| {
                spans.push(found.span.clone());
                self.insert(found.shifted(offset))
            })?;
            left = blank(&left, &spans);
        }
        self.has_stray_parts |= object::has_stray_parts(&left);
        let doubt = rows::find(&left, &mut |found| self.insert(found.shifted(offset)))?;
        self.doubt = self.doubt.take().or(doubt);
        Ok(())
    }

    /// Puts a board in its place. Stops the reading as soon as it passes a limit.
    fn insert(&mut self, found: Found) -> Result<(), Error> {
        self.cell_count += found.board.as_ref().map_or(0, |content| content.board().size().area());
        let place = self.boards.partition_point(|other| other.span.start <= found.span.start);
        self.boards.insert(place, found);
        match (self.boards.len() > MAX_BOARDS, self.cell_count > MAX_CELLS) {
            (true, _) => Err(ErrorKind::TooManyBoards.into()),
            (_, true) => Err(ErrorKind::TextTooLarge.into()),
            _ => Ok(()),
        }
    }

    fn finish(self) -> Result<Self, Error> {
        if self.boards.is_empty() {
            let kind =
                if self.text.is_all(BLANK) { ErrorKind::EmptyText } else { ErrorKind::NoBoard };
            return Err(self.doubt.unwrap_or(kind.into()));
        }
        for (index, found) in self.boards.iter().enumerate() {
            if let Err(error) = &found.board {
                let error = error.clone();
                return Err(if self.boards.len() > 1 { error.in_board(index) } else { error });
            }
        }
        if self.has_stray_parts { Err(object::STRAY_PARTS.into()) } else { Ok(self) }
    }

    /// The text in parts that are in turn left out and taken, beginning with one that is left out.
    pub fn parts(&self) -> Vec<&str> {
        let (mut parts, mut done) = (Vec::new(), 0);
        for found in &self.boards {
            let whole = [found.span.clone()];
            for span in if found.rows.is_empty() { &whole[..] } else { &found.rows } {
                if span.start >= done {
                    parts.extend([&self.text[done..span.start], &self.text[span.clone()]]);
                    done = span.end;
                }
            }
        }
        parts.push(&self.text[done..]);
        parts
    }

    /// Whether the text held nothing but its boards, each cell written out, so that it needs no checking.
    pub fn is_clean(&self) -> bool {
        let is_punctuation = |part: &&str| part.is_all(" \t\n,;|\"()[]{}");
        self.parts().iter().step_by(2).all(is_punctuation)
            && self.boards.iter().all(|found| !found.has_empty_floor)
    }
}
