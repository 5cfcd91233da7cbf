//! Finds the stretches of text that are rows, or attempts at rows.

use std::ops::Range;

use super::gap::{Gap, is_comment};
use super::words::{
    could_be_row, follows_word, is_letter, is_separator, is_symbol, looks_like_row, pieces_in,
    width,
};

#[derive(Clone)]
pub(super) struct Row {
    pub span: Range<usize>,
    pub width: usize,
    pub is_quoted: bool,
    /// Written cell by cell, like `. . D` or `'.', '.', 'D'`.
    pub is_spelled: bool,
    pub is_commented: bool,
    /// No words come before it on its line.
    pub leads_line: bool,
    /// False for a word that is a row only if its neighbours are.
    is_sure: bool,
}

impl Row {
    pub fn cells(&self, text: &str) -> String {
        let is_cell = |&c: &char| !self.is_spelled || !(is_separator(c) || c == '"' || c == '\n');
        text[self.span.clone()]
            .chars()
            .filter(is_cell)
            .map(|c| if is_symbol(c) { c.to_ascii_uppercase() } else { c })
            .collect()
    }

    pub fn gap_to(&self, next: &Self, text: &str) -> Gap {
        Gap::new(&text[self.span.end..next.span.start])
    }
}

pub(super) fn rows(text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in text.split('\n') {
        let first_letter = offset(text, line) + line.find(is_letter).unwrap_or(line.len());
        let mut line = Line {
            text,
            is_commented: is_comment(line),
            first_letter,
            whole: line,
            rows: &mut rows,
        };
        for stretch in line.whole.split(['"', '(', ')', '[', ']', '{', '}']) {
            // A row does not run on into a remark.
            let remark = stretch.as_bytes().windows(3).position(|bytes| bytes == b" //");
            let (code, remark) = stretch.split_at(remark.unwrap_or(stretch.len()));
            line.read_stretch(code);
            line.read_stretch(remark);
        }
    }
    let mut rows = join_quoted_cells(text, settle_doubts(text, rows));
    drop_lone_symbols(text, &mut rows);
    rows
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

struct Line<'a> {
    text: &'a str,
    whole: &'a str,
    is_commented: bool,
    first_letter: usize,
    rows: &'a mut Vec<Row>,
}

impl Line<'_> {
    fn span(&self, words: &[&str]) -> Range<usize> {
        let last = words[words.len() - 1];
        offset(self.text, words[0])..offset(self.text, last) + last.len()
    }

    fn push(&mut self, span: Range<usize>, is_spelled: bool, is_sure: bool) {
        let is_quoted =
            self.text[..span.start].ends_with('"') && self.text[span.end..].starts_with('"');
        let (is_commented, leads_line) = (self.is_commented, span.start <= self.first_letter);
        let mut row =
            Row { span, width: 0, is_quoted, is_spelled, is_commented, leads_line, is_sure };
        row.width = width(&row.cells(self.text));
        self.rows.push(row);
    }

    /// Reads the text between two quotes or brackets.
    fn read_stretch(&mut self, stretch: &str) {
        let words: Vec<_> = stretch.split(is_separator).filter(|word| !word.is_empty()).collect();
        let mut done = 0;
        while let Some(first) = (done..words.len()).find(|&i| looks_like_row(words[i])) {
            let run = widen(&words, done, first);
            done = run.end;
            if !self.is_prose(&words, run.clone()) {
                self.read_run(&words[run]);
            }
        }
        if done == 0 {
            self.read_doubtful(stretch, &words);
        }
    }

    /// An item of a list, or a word alone on its line, may be a row beyond recognition.
    fn read_doubtful(&mut self, stretch: &str, words: &[&str]) {
        let span = self.span(&[stretch]);
        let (before, after) = (&self.text[..span.start], &self.text[span.end..]);
        let is_item =
            before.strip_suffix('"').zip(after.strip_prefix('"')).is_some_and(|(before, after)| {
                let opens =
                    before.trim_end_matches(' ').ends_with(['[', '{', '(', ',', '\n', '\t']);
                opens
                    && (after.starts_with([']', '}', ')', ',', '\n'])
                        || (!words.is_empty() && !after.starts_with(':')))
            });
        let marks = words.iter().take_while(|word| ["#", "*", ">", "-"].contains(word)).count();
        match &words[marks..] {
            _ if is_item => self.push(span, false, false),
            _ if stretch.len() < self.whole.len() => {}
            [] => {}
            rest if rest.len() == 1 || rest.iter().all(|word| width(word) == 1) => {
                self.push(self.span(rest), rest.len() > 1, false);
            }
            _ => {}
        }
    }

    /// Short runs turn up in sentences and code: "R is the robot", "well ...", `grid[r]`.
    fn is_prose(&self, words: &[&str], run: Range<usize>) -> bool {
        let span = self.span(&words[run.clone()]);
        let (cells, before, after) =
            (&self.text[span.clone()], &self.text[..span.start], &self.text[span.end..]);
        let length: usize = words[run].iter().map(|word| width(word)).sum();
        let follows_word = follows_word(before.trim_end_matches('"'));
        // A legend puts a mark between one symbol and its meaning.
        let spacers: &[char] = if length == 1 { &[' ', '=', ':', '-'] } else { &[' '] };
        let precedes_word =
            after.trim_start_matches('"').trim_start_matches(spacers).starts_with(is_letter);

        let is_key = after.starts_with("\":");
        let is_labelled = before.trim_end_matches(' ').ends_with([':', '=', '"']);
        let is_string_prefix = length == 1 && after.starts_with('"') && !before.ends_with('"');
        let is_name = !cells.contains(['.', 'D', 'R', 'G'])
            && (is_string_prefix || (span.start > self.first_letter && !is_labelled));
        is_name || (length <= 3 && (is_key || precedes_word || follows_word))
    }

    /// Neighbouring words are the cells of one row, several rows, or one row with a stray mark.
    fn read_run(&mut self, words: &[&str]) {
        let span = self.span(words);
        let between =
            |pair: &[&str]| &self.text[self.span(&pair[..1]).end..self.span(&pair[1..]).start];
        let marks = |pair: &[&str]| between(pair).replace(' ', "");
        // An empty field makes the marks differ, and must not pass for a shorter row.
        let first_marks = words.get(..2).map(marks);
        let is_even = words.windows(2).all(|pair| Some(marks(pair)) == first_marks);
        let is_list = words.windows(2).all(|pair| between(pair).starts_with(", "));

        if words.len() > 1 && words.iter().all(|word| width(word) == 1) {
            let skips_cell = first_marks.is_some_and(|marks| marks.len() > 1)
                && !self.text[span.clone()].contains('.');
            self.push(span, is_even && !skips_cell, true);
        } else if is_list
            || pieces_in(&self.text[span.clone()]).are_complete()
                && (words.len() > 2 || words[0].len() == words[words.len() - 1].len())
        {
            words.iter().for_each(|word| self.push(self.span(&[word]), false, true));
        } else {
            self.push(span, false, true);
        }
    }
}

