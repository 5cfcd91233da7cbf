//! The names in a board that is written as an object, in a file or in a call.
//!
//! Other names are allowed beside them, such as `name` or `moves`. One that is nearly ours is
//! refused, because passing over `helper` or `mustturn` would silently change the puzzle.

use crate::error::Error;

pub(crate) const RULES: [&str; 3] = ["anyRobot", "mustTurn", "goalStops"];
/// What a board has beside its rows.
pub(crate) const PARTS: [&str; 3] = ["walls", "helpers", "rules"];

/// The parts that are lists of places.
pub(super) const LISTS: [&str; 2] = ["walls", "helpers"];

/// Refuses a key of a board that is one of its parts misspelt, or a rule outside `rules`.
///
/// A part is always a list or an object, so `calls: 3` is not taken for `walls`.
pub(crate) fn check_board_key(key: &str, holds_list_or_object: bool) -> Result<(), Error> {
    if RULES.iter().any(|rule| resembles(key, rule)) {
        return Err(Error::unknown_key(key, Some("rules")));
    }
    if !holds_list_or_object {
        return Ok(());
    }
    PARTS.iter().try_for_each(|part| check_spelling(key, part))
}

/// Refuses a key that is nearly `name`, but not quite.
pub(crate) fn check_spelling(key: &str, name: &'static str) -> Result<(), Error> {
    if key != name && resembles(key, name) {
        return Err(Error::unknown_key(key, Some(name)));
    }
    Ok(())
}

/// Which of [`RULES`] this is. Nothing else may stand among them.
pub(crate) fn rule_number(key: &str) -> Result<usize, Error> {
    RULES
        .iter()
        .position(|&rule| rule == key)
        .ok_or_else(|| Error::unknown_key(key, RULES.into_iter().find(|rule| resembles(key, rule))))
}

/// Whether at most one typo parts the two: a letter missing, added, changed, or swapped with the
/// next. Case, `_` and `-` do not count.
pub(super) fn resembles(key: &str, name: &str) -> bool {
    let letters = |word: &str| -> Vec<char> {
        let letters = word.chars().filter(|c| !matches!(c, '_' | '-'));
        letters.take(name.len() + 2).map(|c| c.to_ascii_lowercase()).collect()
    };
    let (key, name) = (letters(key), letters(name));
    let start = key.iter().zip(&name).take_while(|(a, b)| a == b).count();
    let (key, name) = (&key[start..], &name[start..]);
    let end = key.iter().rev().zip(name.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&key[..key.len() - end], &name[..name.len() - end]) {
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        // The backslash in `"help\rs"` has made one character of two.
        ([escaped], [_, _]) => escaped.is_ascii_control(),
        _ => false,
    }
}
