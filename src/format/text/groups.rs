//! Joins rows into boards.
//!
//! Rows with a tight gap between them always belong together. Looser gaps are closed from the
//! weakest up, until each side has its own R and G. That one rule tells blank lines between rows
//! from blank lines between boards, and a list of rows from a list of boards.

use std::ops::Range;

use super::gap::Gap;
use super::rows::Row;
use super::words::{Pieces, is_mark, pieces_in};
use crate::board::Board;
use crate::error::{Error, Fault};

/// Gaps that rank higher always part two boards.
const HIGHEST_RANK: usize = 5;

pub(super) struct Found {
    /// Where its first row is in the text.
    pub start: usize,
    pub board: Result<Board, Error>,
    /// False for a scrap that may be code or prose, whose fault matters only if nothing else is found.
    pub is_meant: bool,
}

struct Group {
    rows: Range<usize>,
    pieces: Pieces,
    /// The highest rank among the gaps inside it; none for a single row.
    rank: Option<usize>,
}

pub(super) fn groups(text: &str, rows: &[Row]) -> Vec<Found> {
    let gaps: Vec<_> = rows.windows(2).map(|pair| pair[0].gap_to(&pair[1], text)).collect();
    let single = |(i, row): (usize, &Row)| Group {
        rows: i..i + 1,
        pieces: pieces_in(&text[row.span.clone()]),
        rank: None,
    };
    let mut groups: Vec<_> = rows.iter().enumerate().map(single).collect();

    groups = merge(groups, &gaps, &|_, _, gap| gap.is_tight());
    for rank in 0..=HIGHEST_RANK {
        // One blank line is weaker than several.
        for line_breaks in [0..3, 3..usize::MAX] {
            groups = merge(groups, &gaps, &|a, b, gap| {
                let fits = |group: &Group| group.rank.is_none_or(|own| rank <= own);
                let is_due = gap.rank() == rank && line_breaks.contains(&gap.line_breaks);
                is_due && fits(a) && fits(b) && may_continue(text, rows, a, b, gap)
            });
        }
    }

    let read = |(i, group): (usize, &Group)| {
        // A stray row of the right width beside a board was probably part of it.
        let is_interrupted = |a: &Group, b: &Group| {
            let gap = gaps[a.rows.end - 1];
            let (last, next) = (&rows[a.rows.end - 1], &rows[b.rows.start]);
            gap.closes == 0
                && gap.line_breaks <= 3
                && last.width == next.width
                && last.width > 1
                && may_continue(text, rows, a, b, gap)
        };
        let mut found = read(text, &rows[group.rows.clone()], group.pieces);
        if groups.get(i + 1).is_some_and(|next| is_interrupted(group, next)) {
            found.is_meant |= group.pieces.with(groups[i + 1].pieces).are_complete();
            found.board = Err(Fault::InterruptedBoard.in_row(group.rows.len()));
        }
        found
    };
    groups.iter().enumerate().map(read).collect()
}

fn merge(
    groups: Vec<Group>,
    gaps: &[Gap],
    joins: &dyn Fn(&Group, &Group, Gap) -> bool,
) -> Vec<Group> {
    let mut merged: Vec<Group> = Vec::new();
    for group in groups {
        match merged.last_mut() {
            Some(last) if joins(last, &group, gaps[last.rows.end - 1]) => {
                last.rank = Some(gaps[last.rows.end - 1].rank()).max(last.rank).max(group.rank);
                last.pieces = last.pieces.with(group.pieces);
                last.rows.end = group.rows.end;
            }
            _ => merged.push(group),
        }
    }
    merged
}

/// Whether `b` could be more of the board that `a` begins.
fn may_continue(text: &str, rows: &[Row], a: &Group, b: &Group, gap: Gap) -> bool {
    let (last, next) = (&rows[a.rows.end - 1], &rows[b.rows.start]);
    let is_ellipsis =
        |group: &Group, row: &Row| group.rows.len() == 1 && &text[row.span.clone()] == "...";
    let differ = last.width.abs_diff(next.width) > 1;
    gap.is_near
        && gap.is_level
        && !(a.pieces.are_complete() && b.pieces.are_complete())
        && (gap.rank() == 0
            || (last.is_quoted, last.is_spelled) == (next.is_quoted, next.is_spelled))
        && !(differ && (is_ellipsis(a, last) || is_ellipsis(b, next)))
        && (!gap.has_words || (last.width == 1) == (next.width == 1))
}

fn read(text: &str, rows: &[Row], pieces: Pieces) -> Found {
    let first = &rows[0];
    let mut cells: Vec<_> = rows.iter().map(|row| row.cells(text)).collect();

    let opener = text[..first.span.start].trim_end_matches(['"', ' ', '\t', '\n']);
    let is_listed = first.is_quoted && opener.ends_with(['[', '{', '(']);
    if let [column] = &cells[..]
        && first.is_quoted
        && first.is_spelled
        && !opener
            .strip_suffix(['[', '{'])
            .is_some_and(|outer| outer.trim_end().ends_with(['[', '{']))
    {
        // Not a row of cells after all, but rows of one cell each.
        cells = column.chars().map(String::from).collect();
    }
    // A mark in front of every row is a comment or a list, unless it also ends one, as a border does.
    let marks = cells[0][..cells[0].len() - cells[0].trim_start_matches(is_mark).len()].to_owned();
    if cells.iter().all(|row| row.starts_with(&marks) && !row.ends_with(is_mark)) {
        cells.iter_mut().for_each(|row| drop(row.drain(..marks.len())));
    }

    let is_block = rows.len() > 1 && rows.iter().any(|row| row.width > 1);
    let is_meant = if is_block {
        cells.iter().any(|row| row.contains(['D', 'R', 'G']))
    } else {
        let is_plain_row = !first.is_spelled && first.width > 2 && cells[0].contains('.');
        let is_alone = first.leads_line
            && rest_of_line(text, rows[rows.len() - 1].span.end)
                .trim_matches([' ', '\t', '"', ']', '|'])
                .is_empty();
        pieces.are_complete() && (is_listed || is_alone || is_plain_row)
    };
    let board = match commented_among_live(rows) {
        Some(row) => Err(Fault::CommentedRow.in_row(row)),
        None => Board::from_rows(&cells),
    };
    let is_scrap = !is_meant && cells.iter().map(String::len).sum::<usize>() < 4;
    Found {
        start: first.span.start,
        board: if is_scrap { Err(Fault::NoBoard.into()) } else { board },
        is_meant,
    }
}

/// The next few characters of the line: enough to tell whether it goes on.
fn rest_of_line(text: &str, from: usize) -> &str {
    let end = text[from..].char_indices().take(16).take_while(|&(_, c)| c != '\n').last();
    &text[from..from + end.map_or(0, |(at, c)| at + c.len_utf8())]
}

/// The compiler would skip such a row, and the eye would not.
fn commented_among_live(rows: &[Row]) -> Option<usize> {
    // A copy that starts in the middle of a comment lacks the first mark.
    let has_live = rows.iter().skip(1).any(|row| !row.is_commented);
    rows.iter().position(|row| row.is_quoted && row.is_commented).filter(|_| has_live)
}
