//! Rows that are unquoted words, with a space, a comma or a slash between them: `R.D ..G`.

use super::run::{IsRow, Layout, Row, Run, grow, is_about, width};
use crate::format::found::span_of;
use crate::format::scan::Scan;
use crate::limits::MAX_SIDE;

pub(super) const SEPARATORS: &str = " \t,;/|";

pub(super) fn runs(text: &str, is_row: IsRow) -> Vec<Run> {
    let mut runs = Vec::new();
    for stretch in text.pieces("\n\"()[]{}") {
        let words: Vec<_> = stretch.words(SEPARATORS).collect();
        let gap_before = |word: usize| {
            text[span_of(text, words[word - 1]).end..span_of(text, words[word]).start].trim()
        };
        let mut free = 0;
        for second in 1..words.len() {
            let pair = [words[second - 1], words[second]];
            if second <= free || pair.iter().any(|word| width(word) == 1) || !is_row(&pair.concat())
            {
                continue;
            }
            let run = grow(second, free..words.len(), &|word, neighbour| {
                let is_as_wide = is_about(width(words[word]), width(pair[1]));
                is_row(words[word])
                    || (is_as_wide && gap_before(word.max(neighbour)) == gap_before(second))
            });
            if run.len() > 1 {
                free = run.end;
                let row = |word: &&str| Row { span: span_of(text, word), cells: (*word).into() };
                runs.push(Run::new(
                    Layout::Words,
                    words[run].iter().take(MAX_SIDE + 1).map(row).collect(),
                ));
            }
        }
    }
    runs
}
