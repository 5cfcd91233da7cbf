//! Rows that each have a line: `R.D`, or a table's `R,.,D` or `R . D`.

use std::ops::Range;

use super::legend::has_both_pieces;
use super::line::Line;
use super::run::{IsRow, Layout, Row, Run, grow, repeats_symbol};
use super::{table, words};
use crate::error::ErrorKind;
use crate::format::found::span_of;
use crate::format::marks::without_comment_marks;
use crate::format::scan::{BLANK, DIGITS, Scan};

/// The runs whose cells are parted by `delimiter`, or by nothing.
pub(super) fn runs(text: &str, delimiter: Option<char>, is_row: IsRow) -> Vec<Run> {
    if delimiter.is_some_and(|delimiter| !text.has(delimiter)) {
        return Vec::new();
    }
    let lines = Line::all(text, delimiter, is_row);
    let (mut runs, mut free) = (Vec::new(), 0);
    for seed in 0..lines.len() {
        if seed >= free && lines[seed].is_row {
            let range = run_around(&lines, seed, free, delimiter);
            free = range.end;
            runs.extend(run(text, &lines[range], delimiter));
        }
    }
    runs
}

/// The lines that touch the seed and fit it. Failing that, those with equal gaps between them.
fn run_around(lines: &[Line], seed: usize, free: usize, delimiter: Option<char>) -> Range<usize> {
    let with_gap = |gap: usize| {
        grow(seed, free..lines.len(), &|line, neighbour| {
            let starts_closer_run = line == seed + 1
                && lines.get(line + 1).is_some_and(|next| next.is_row && next.gap < gap);
            let are_two_boards =
                gap > 0 && has_both_pieces(lines[line].row) && has_both_pieces(lines[seed].row);
            lines[line.max(neighbour)].gap == gap
                && lines[line].fits(&lines[seed], delimiter)
                && !starts_closer_run
                && !are_two_boards
        })
    };
    let gaps = lines[seed..].iter().take(2).rev().map(|line| line.gap);
    [0].into_iter().chain(gaps).map(with_gap).find(|run| run.len() > 1).unwrap_or(seed..seed + 1)
}

fn run(text: &str, lines: &[Line], delimiter: Option<char>) -> Option<Run> {
    let span = span_of(text, lines[0].whole).start..span_of(text, lines[lines.len() - 1].row).end;
    let is_whole_text = span.start == 0 && text.len() - span.end <= 1;
    let (lines, mut run) = match delimiter {
        Some(delimiter) => (lines, table::run(text, lines, delimiter)?),
        None => {
            let lines = &lines[usize::from(table::has_heading(lines))..];
            (lines, plain_run(text, lines)?)
        }
    };
    run.span = span;
    let cells = run.cells().concat();
    if run.rows.len() == 1 && delimiter.is_some() && !is_whole_text && !repeats_symbol(&cells) {
        // `R, G` in a text names the symbols.
        return None;
    }

    let rows = || lines.iter().filter(|line| line.is_row);
    run.check_alike(
        ErrorKind::CommentedRow,
        &lines.iter().map(Line::is_commented).collect::<Vec<_>>(),
    );
    run.check_alike(
        ErrorKind::StrayRow,
        &rows().map(|line| line.margin.has(DIGITS)).collect::<Vec<_>>(),
    );
    run.check_alike(
        ErrorKind::StrayRow,
        &lines.iter().map(|line| table::between_bars(line.row).is_some()).collect::<Vec<_>>(),
    );

    // Where no dot shows the floor, a blank line in a table or beside a column may be a row.
    let is_spaced_out = lines[1..].iter().any(|line| line.gap > 0);
    let is_bare_column = run.rows.len() > 1 && run.width() == 1 && !cells.has(".");
    let stands_alone = is_whole_text && run.span.len() < 2 * run.rows.len();
    let is_beside_tabs =
        text[..run.span.start].ends_with("\t\n") || text[run.span.end..].starts_with("\n\t");
    if (is_spaced_out && run.has_empty_floor)
        || (is_beside_tabs && !cells.has("."))
        || (is_bare_column && (is_spaced_out || !stands_alone))
    {
        run.refuse(ErrorKind::BlankFloor, 1);
    }
    Some(run)
}

/// Each row keeps what it is indented by beyond the others, since that may be floor.
fn plain_run(text: &str, lines: &[Line]) -> Option<Run> {
    let (last, others) = lines.split_last()?;
    if others.is_empty()
        && without_comment_marks(last.whole).without_ends(BLANK).has(words::SEPARATORS)
    {
        return None;
    }
    // Only a common margin is one: the `#` of `# #B#` is a cell of a maze.
    let is_mixed = lines.iter().any(|line| line.is_commented() != last.is_commented());
    let rows = lines.iter().map(|line| {
        let is_indented = is_mixed || line.margin.is_all(BLANK);
        if is_indented { &line.whole[..line.margin.len() + line.row.len()] } else { line.row }
    });
    let indentation = rows.clone().map(|row| row.len() - row.without_start(BLANK).len()).min()?;
    let line_end = if others.iter().all(|line| line.row.ends(",")) { "," } else { "" };
    let rows = rows.map(|row| {
        let row = row[indentation..].without_end(line_end);
        Row { span: span_of(text, row), cells: row.into() }
    });
    Some(Run::new(Layout::Lines, rows.collect()))
}
