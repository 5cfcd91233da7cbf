//! Which symbol stands for what.

use crate::board::{Board, Rules};
use crate::error::{Error, ErrorKind};
use crate::format::found::Notation;
use crate::format::scan::Scan;

/// Whether most of the cells are symbols of some legend. Words such as `add` and `grid.` are not, so
/// lower case counts only with a dot and no other letter. Neither are `###` and `100`.
pub(super) fn is_row(cells: &str) -> bool {
    let is_other_letter = |c: char| c.is_ascii_lowercase() && !matches!(c, 'd' | 'r' | 'g');
    let has_lower_case = cells.has(".") && !cells.has(is_other_letter);
    let symbols = if has_lower_case { ".DRG#0SFdrg" } else { ".DRG#0SF" };
    // Bytes that were not UTF-8 may have been dots, as `…`.
    let unreadable = cells.count(char::REPLACEMENT_CHARACTER);
    (cells.has(".DRGSF") || unreadable > 0)
        && 2 * (cells.count(symbols) + unreadable) > cells.count(|c| c != ' ')
}

/// Whether a line such as `###` is all obstacles to a board with this row.
pub(super) fn is_obstacles(line: &str, row: &str) -> bool {
    ['#', '0'].into_iter().any(|obstacle| row.has(obstacle) && line.is_all(obstacle))
}

/// The symbols that another row of this board could be made of, without a robot or a goal.
pub(super) fn floor_and_obstacles(rows: &[&str]) -> &'static str {
    let legend = Legend::of(rows);
    let has_obstacles = rows.iter().any(|row| row.has("Dd#"));
    if has_obstacles || legend.notation == Notation::Ice { &legend.symbols[..2] } else { ".D#" }
}

/// Whether one row is a whole board.
pub(super) fn has_both_pieces(cells: &str) -> bool {
    cells.has("RrS") && cells.has("GgF")
}

#[derive(Clone, Copy)]
pub(super) struct Legend {
    /// The floor, an obstacle, the robot and the goal.
    symbols: &'static str,
    pub notation: Notation,
}

const OWN: Legend = Legend { symbols: ".DRG", notation: Notation::Own };
const HASHES: Legend = Legend { symbols: ".#RG", notation: Notation::Hashes };
const ICE: Legend = Legend { symbols: ".0SF", notation: Notation::Ice };

impl Legend {
    /// A board keeps to one legend, so a `#` among `D`s is a typo.
    pub fn of(rows: &[&str]) -> Self {
        let has = |symbols: &&str| rows.iter().any(|row| row.has(*symbols));
        let [ours, ice] =
            [["Rr", "Gg"], ["S", "F"]].map(|pieces| pieces.into_iter().filter(has).count());
        if ice > ours {
            ICE
        } else if ours > 0 && has(&"#") && !has(&"Dd") {
            HASHES
        } else {
            OWN
        }
    }

    pub fn has(self, symbol: char) -> bool {
        self.translate(symbol).is_some()
    }

    /// Our own symbol for this one.
    fn translate(self, symbol: char) -> Option<char> {
        OWN.symbols.chars().nth(self.symbols.place(symbol.to_ascii_uppercase())?)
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