/// The run of row-like words around `first`, with the mistyped ones among them.
fn widen(words: &[&str], floor: usize, first: usize) -> Range<usize> {
    let row_width = width(words[first]);
    let belongs = |i: usize| match row_width {
        // A mark or digit at the end of a line of cells is a comment or a row number.
        1 if width(words[i]) == 1 => {
            let is_inside = i > first && words.get(i + 1).is_some_and(|next| looks_like_row(next));
            is_inside || words[i].starts_with(is_letter)
        }
        1 => false,
        _ => could_be_row(words[i], row_width),
    };
    let start = (floor..first).rev().take_while(|&i| belongs(i)).last().unwrap_or(first);
    let end = (first..words.len()).find(|&i| !looks_like_row(words[i]) && !belongs(i));
    start..end.unwrap_or(words.len())
}

/// Keeps the doubtful rows that sit among sure ones.
fn settle_doubts(text: &str, mut rows: Vec<Row>) -> Vec<Row> {
    let forwards = (1..rows.len()).map(|i| (i - 1, i));
    for (sure, doubtful) in forwards.clone().chain(forwards.rev().map(|(a, b)| (b, a))) {
        let (known, row) = (&rows[sure], &rows[doubtful]);
        if known.is_sure
            && !row.is_sure
            && known.is_quoted == row.is_quoted
            && known.is_spelled == row.is_spelled
        {
            let gap = rows[sure.min(doubtful)].gap_to(&rows[sure.max(doubtful)], text);
            let is_close = gap.is_near && (row.is_quoted || !gap.has_words);
            rows[doubtful].is_sure = (row.is_quoted && gap.is_tight() && gap.has_comma)
                || (is_close && known.width > 1 && could_be_row(&row.cells(text), known.width))
                || (gap.is_tight()
                    && known.width == 1
                    && row.width == 1
                    && row.cells(text).starts_with(is_letter));
        }
    }
    rows.retain(|row| row.is_sure);
    rows
}

/// Makes one row of `'.', '.', 'D'`, even if each cell has a line of its own.
fn join_quoted_cells(text: &str, rows: Vec<Row>) -> Vec<Row> {
    let mut joined: Vec<Row> = Vec::new();
    for row in rows {
        let is_cell = |row: &Row| row.is_quoted && (row.width == 1 || row.is_spelled);
        match joined.last_mut() {
            Some(last)
                if is_cell(last)
                    && is_cell(&row)
                    && row.width == 1
                    && continues_row(&text[last.span.end..row.span.start]) =>
            {
                (last.span.end, last.width, last.is_spelled) = (row.span.end, last.width + 1, true);
            }
            _ => joined.push(row),
        }
    }
    joined
}

fn continues_row(gap: &str) -> bool {
    gap.chars().all(|c| is_separator(c) || c == '"' || c == '\n')
        && (gap.contains(',') || !gap.contains('\n'))
}

/// Drops single symbols with words on both sides, as in `if (cell == 'D')`.
fn drop_lone_symbols(text: &str, rows: &mut Vec<Row>) {
    let is_linked = |a: usize, b: usize| {
        rows.get(a).zip(rows.get(b)).is_some_and(|(a, b)| {
            let between = &text[a.span.end..b.span.start];
            let is_remark = !between.contains('\n') && between.contains(['#', '/']);
            !between.contains(is_letter) && !is_remark
        })
    };
    let keep: Vec<_> = (0..rows.len())
        .map(|i| rows[i].width != 1 || is_linked(i.wrapping_sub(1), i) || is_linked(i, i + 1))
        .collect();
    let mut keep = keep.into_iter();
    rows.retain(|_| keep.next() == Some(true));
}
