//! The code that carries a set of puzzles in a link. `docs/making-boards.md` gives the layout.

use base64ct::{Base64UrlUnpadded, Encoding};

use super::link::CHECKSUM;
use super::scan::Scan;
use crate::error::{Error, ErrorKind};

const VERSION: usize = 1;
/// Not a character of Base64, and one that chat programs keep inside a link.
const SEPARATOR: &str = ".";

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Set<'a> {
    pub name: String,
    /// The link code of each board, not yet read.
    pub codes: Vec<&'a str>,
}

impl<'a> Set<'a> {
    /// Reads what follows `#set=`. Full stops at its end belong to the sentence around the link.
    pub fn read(code: &'a str) -> Result<Self, Error> {
        let parts = code.without_end(SEPARATOR).rsplit_once(SEPARATOR);
        let (body, _) =
            parts.filter(|(body, sum)| checksum(body) == *sum).ok_or(ErrorKind::DamagedLink)?;
        let mut fields = body.pieces(SEPARATOR);
        match fields.next().and_then(Scan::number) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(ErrorKind::NewerVersion.into()),
            _ => return Err(ErrorKind::DamagedLink.into()),
        }
        let name = fields.next().and_then(|name| Base64UrlUnpadded::decode_vec(name).ok());
        let name = name.and_then(|name| String::from_utf8(name).ok());
        let codes: Vec<_> = fields.collect();
        let set = name.filter(|_| !codes.is_empty()).map(|name| Self { name, codes });
        Ok(set.ok_or(ErrorKind::DamagedLink)?)
    }

    pub fn code(&self) -> String {
        let mut body = format!(
            "{VERSION}{SEPARATOR}{}",
            Base64UrlUnpadded::encode_string(self.name.as_bytes())
        );
        for code in &self.codes {
            body.push_str(SEPARATOR);
            body.push_str(code);
        }
        format!("{body}{SEPARATOR}{}", checksum(&body))
    }
}

/// Each board has a checksum of its own. This one shows that none was cut off or left out.
fn checksum(body: &str) -> String {
    Base64UrlUnpadded::encode_string(&CHECKSUM.checksum(body.as_bytes()).to_le_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARDS: [&str; 2] = ["AQUHAAoGAAgBNEQAAQFXZkOX", "AQECAAEAAQEB"];

    #[test]
    fn a_set_is_read_back_whatever_its_name() {
        for name in ["", "Week 1. <b>ice</b> & #2", "미끄럼 연습 🧊"] {
            let set = Set { name: name.into(), codes: BOARDS.into() };
            assert_eq!(Set::read(&set.code()).as_ref(), Ok(&set));
            assert_eq!(Set::read(&format!("{}...", set.code())), Ok(set));
        }
    }

    /// Markdown would cut it off. The last character holds just two bits of the checksum.
    #[test]
    fn no_code_ends_in_an_underscore() {
        for name in 0..500 {
            let code = Set { name: name.to_string(), codes: BOARDS.into() }.code();
            assert!(code.ends_with(['A', 'Q', 'g', 'w']), "{code}");
        }
    }

    #[test]
    fn every_cut_and_every_changed_character_is_an_error() {
        let code = Set { name: "Ice".into(), codes: BOARDS.into() }.code();
        for at in 0..code.len() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            let changed = (' '..='~').map(|other| format!("{before}{other}{after}"));
            let cut = [before.into(), format!("{before}{after}")];
            for damaged in changed.chain(cut).filter(|other| *other != code) {
                assert_eq!(Set::read(&damaged).unwrap_err().code(), "damaged-link", "{damaged}");
            }
        }
    }

    #[test]
    fn a_sound_checksum_does_not_excuse_the_contents() {
        let fault = |body| Set::read(&format!("{body}.{}", checksum(body))).unwrap_err().code();
        assert_eq!(fault("2.anything"), "newer-version");
        assert_eq!(fault("1.SWNl"), "damaged-link", "there is no board");
        assert_eq!(fault("1._w.AQECAAEAAQEB"), "damaged-link", "the name is not UTF-8");
    }
}
