//! Which symbol stands for what.

use crate::board::{Board, Rules};
use crate::error::{Error, ErrorKind};
use crate::format::found::Notation;
use crate::format::scan::Scan;

pub(super) const ROBOTS: &str = "RrS";
pub(super) const GOALS: &str = "GgF";

pub(super) fn has_both_pieces(text: &str) -> bool {
    text.has(ROBOTS) && text.has(GOALS)
}

/// The floor is `.` in all of them.
#[derive(Clone, Copy)]
pub(super) struct Legend {
    obstacle: char,
    robot: char,
    goal: char,
    pub notation: Notation,
}

const OWN: Legend = Legend { obstacle: 'D', robot: 'R', goal: 'G', notation: Notation::Own };
const HASHES: Legend = Legend { obstacle: '#', notation: Notation::Hashes, ..OWN };
const ICE: Legend = Legend { obstacle: '0', robot: 'S', goal: 'F', notation: Notation::Ice };

impl Legend {
    /// A board keeps to one legend, so a `#` among `D`s is a slip.
    pub fn of(rows: &[&str]) -> Self {
        let has = |symbols: &str| rows.iter().any(|row| row.has(symbols));
        let (has_robot, has_goal) = (has("Rr"), has("Gg"));
        let is_ice = has("SF") && !has_robot && !has_goal;
        if is_ice || (has("S") && has("F") && !(has_robot && has_goal)) {
            ICE
        } else if has("#") && !has("Dd") && (has_robot || has_goal) {
            HASHES
        } else {
            OWN
        }
    }

    pub fn symbols(self, with_lower_case: bool) -> String {
        let symbols = String::from_iter(['.', self.obstacle, self.robot, self.goal]);
        if with_lower_case { symbols.to_ascii_lowercase() + &symbols } else { symbols }
    }

    /// Our own symbol for this one.
    fn translate(self, symbol: char) -> Option<char> {
        let theirs = ['.', self.obstacle, self.robot, self.goal];
        let index = theirs.iter().position(|&known| known == symbol.to_ascii_uppercase())?;
        Some(['.', 'D', 'R', 'G'][index])
    }

    pub fn read(self, rows: &[&str]) -> Result<Board, Error> {
        let rules = Rules { goal_stops: self.notation == Notation::Ice, ..Rules::default() };
        Ok(Board::from_rows(&translated(rows, &|symbol| self.translate(symbol))?)?
            .with_rules(rules))
    }
}

/// The rows in our own symbols, or the place of the first symbol that has none.
pub(in crate::format) fn translated(
    rows: &[&str],
    ours: &dyn Fn(char) -> Option<char>,
) -> Result<Vec<String>, Error> {
    let translate_row = |(row, symbols): (usize, &&str)| {
        let translate = |(column, symbol)| {
            ours(symbol).ok_or_else(|| ErrorKind::UnknownSymbol(symbol).at(row, column))
        };
        symbols.chars().enumerate().map(translate).collect()
    };
    rows.iter().enumerate().map(translate_row).collect()
}
