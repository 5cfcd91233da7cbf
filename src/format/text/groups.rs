//! Joins rows into boards.
//!
//! Rows with a tight gap between them always belong together. Looser gaps are closed from the
//! weakest up, until each side has its own R and G. That one rule tells blank lines between rows
//! from blank lines between boards, and a list of rows from a list of boards.

use std::ops::Range;

use super::gap::Gap;
use super::reading::{Found, read};
use super::rows::Row;
use super::words::{Pieces, pieces_in};
use crate::error::Fault;

/// Gaps that rank higher always part two boards.
const HIGHEST_RANK: usize = 5;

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

    let read_group = |(i, group): (usize, &Group)| {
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
        let mut found = read(text, &rows[group.rows.clone()]);
        if groups.get(i + 1).is_some_and(|next| is_interrupted(group, next)) {
            found.is_meant |= group.pieces.with(groups[i + 1].pieces).are_complete();
            found.board = Err(Fault::InterruptedBoard.in_row(group.rows.len()));
        }
        found
    };
    groups.iter().enumerate().map(read_group).collect()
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
