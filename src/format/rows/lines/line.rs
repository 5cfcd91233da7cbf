//! The rows on one line.

use std::ops::Range;

use super::words::{is_margin, is_number_or_mark, run_around, without_remark};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::rows::legend::has_both_pieces;
use crate::format::rows::likeness::looks_like_row;
use crate::format::rows::marks::{BRACKETS, FENCE, is_letter, is_separator, width};
use crate::format::rows::row::Row;
use crate::format::scan::{BLANK, Class, Scan};

/// A longer run of symbols is a row even in the middle of a sentence.
const LONGEST_IN_PROSE: usize = 3;

type Keep<'a> = &'a mut dyn FnMut(Row) -> Result<(), ErrorKind>;

pub(super) struct Line<'a> {
    text: &'a str,
    /// The line without its remark.
    code: &'a str,
    /// From its first letter to its last, in the text.
    letters: Range<usize>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, whole: &'a str) -> Self {
        let code = without_remark(whole);
        let from_first = code.without_start(|c| !is_letter(c));
        Self { text, code, letters: span_of(text, from_first.without_end(|c| !is_letter(c))) }
    }

    /// A row never runs over a bracket, nor over the `:` or `=` of a label.
    pub fn sure_rows(&self, keep: Keep) -> Result<(), ErrorKind> {
        for stretch in self.code.pieces(|c| BRACKETS.holds(c) || c == ':' || c == '=') {
            let all: Vec<_> = stretch.words(is_separator).collect();
            let mut words = &all[..];
            while let Some(first) = words.iter().position(|word| looks_like_row(word)) {
                let run = run_around(words, first);
                if !self.is_prose(&words[run.clone()]) {
                    self.read_run(&words[run.clone()], keep)?;
                }
                words = &words[run.end..];
            }
        }
        Ok(())
    }

    /// Any other line may be a row beyond recognition: `ooxD`.
    pub fn doubtful_row(&self) -> Option<Row> {
        let content = self
            .code
            .rsplit_once(": ")
            .map_or(self.code, |(_, content)| content)
            .without_ends(" \t|");
        let words: Vec<_> = content.words(BLANK).collect();
        let is_spelled = words.len() > 1 && words.iter().all(|word| width(word) == 1);
        let words = match words[..] {
            _ if content.starts_with(FENCE) => return None,
            // In `1 0 0` and `# x x`, the first may be a cell.
            ["1" | "0" | "#", ..] if is_spelled => &words,
            [first, _, ..] if is_number_or_mark(first) || matches!(first, "#" | "0") => &words[1..],
            _ => &words,
        };
        (!words.is_empty()).then(|| self.row(words, is_spelled))
    }

    /// Neighbouring words are the cells of one row, the rows of a board, or one row with a slip.
    fn read_run(&self, run: &[&str], keep: Keep) -> Result<(), ErrorKind> {
        let source = &self.text[self.span(run)];
        if run.iter().all(|word| width(word) == 1) {
            // `R,,G` must not pass for `RG`.
            let has_empty_cell = source.count(",;|\t") >= run.len() || source.contains("\"\"");
            return keep(self.row(run, run.len() > 1 && !has_empty_cell));
        }
        // `R.D ..G` is a whole board. `R.G .` is one row with a stray space.
        let is_even = run.len() > 2 || run[0].len() == run[run.len() - 1].len();
        if is_even && has_both_pieces(source) {
            run.chunks(1).try_for_each(|word| keep(self.row(word, false)))
        } else {
            keep(self.row(run, false))
        }
    }

    /// Short runs of symbols turn up in sentences and code.
    fn is_prose(&self, run: &[&str]) -> bool {
        let (span, cells) = (self.span(run), run.concat());
        let (before, after) = self.around(&span);
        let is_lower_case = cells.has("drg") && !cells.has("DRG");
        let follows_word = before.strip_suffix(' ').is_some_and(|text| text.ends(is_letter));
        let precedes_word = after.begins(" /") && after[1..].begins(is_letter);
        let is_key = after.without_start(BLANK).begins(":=(");
        match width(&cells) {
            // `R: (0, 0)`, `R 3 3` and `2 4 r` are coordinates.
            1 => !is_margin(before) || !is_margin(after),
            // So is `R 0 0`.
            _ if run.len() > 1 && !looks_like_row(&cells) && !cells.has(".") => true,
            // `;;R;G` is part of a table.
            _ if before.begins(",;") && before.ends(",;") => true,
            // `[., ., g]` is a row, whatever else is on its line.
            _ if run.len() > 1 && cells.count(".") > 1 => false,
            // `dr, d = r, g` and `for i in r..g` are code, but `board: r..g` is not.
            _ if is_lower_case && self.has_other_words(&span) => {
                !before.without_end(BLANK).ends_with(':')
            }
            // "Hmm ...", "R, G are the pieces", `./main` and `# R: (0, 0)`.
            ..=LONGEST_IN_PROSE => follows_word || precedes_word || is_key,
            _ => false,
        }
    }

    fn row(&self, words: &[&str], is_spelled: bool) -> Row {
        let span = self.span(words);
        let cells = if is_spelled { words.concat() } else { self.text[span.clone()].into() };
        let (before, _) = self.around(&span);
        let indent = (is_margin(before) && !self.has_other_words(&span)).then_some(before.len());
        Row { span, cells, is_spelled, indent, ..Row::default() }
    }

    fn span(&self, words: &[&str]) -> Range<usize> {
        span_of(self.text, words[0]).start..span_of(self.text, words[words.len() - 1]).end
    }

    /// The text on this line before the span, and after it.
    fn around(&self, span: &Range<usize>) -> (&'a str, &'a str) {
        let line = span_of(self.text, self.code);
        (&self.text[line.start..span.start], &self.text[span.end..line.end])
    }

    fn has_other_words(&self, span: &Range<usize>) -> bool {
        !self.letters.is_empty() && (self.letters.start < span.start || self.letters.end > span.end)
    }
}
