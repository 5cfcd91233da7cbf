//! Rows in code: quoted strings, or bracketed lists of one-symbol cells.

use std::ops::Range;

use super::gap::Gap;
use super::legend::has_both_pieces;
use super::run::{IsRow, Layout, Row, Run, grow, repeats_symbol, width};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::marks::{BRACKETS, CLOSING, OPENING, is_letter};
use crate::format::scan::{BLANK, Scan};
use crate::limits::MAX_ROWS;

/// `"R.D", "..G"`, whatever is wrapped around each.
pub(super) fn strings(text: &str, is_row: IsRow) -> Vec<Run> {
    if has_too_many_items(text) {
        return Vec::new();
    }
    let mut items = Vec::new();
    for line in text.pieces("\n") {
        let pieces: Vec<_> = line.pieces("\"").collect();
        let mut rest = &pieces[..];
        while let [before, string, after, ref further @ ..] = *rest {
            // What a comment quotes, as in `"R.D", // 'R' starts here`, is no item unless it is a row.
            let is_in_comment = before.has("#") || before.contains("//");
            if is_in_comment && (width(string) == 1 || !is_row(string)) && rest.len() < pieces.len()
            {
                break;
            }
            // Quotes may be nested, as in `"["R.D"]"`. Then the next quote is the one to open a row.
            if !further.is_empty() && is_row(after) && !is_row(string) {
                rest = &rest[1..];
            } else {
                // The empty string in `"R.D".split("")` is part of the row's wrapping.
                if !(string.is_empty() && before.ends("(")) {
                    items.push(item(text, string, string.into()));
                }
                rest = &rest[2..];
            }
        }
    }
    Code::new(text, items).runs(is_row)
}

/// `['R', '.', 'D'], ['.', '.', 'G']`, with or without the quotes and the commas.
pub(super) fn lists_of_cells(text: &str, is_row: IsRow) -> Vec<Run> {
    let mut items = Vec::new();
    for list in text.words(BRACKETS).take(2 * MAX_ROWS) {
        let span = span_of(text, list);
        // The index in `b[0]` is no list.
        if text[..span.start].ends(OPENING) && text[span.end..].begins(CLOSING) && list.has(",\" ")
        {
            let cells = list.words(if list.has(",") { "," } else { BLANK });
            let cells = cells.map(|cell| cell.without_ends(BLANK).without_ends("\""));
            if 2 * cells.clone().filter(|cell| width(cell) <= 1).count() > cells.clone().count() {
                items.push(item(text, list, cells.collect()));
            }
        }
    }
    let mut runs = Code::new(text, items).runs(is_row);
    // Outside a list, parentheses hold the arguments of calls: `.replace("R", ".")`.
    runs.retain(|run| run.layout == Layout::List || !text[run.span.start..].begins("("));
    runs
}

/// A large table has a string for each cell, so this is an error only if no layout takes them.
pub(super) fn has_too_many_items(text: &str) -> bool {
    text.count("\"") > 2 * MAX_ROWS || text.count(BRACKETS) > 2 * MAX_ROWS
}

/// The row's span takes in the quotes or brackets around `inside`.
fn item(text: &str, inside: &str, cells: String) -> Row {
    let span = span_of(text, inside);
    Row { span: span.start - 1..span.end + 1, cells }
}

struct Code<'a> {
    text: &'a str,
    items: Vec<Row>,
    /// Before each item, and after the last.
    gaps: Vec<Gap>,
}

impl<'a> Code<'a> {
    fn new(text: &'a str, items: Vec<Row>) -> Self {
        let (mut gaps, mut start, mut is_in_comment) = (Vec::new(), 0, false);
        for item in &items {
            let gap = Gap::new(&text[start..item.span.start], is_in_comment);
            (start, is_in_comment) = (item.span.end, gap.ends_in_comment);
            gaps.push(gap);
        }
        gaps.extend(items.last().map(|_| Gap::new(&text[start..], is_in_comment)));
        Self { text, items, gaps }
    }

