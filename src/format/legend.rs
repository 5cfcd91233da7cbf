//! Which symbol stands for what.

use super::found::Notation;
use super::scan::Scan;
use crate::board::{Board, Rules};
use crate::error::{Error, ErrorKind};

/// Whether the cells are symbols of some legend: most of them if there is a dot, and else all, so
/// that `BFS` is no row. Lower case counts only with a dot and no other letter, unlike in `grid.`
pub(super) fn is_row(cells: &str) -> bool {
    // Bytes that were not UTF-8 may have been dots, as `…`.
    let unreadable = cells.count(char::REPLACEMENT_CHARACTER);
    if !cells.has(".") && unreadable == 0 {
        return cells.has("DRGSF") && (cells.is_all("DRG# ") || cells.is_all("0SF "));
    }
    let is_other_letter = |c: char| c.is_ascii_lowercase() && !matches!(c, 'd' | 'r' | 'g');
    let symbols = if cells.has(is_other_letter) { ".DRG#0SF" } else { ".DRG#0SFdrg" };
    2 * (cells.count(symbols) + unreadable) > cells.count(|c| c != ' ')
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

    /// What another row of this board could hold: floor, obstacles, and the pieces that it lacks.
    pub fn symbols_left(rows: &[&str]) -> String {
        let legend = Self::of(rows);
        let (ground, pieces) = legend.symbols.split_at(2);
        let has = |symbol: char| {
            rows.iter().any(|row| row.has(|c: char| c.eq_ignore_ascii_case(&symbol)))
        };
        // Until it has an obstacle, a board could be written with either symbol for one.
        let hash = if legend.notation == Notation::Own && !has('D') { "#" } else { "" };
        let symbols = [ground, hash, &pieces.without(has)].concat();
        // In the case that the rows are written in.
        if rows.iter().any(|row| row.has("drg")) { symbols.to_ascii_lowercase() } else { symbols }
    }

    /// Our own symbol for this one.
    fn translate(self, symbol: char) -> Option<char> {
        let symbol = u8::try_from(symbol).ok()?.to_ascii_uppercase();
        let place = self.symbols.as_bytes().iter().position(|&known| known == symbol)?;
        Some(OWN.symbols.as_bytes()[place].into())
    }

    pub fn read(self, rows: &[&str]) -> Result<Board, Error> {
        let rules = Rules { goal_stops: self.notation == Notation::Ice, ..Rules::default() };
        Ok(Board::from_rows(&translated(rows, &|symbol| self.translate(symbol))?)?
            .with_rules(rules))
    }
}

/// The rows in our own symbols, or the place of the first symbol that has none.
pub(super) fn translated(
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
