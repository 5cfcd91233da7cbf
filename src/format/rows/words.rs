//! Rows that are unquoted words, with a space, a comma or a slash between them: `R.D ..G`.

use super::IsRow;
use super::item::{Item, group, width};
use super::run::{Layout, Run};
use crate::format::found::span_of;
use crate::format::scan::Scan;

pub(super) fn runs(text: &str, is_row: IsRow) -> Vec<Run> {
    let is_row = |word: &str| width(word) > 1 && is_row(word);
    let mut items: Vec<Item> = Vec::new();
    for stretch in text.pieces("\n\"()[]{}") {
        let words = stretch.words(" \t,;/|");
        if words.clone().any(is_row) {
            for (place, word) in words.enumerate() {
                let (span, previous) = (span_of(text, word), items.last().filter(|_| place > 0));
                let gap =
                    previous.map_or("", |previous| text[previous.span.end..span.start].trim());
                items.push(Item::new(span, word.into()).after(previous, gap.into(), &is_row));
            }
        }
    }
    let runs = group(&items).map(|rows| &items[rows]);
    let is_run = |words: &&[Item]| {
        let rows = words.iter().map(|word| word.cells.as_str()).filter(|word| width(word) > 1);
        rows.clone().count() > 1 && is_row(&rows.collect::<String>())
    };
    runs.filter(is_run).map(|rows| Run::new(Layout::Words, rows)).collect()
}