    fn runs(&self, is_row: IsRow) -> Vec<Run> {
        let (mut runs, mut free) = (Vec::new(), 0);
        for seed in 0..self.items.len() {
            if seed >= free && is_row(&self.items[seed].cells) {
                let items = self.run_around(seed, free, is_row);
                free = items.end;
                runs.extend(self.run(items));
            }
        }
        runs
    }

    /// A comma joins any two items. Other text joins two rows, and then whatever else it stands between.
    fn run_around(&self, seed: usize, free: usize, is_row: IsRow) -> Range<usize> {
        let (within, is_comma) = (free..self.items.len(), |gap: usize| self.gaps[gap].code == ",");
        let list = grow(seed, within.clone(), &|a, b| is_comma(a.max(b)));
        let Some(next) = self.items.get(seed + 1).filter(|_| list.len() == 1) else { return list };
        let are_two_boards =
            has_both_pieces(&self.items[seed].cells) && has_both_pieces(&next.cells);
        if are_two_boards {
            return list;
        }
        let key = |gap: usize| (&self.gaps[gap].code, self.gaps[gap].has_blank_line);
        let run = grow(seed, within, &|a, b| key(a.max(b)) == key(seed + 1));
        let is_run = run.len() > 2 || (is_row(&next.cells) && self.surroundings(&run).is_some());
        if is_run { run } else { list }
    }

    /// A gap is the end of one row's wrapping, such as `)`, a comma or a semicolon, and the start of
    /// the next row's, such as `list(`. None unless the first row starts so too, the last one ends
    /// so, and the wrapping leaves a row as it is written.
    fn surroundings(&self, run: &Range<usize>) -> Option<Surroundings<'_>> {
        let (before, after) = (&self.gaps[run.start].code, &self.gaps[run.end].code);
        let gap = if run.len() > 1 { self.gaps[run.start + 1].code.as_str() } else { "," };
        let shared = gap.bytes().zip(after.bytes()).take_while(|(a, b)| a == b).count();
        let lengths = 0..=shared.min(MAX_WRAPPING);
        let at_separator =
            |&length: &usize| gap.get(length..).is_some_and(|rest| rest.begins(",;"));
        lengths.clone().filter(at_separator).chain(lengths.rev()).find_map(|length| {
            let (end, rest) = gap.split_at_checked(length)?;
            let start = rest.strip_prefix([',', ';']).unwrap_or(rest);
            let (before, after) = (before.strip_suffix(start)?, &after[length..]);
            let is_computed = gap.has("*+")
                || gap.count(OPENING) != gap.count(CLOSING)
                || end.without("\"").replace("()", "").has("(");
            (!is_computed).then_some(Surroundings {
                before,
                start,
                after,
                is_list: rest.begins(","),
            })
        })
    }

    fn run(&self, items: Range<usize>) -> Option<Run> {
        let around = self.surroundings(&items);
        let layout =
            if around.is_some_and(|it| it.is_list) { Layout::List } else { Layout::Statements };
        let mut run = Run::new(layout, self.items[items.clone()].to_vec());
        if run.is_thin() && !self.is_thin_board(&run, &items, around?.before) {
            return None;
        }

        let (gaps, height) = (&self.gaps[items.clone()], items.len());
        let are_commented: Vec<_> = gaps.iter().map(|gap| gap.ends_in_comment).collect();
        run.check_alike(ErrorKind::CommentedRow, &are_commented);
        // The indices in `b[0] = "R.D"; b[1] = "..G"` count up, and the number in a name stays.
        let step = |row: usize| gaps[row].last_number?.checked_sub(gaps[row - 1].last_number?);
        let is_out_of_order =
            |&row: &usize| step(row) != step(1) || !matches!(step(row), Some(0 | 1));
        if let Some(row) = (1..height).find(is_out_of_order).filter(|_| gaps[1].code.has("0")) {
            run.refuse(ErrorKind::InterruptedBoard, row);
        }
        let stray_row = match around {
            Some(around) if around.is_list => {
                around.other_element(height, items.start == 0, items.end == self.items.len())
            }
            Some(around) => self.other_statement(&items, around.start),
            None => Some(0),
        };
        if let Some(row) = stray_row {
            run.refuse(ErrorKind::StrayRow, row);
        }
        Some(run)
    }

    /// The row that a statement would be, if one touches the run and starts as its own do: `add(top);`.
    fn other_statement(&self, run: &Range<usize>, start: &str) -> Option<usize> {
        let starts_alike = |statement: &str| {
            let ends_broken_string = statement.count("\"") == 1;
            ends_broken_string
                || (!start.is_empty() && Gap::new(statement, false).code.starts_with(start))
        };
        // A few items on either side take in those statements, and keep the reading linear.
        let from = run.start.checked_sub(3).map_or(0, |item| self.items[item].span.end);
        let to = self.items.get(run.end + 2).map_or(self.text.len(), |item| item.span.start);
        let before = &self.text[from..self.items[run.start].span.start];
        let after = &self.text[self.items[run.end - 1].span.end..to];
        let is_break = |c| c == '\n' || c == ';';
        let before = before.rsplit('\n').take(2).flat_map(|line| line.rsplit(is_break));
        let after = after.split('\n').take(2).flat_map(|line| line.split(is_break));
        if before.skip(1).take(2).any(starts_alike) {
            return Some(0);
        }
        after.skip(1).take(2).any(starts_alike).then_some(run.len())
    }

    /// Code names the symbols all the time: `c == 'R'`, `c in ".RG"`, `c in ['.', 'R', 'G']`. So one
    /// row or column must be a list, and one that could be a list of the symbols must stand alone.
    fn is_thin_board(&self, run: &Run, items: &Range<usize>, before: &str) -> bool {
        let around = [&self.gaps[items.start], &self.gaps[items.end]];
        let is_whole_text =
            items.len() == self.items.len() && around.iter().all(|gap| !gap.code.has(is_letter));
        let starts_line = |row: &Row| self.text[..row.span.start].without_end(" \t").ends("\n");
        let has_own_lines = run.rows.iter().rev().take(2).all(starts_line);
        match items.len() {
            1 => before.ends("[{") || (before.ends("(") && has_own_lines),
            _ if has_own_lines => true,
            _ => before.ends(OPENING) && (is_whole_text || repeats_symbol(&run.cells().concat())),
        }
    }
}

