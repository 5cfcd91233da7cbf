//! The page's own links, wherever they stand in a text.

use super::found::{Found, Keep, Notation};
use super::link;
use super::scan::Scan;
use super::set::SentSet;
use crate::error::Error;

const KEYS: [&str; 4] = ["#board=", "#play=", "#embed=", "#set="];
/// What may stand right before or after a link.
const AROUND: &str = " \t\n\"#,()[]<>";

/// Each link's boards.
pub(super) fn find(text: &str, keep: Keep) -> Result<(), Error> {
    let (mut previous_end, mut previous_code) = (0, "");
    for (start, _) in text.match_indices('#') {
        let Some((key, code)) = link_at(&text[start..]) else { continue };
        let end = start + key.len() + code.len();
        // Markdown's `[LINK](LINK)` is one link.
        let is_repeat = code == previous_code && !text[previous_end..start].has(" \n");
        let (address, view) = (text[previous_end..start].since(AROUND), text[end..].until(AROUND));
        (previous_end, previous_code) = (end, code);
        let is_puzzle =
            matches!(key, "#play=" | "#set=") || (key == "#embed=" && view.contains("&tab=play"));
        // The page's address and the view are part of the link.
        let span = start - address.len()..end + view.len();
        let mut add =
            |board| keep(Found { is_puzzle, ..Found::new(span.clone(), board, Notation::Own) });
        match key {
            _ if is_repeat => {}
            "#set=" => match SentSet::from_code(code) {
                Ok(set) => set.codes.iter().try_for_each(|code| add(link::read(code)))?,
                Err(error) => add(Err(error))?,
            },
            _ => add(link::read(code))?,
        }
    }
    Ok(())
}

/// The first link in an HTML tag, from its `#` to the end of the attribute.
pub(super) fn first_in(tag: &str) -> Option<&str> {
    let (start, _) = tag.match_indices('#').find(|&(start, _)| link_at(&tag[start..]).is_some())?;
    tag[start..].pieces(" \"'>").next()
}

fn link_at(text: &str) -> Option<(&'static str, &str)> {
    let key = KEYS.into_iter().find(|key| text.starts_with(key))?;
    let is_in_code =
        |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_' || (c == '.' && key == "#set=");
    let code = text[key.len()..].until(|c| !is_in_code(c));
    // Codes begin with A, and sets with a number. That tells them from Python that is commented out: `#board=rows`.
    code.begins(|c: char| c == 'A' || (key == "#set=" && c.is_ascii_digit())).then_some((key, code))
}
