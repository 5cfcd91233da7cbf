//! A set of puzzles, in a link and in a file. `docs/making-boards.md` gives the layouts.

use base64ct::{Base64UrlUnpadded, Encoding};

use super::link::{self, CHECKSUM};
use super::saved_file::{File, must_be};
use super::scan::Scan;
use crate::error::{Error, ErrorKind};
use crate::limits::MAX_BOARDS;

/// Version 2 added notes. A set without any is still written as version 1.
const NEWEST_VERSION: usize = 2;
/// Not a character of Base64, and one that chat programs keep inside a link.
const SEPARATOR: &str = ".";

/// Puzzles to play in order.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct SentSet {
    pub name: String,
    /// The link code of each board.
    pub codes: Vec<String>,
    /// One for each board, and empty where it has none.
    pub notes: Vec<String>,
}

impl SentSet {
    /// Reads what follows `#set=`, but not the boards' codes. Full stops at its end belong to the
    /// sentence around the link.
    pub(crate) fn from_code(code: &str) -> Result<Self, Error> {
        let parts = code.without_end(SEPARATOR).rsplit_once(SEPARATOR);
        let (body, _) =
            parts.filter(|(body, sum)| checksum(body) == *sum).ok_or(ErrorKind::DamagedLink)?;
        let fields: Vec<_> = body.pieces(SEPARATOR).collect();
        let fields_per_puzzle = match fields[0].number() {
            Some(1) => 1,
            Some(2) => 2,
            Some(version) if version > NEWEST_VERSION => return Err(ErrorKind::NewerVersion.into()),
            _ => return Err(ErrorKind::DamagedLink.into()),
        };
        let puzzles = fields.get(2..).unwrap_or_default();
        if puzzles.is_empty() || puzzles.len() % fields_per_puzzle != 0 {
            return Err(ErrorKind::DamagedLink.into());
        }
        let mut set = Self { name: decode(fields[1])?, codes: Vec::new(), notes: Vec::new() };
        for puzzle in puzzles.chunks(fields_per_puzzle) {
            set.codes.push(puzzle[0].into());
            set.notes.push(decode(puzzle.get(1).unwrap_or(&""))?);
        }
        Ok(set)
    }

    pub(crate) fn code(&self) -> String {
        let has_notes = self.notes.iter().any(|note| !note.is_empty());
        let version = if has_notes { "2" } else { "1" };
        let mut fields = vec![version.into(), encode(&self.name)];
        for (code, note) in self.codes.iter().zip(&self.notes) {
            fields.push(code.clone());
            fields.extend(has_notes.then(|| encode(note)));
        }
        fields.push(checksum(&fields.join(SEPARATOR)));
        fields.join(SEPARATOR)
    }

    /// A file opens whole or not at all.
    pub(crate) fn from_file(json: &str) -> Result<Self, Error> {
        let file = File::new(json.trim_start_matches('\u{FEFF}')).ok_or(ErrorKind::DamagedSet)?;
        let mut codes = Vec::new();
        for (index, puzzle) in puzzles_in(&file)?.iter().enumerate() {
            codes.push(link::write(&puzzle.content().map_err(|error| error.in_board(index))?));
        }
        let name = file.get("name").and_then(|name| name.string()).ok_or(ErrorKind::DamagedSet)?;
        let notes = match file.get("notes") {
            Some(notes) => notes.list(|note| note.string().map(String::from)),
            None => Some(vec![String::new(); codes.len()]),
        };
        let notes = notes.filter(|notes| notes.len() == codes.len());
        let notes = notes.ok_or(must_be("notes", "an array with a string for each puzzle"))?;
        Ok(Self { name: name.into(), codes, notes })
    }
}

/// Each puzzle of a set's file is a whole saved file.
pub(super) fn puzzles_in<'a>(file: &File<'a>) -> Result<Vec<File<'a>>, ErrorKind> {
    file.check_version(NEWEST_VERSION)?;
    match file.get("puzzles").and_then(|list| list.list(|puzzle| File::new(puzzle.text()))) {
        Some(puzzles) if puzzles.len() > MAX_BOARDS => Err(ErrorKind::TooManyBoards),
        Some(puzzles) if !puzzles.is_empty() => Ok(puzzles),
        _ => Err(ErrorKind::DamagedSet),
    }
}

fn encode(text: &str) -> String {
    Base64UrlUnpadded::encode_string(text.as_bytes())
}

fn decode(field: &str) -> Result<String, ErrorKind> {
    let bytes = Base64UrlUnpadded::decode_vec(field).ok();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(ErrorKind::DamagedLink)
}

/// Each board has a checksum of its own. This one shows that none was cut off or left out.
fn checksum(body: &str) -> String {
    Base64UrlUnpadded::encode_string(&CHECKSUM.checksum(body.as_bytes()).to_le_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(name: &str, notes: [&str; 2]) -> SentSet {
        let codes = ["AQUHAAoGAAgBNEQAAQFXZkOX", "AQECAAEAAQEB"].map(String::from).into();
        SentSet { name: name.into(), codes, notes: notes.map(String::from).into() }
    }

    #[test]
    fn a_set_is_read_back_whatever_its_name_and_notes() {
        for text in ["", "Week 1. <b>ice</b> & #2", "미끄럼 연습 🧊"] {
            let code = set(text, [text, ""]).code();
            assert_eq!(code.starts_with('1'), text.is_empty());
            assert_eq!(SentSet::from_code(&code), Ok(set(text, [text, ""])));
            assert_eq!(SentSet::from_code(&format!("{code}...")), Ok(set(text, [text, ""])));
        }
    }

    #[test]
    fn every_cut_and_every_changed_character_is_an_error() {
        let code = set("Ice", ["", "Left"]).code();
        for at in 0..code.len() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            let changed = (' '..='~').map(|other| format!("{before}{other}{after}"));
            let cut = [before.into(), format!("{before}{after}")];
            for damaged in changed.chain(cut).filter(|other| *other != code) {
                let error = SentSet::from_code(&damaged).unwrap_err();
                assert_eq!(error.code(), "damaged-link", "{damaged}");
            }
        }
    }

    #[test]
    fn a_sound_checksum_does_not_excuse_the_contents() {
        let error = |body| SentSet::from_code(&format!("{body}.{}", checksum(body))).unwrap_err();
        assert_eq!(error("3.anything").code(), "newer-version");
        assert_eq!(error("1.SWNl").code(), "damaged-link", "there is no board");
        assert_eq!(error("2.SWNl.AQECAAEAAQEB").code(), "damaged-link", "there is no note");
        assert_eq!(error("1._w.AQECAAEAAQEB").code(), "damaged-link", "the name is not UTF-8");
    }
}
