//! The last check on a board: no row may be left over among its rows, or next to them.
//!
//! The finders go by layout, so a slip in the layout can hide a row from them, as the lost quote
//! does in `["R.G", "...", D.."]`. This goes by the symbols alone.

use std::ops::Range;

use super::blocks::Block;
use super::legend::{GOALS, Legend, ROBOTS, has_both_pieces};
use super::marks::{CLOSING, OPENING, is_letter, is_letter_or_digit, is_separator, width};
use super::row::{Layout, NEAR};
use crate::error::{Error, ErrorKind};
use crate::format::found::{blank, span_of};
use crate::format::scan::{Class, Scan};

/// In `unclaimed`, the rows of all boards are blank.
pub(super) fn fault(unclaimed: &str, block: &Block) -> Option<Error> {
    let stray = stray_row(unclaimed, block).map(|row| ErrorKind::StrayRow.in_row(row));
    stray.or_else(|| empty_end(unclaimed, block).map(|row| ErrorKind::BlankFloor.in_row(row)))
}

/// In one column that was copied from a spreadsheet, an empty first or last cell is an empty line,
/// or `""`.
fn empty_end(unclaimed: &str, block: &Block) -> Option<usize> {
    let (before, after) = (&unclaimed[..block.span().start], &unclaimed[block.span().end..]);
    let is_bare = |text: &str| text.split('\n').all(|line| matches!(line, "" | "\"\""));
    let is_column = block.area() == block.rows.len() && !block.has(".");
    match after {
        _ if !(is_column && is_bare(before) && is_bare(after)) => None,
        _ if !before.is_empty() => Some(0),
        "" | "\n" => None,
        _ => Some(block.rows.len()),
    }
}

/// The number that the left-over row would have.
fn stray_row(unclaimed: &str, block: &Block) -> Option<usize> {
    let (first, span, cells) = (&block.rows[0], block.span(), block.cells());
    let (before, after) = (&unclaimed[..span.start], &unclaimed[span.end..]);
    let width = width(cells[0]);
    let mut symbols = Legend::of(&cells).symbols(block.has("drg"));
    // Without obstacles too: the only `#` may be in the row that is left over.
    if !block.has("DdS") {
        symbols.push('#');
    }
    let is_unquoted = first.layout == Layout::Lines;
    let kind = Kind {
        width,
        symbols: &symbols,
        is_spelled: first.is_spelled,
        may_be_in_table: width == 1 || (cells.len() == 1 && (is_unquoted || first.is_spelled)),
        is_half_quoted: is_unquoted && (before.ends("\"") || after.begins("\"")),
    };

    let reach = NEAR + 2 * first.span.len();
    let above = nearest_lines(before.chars().rev(), reach);
    let mut gaps = vec![ascii(above.chars().rev(), usize::MAX)];
    for pair in block.rows.windows(2) {
        let between = &unclaimed[pair[0].span.end..pair[1].span.start];
        gaps.push(ascii(between.chars(), usize::MAX));
    }
    gaps.push(nearest_lines(after.chars(), reach));
    gaps.iter().position(|gap| kind.has_row_in(gap))
}

/// One byte a character, so that lengths are widths. Only whether it is a letter matters of others.
fn ascii(characters: impl Iterator<Item = char>, most: usize) -> String {
    let stand_in = |c| if is_letter(c) { 'X' } else { '_' };
    characters.take(most).map(|c| if c.is_ascii() { c } else { stand_in(c) }).collect()
}

/// The rest of this line and the next one that is not empty, each with its line break. If that one
/// is not prose, it may be half of a row that was broken in two, so then one more.
fn nearest_lines(characters: impl Iterator<Item = char>, reach: usize) -> String {
    let mut near = ascii(characters, reach) + "\n";
    let mut further = near.split('\n').skip(1).filter(|line| !line.is_all(" "));
    let last =
        further.next().and_then(|line| if is_prose(line) { Some(line) } else { further.next() });
    near.truncate(last.map_or(near.len(), |line| span_of(&near, line).end + 1));
    near
}

/// Whether the line is a sentence or a statement, with no sign of a slip.
fn is_prose(line: &str) -> bool {
    line.count("\"").is_multiple_of(2)
        && line.count(OPENING) == line.count(CLOSING)
        && line.count(is_letter) > line.count("Dd") + 1
}

/// What the rows of one board look like.
struct Kind<'a> {
    width: usize,
    symbols: &'a str,
    is_spelled: bool,
    /// `RG` between two lines of `,` is a table that has lost a comma.
    may_be_in_table: bool,
    /// `add(DG..R")` has lost a quote, so the statements around it are its other rows.
    is_half_quoted: bool,
}