/// No row is wrapped in more bytes of code than this. It keeps the reading linear.
const MAX_WRAPPING: usize = 100;

/// The code around a run.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    before: &'a str,
    /// What each row's wrapping starts with.
    start: &'a str,
    after: &'a str,
    is_list: bool,
}

impl Surroundings<'_> {
    /// The row at fault if a list holds more than its rows: `[top, "R.D"`, `"..G" * 2]` or
    /// `"..G"] + rest`. The edge of the text may stand in for a bracket.
    fn other_element(self, height: usize, is_first: bool, is_last: bool) -> Option<usize> {
        let Self { before, after, .. } = self;
        let opened = before.strip_suffix(['[', '(', '{']);
        let closed = after.strip_prefix(',').unwrap_or(after).strip_prefix([']', ')', '}']);
        let [goes_on_before, goes_on_after] = match (opened, closed) {
            (Some(outside), Some(after)) => {
                [outside.len() > 1 && outside.ends("+*"), after.begins("+*")]
            }
            (Some(_), None) => [false, !(is_last && after.is_empty())],
            (None, Some(_)) => [!(is_first && before.is_empty()), false],
            (None, None) => [before.ends(",+*"), after.len() > 1 && after.begins(",+*")],
        };
        let is_last_row_whole = after.begins(",") || closed.is_some();
        match (goes_on_before, goes_on_after) {
            (true, _) => Some(0),
            (_, true) => Some(if is_last_row_whole { height } else { height - 1 }),
            _ => None,
        }
    }
}
