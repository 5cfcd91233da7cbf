//! A line, cut into its margin and what may be a row.

use super::legend;
use super::run::{IsRow, is_about, width};
use super::table;
use crate::format::found::span_of;
use crate::format::marks::{is_letter, without_comment_marks};
use crate::format::scan::{BLANK, DIGITS, Scan};

const FENCE: &str = "\"\"\"";

pub(super) struct Line<'a> {
    pub whole: &'a str,
    /// The indentation, comment marks and line number before the row.
    pub margin: &'a str,
    pub row: &'a str,
    pub is_row: bool,
    /// A Markdown table must have a heading, so an empty one is no row.
    pub is_empty_heading: bool,
    /// How many blank lines stand above it.
    pub gap: usize,
}

impl<'a> Line<'a> {
    /// Every line but the blank ones, and those that are drawn between a table's rows.
    pub fn all(text: &'a str, delimiter: Option<char>, is_row: IsRow) -> Vec<Self> {
        let blanks = if delimiter == Some('\t') { " " } else { BLANK };
        let (mut lines, mut gap): (Vec<Self>, _) = (Vec::new(), 0);
        for line in text.pieces("\n") {
            let is_csv = delimiter.is_some_and(|delimiter| delimiter != ' ');
            let whole = if is_csv { line } else { without_quotes(line, is_row) };
            if whole.is_all(blanks) {
                gap += 1;
            } else if delimiter != Some('|') || !table::is_rule(whole) {
                lines.push(Self::new(whole, delimiter, is_row, std::mem::take(&mut gap)));
            } else if let Some(above) = lines.last_mut().filter(|_| whole.has("|") && gap == 0) {
                above.is_empty_heading = above.row.is_all(" |");
            }
        }
        lines
    }

    fn new(whole: &'a str, delimiter: Option<char>, is_row: IsRow, gap: usize) -> Self {
        let is_all_cells = || whole.words(BLANK).all(|cell| width(cell) == 1 && !cell.has("*>"));
        let row = match delimiter {
            Some('\t') => whole,
            // The first cell of `# . R` or `0 . S` is not a margin.
            Some(' ') if is_all_cells() => whole.without_ends(BLANK),
            _ => without_note(without_number(without_comment_marks(whole))),
        };
        let is_row = match delimiter {
            Some(delimiter) => table::is_record(row, delimiter, is_row),
            None => is_row(row),
        };
        let margin = &whole[..span_of(whole, row).start];
        Self { whole, margin, row, is_row, is_empty_heading: false, gap }
    }

    pub fn is_commented(&self) -> bool {
        self.margin.has("#") || self.margin.contains("//")
    }

    /// Whether this line is a row of the same board as `seed`, be it a mistyped one.
    pub fn fits(&self, seed: &Self, delimiter: Option<char>) -> bool {
        let marks = |line: &Self| line.margin.without(" \t0123456789");
        let row = if marks(self) == marks(seed) { self.row } else { self.whole.without_ends(" ") };
        self.is_row
            || match delimiter {
                Some(delimiter) => table::fits(row, seed.row, delimiter),
                // A line that ends in a colon introduces the board.
                None if row.ends(":") => false,
                None => {
                    is_about(width(row), width(seed.row)) || legend::is_obstacles(row, seed.row)
                }
            }
    }
}

/// The first and last rows of a long string share their lines with its quotes, and a line with
/// nothing else but the quotes is as good as blank.
fn without_quotes(line: &str, is_row: IsRow) -> &str {
    let quotes = if line.contains(FENCE) { FENCE } else { "\"" };
    let mut pieces = line.split(quotes);
    let is_code = |piece: &str| piece.is_all(" );,") || piece.has("=(");
    match [(); 4].map(|()| pieces.next()) {
        [Some(before), Some(row), None, _] if is_code(before) && is_row(row) => row,
        [Some(row), Some(after), ..] if is_code(after) && is_row(row) => row,
        [Some(before), Some(row), Some(after), None]
            if before.is_all(BLANK) && after.is_all(BLANK) =>
        {
            row
        }
        [Some(before), Some(after), None, _]
            if quotes == FENCE || is_code(before) && is_code(after) =>
        {
            &line[..0]
        }
        _ => line,
    }
}

/// `R.D` from `1. R.D`, `1) R.D`, `1 R.D` or `row 1: R.D`.
fn without_number(line: &str) -> &str {
    let word =
        line.split_once(' ').filter(|(word, _)| word.is_all(is_letter) && !legend::is_row(word));
    let number = word.map_or(line, |(_, rest)| rest);
    let rest = number.without_start(DIGITS);
    let row = rest.strip_prefix(['.', ')', ':']).unwrap_or(rest);
    let is_numbered = rest.len() < number.len() && row.begins(BLANK) && !row.is_all(BLANK);
    if is_numbered { row.without_start(BLANK) } else { line }
}

/// `R.D` from `R.D // the robot`, `R.D # the robot` or `R.D <- the robot`.
fn without_note(line: &str) -> &str {
    let line = line.without_end(" ").strip_suffix("*/").unwrap_or(line);
    let is_note =
        |&start: &usize| line[start..].has(|c: char| is_letter(c) && !c.is_ascii_uppercase());
    let starts = [" //", " <", " ←", " # "].into_iter().filter_map(|mark| line.find(mark));
    line[..starts.filter(is_note).min().unwrap_or(line.len())].without_end(" ")
}