/// Symbols in a line, perhaps with one slip among them, and the text on either side.
struct Run<'a> {
    before: &'a str,
    symbols: &'a str,
    after: &'a str,
}

impl Kind<'_> {
    fn has_row_in(&self, gap: &str) -> bool {
        let mut prose = Vec::new();
        for line in gap.split('\n') {
            let span = span_of(gap, line);
            // The first and the last are what is left of the rows' own lines.
            if span.start == 0 || span.end == gap.len() {
                continue;
            }
            if is_prose(line) && !self.is_half_quoted {
                if self
                    .has_run(line, |kind, run| kind.is_whole_row(run) && !kind.is_punctuation(run))
                {
                    return true;
                }
                prose.push(span);
            } else if self.may_be_in_table && self.is_table_row(line) {
                return true;
            }
        }
        let rest = blank(gap, &prose);
        // Between spelled cells any marks may stand.
        let is_mark = |c: char| !(self.symbols.holds(c) || is_letter_or_digit(c) || c == '\n');
        self.has_run(&rest, |kind, run| kind.is_damaged_row(run) && !kind.is_punctuation(run))
            || (self.is_spelled && self.has_run(&rest.without(is_mark), Self::is_damaged_row))
    }

    fn is_table_row(&self, line: &str) -> bool {
        line.has(",;|\t") && line.is_all(|c| is_separator(c) || self.symbols.holds(c))
    }

    /// Tries every run of symbols: alone, and together with the next if one character parts them.
    fn has_run(&self, text: &str, is_row: fn(&Self, &Run) -> bool) -> bool {
        text.words(|c| !self.symbols.holds(c)).any(|word| {
            let Range { start, end } = span_of(text, word);
            let next = text.get(end + 1..).filter(|next| next.begins(self.symbols));
            let longer =
                next.map_or(end, |next| text.len() - next.without_start(self.symbols).len());
            [end, longer].into_iter().any(|end| {
                is_row(
                    self,
                    &Run {
                        before: &text[..start],
                        symbols: &text[start..end],
                        after: &text[end..],
                    },
                )
            })
        })
    }

    /// A dotted line, or an ellipsis. Where rows have three cells, only `[...rest]` is plainly one.
    fn is_punctuation(&self, &Run { before, symbols, after }: &Run) -> bool {
        let is_spread = before.ends(OPENING) && after.begins(is_letter);
        let is_ellipsis = !before.ends("\"")
            && (after.is_empty() || after.begins(is_letter) || after.begins(" \n,?!)]}"));
        symbols.len() > 2 * self.width + 1
            || (symbols == "..." && (is_spread || (is_ellipsis && self.width != 3)))
    }

    /// `D..` in `Why?D..` or `add(D..)`. The board has its R and G, so another is not a cell.
    fn is_whole_row(&self, &Run { symbols, .. }: &Run) -> bool {
        let count = symbols.len() - symbols.count(ROBOTS) - symbols.count(GOALS);
        symbols.is_all(self.symbols) && count >= self.width && symbols.len() <= self.width + 1
    }

    fn is_damaged_row(&self, &Run { before, symbols, after }: &Run) -> bool {
        let count = symbols.count(self.symbols);
        let words_touched = usize::from(before.ends(is_letter_or_digit))
            + usize::from(after.begins(is_letter_or_digit));
        let (begins_line, ends_line) = (before.ends("\n"), after.begins("\n"));
        match count {
            // `.DRG` lists the symbols.
            _ if has_both_pieces(symbols) && count <= ".DRG".len() => false,
            // The marks in `f(b)  # 7` and `# R`.
            _ if symbols == "#" && before.ends(" ") && after.begins(" ") => false,
            _ if symbols.starts_with("# ") && !symbols.starts_with("# #") => false,
            // The rock in `10`, but not the full stop after a word, nor the R of a note.
            1 if symbols == "0" && (begins_line || ends_line) => self.width <= 2,
            1 => {
                self.width <= 2 && words_touched == 0 && !symbols.has(ROBOTS) && !symbols.has(GOALS)
            }
            _ if (begins_line && ends_line) || count >= self.width => true,
            // One cell short, but not `0..n`, `a.b.c`, `x.Get` or `(0,0)`.
            _ if count + 1 == self.width => {
                let is_in_word =
                    words_touched == 2 || (words_touched == 1 && count == 2 && !ends_line);
                !is_in_word && (symbols.has(".D") || !before.ends(OPENING))
            }
            _ => false,
        }
    }
}
