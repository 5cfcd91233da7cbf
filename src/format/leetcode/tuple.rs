//! Tuples of numbers, and what the text before each one says about it.

use crate::error::Error;
use crate::format::found::span_of;
use crate::format::marks::{
    BRACKETS, CLOSING, OPENING, is_letter, opens_inner_list, without_comment_marks,
    without_comments,
};
use crate::format::scan::{BLANK, Class, DIGITS, Scan};

/// The most bytes between two parts of one maze.
pub(super) const NEAR: usize = 300;
pub(super) const SEPARATORS: &str = ", \t\n";
/// A label is a word that begins with one of these.
const LABELS: [(&str, Label); 13] = [
    ("start", Label::Start),
    ("ball", Label::Start),
    ("begin", Label::Start),
    ("source", Label::Start),
    ("src", Label::Start),
    ("dest", Label::Goal),
    ("dst", Label::Goal),
    ("end", Label::Goal),
    ("finish", Label::Goal),
    ("goal", Label::Goal),
    ("target", Label::Goal),
    ("hole", Label::Hole),
    ("maze", Label::Maze),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Start,
    Goal,
    Hole,
    Maze,
}

/// Numbers in brackets, or on a line of their own.
pub(super) struct Tuple<'a> {
    pub numbers: &'a str,
    pub is_bracketed: bool,
    /// The text since the tuple before.
    pub gap: &'a str,
}

pub(super) fn for_each_tuple<'a>(
    text: &'a str,
    visit: &mut dyn FnMut(&Tuple<'a>) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut done = 0;
    for stretch in text.pieces(BRACKETS) {
        let span = span_of(text, stretch);
        let is_bracketed = text[..span.start].ends(OPENING)
            && text[span.end..].begins(CLOSING)
            && is_numbers(stretch);
        // In brackets, a tuple may run over several lines.
        for piece in stretch.split(|c| c == '\n' && !is_bracketed) {
            let numbers = without_comment_marks(piece).without_ends(BLANK);
            if is_numbers(numbers) {
                let span = span_of(text, numbers);
                visit(&Tuple { numbers, is_bracketed, gap: &text[done..span.start] })?;
                done = span.end;
            }
        }
    }
    Ok(())
}

/// One letter is allowed, so that a mistyped row is an error and not a gap.
fn is_numbers(text: &str) -> bool {
    text.has(DIGITS) && text.count(is_letter) <= 1
}

impl Tuple<'_> {
    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.numbers.words(SEPARATORS)
    }

    /// Whether it could be a `[row, column]`.
    pub fn is_place(&self) -> bool {
        self.is_bracketed && self.items().take(3).count() == 2 && !self.is_nested()
    }

    /// Whether it is the first in a list of lists.
    pub fn is_nested(&self) -> bool {
        opens_inner_list(self.gap)
    }

    fn words(gap: &str) -> impl Iterator<Item = &str> {
        let words = gap.pieces(|c| !is_letter(c));
        words.filter(|word| !matches!(*word, "" | "new" | "int" | "vec" | "vector" | "intArrayOf"))
    }

    /// Whether it follows the tuple before with nothing said in between.
    pub fn is_listed(&self) -> bool {
        self.gap.len() <= NEAR && Self::words(&without_comments(self.gap)).next().is_none()
    }

    /// Whether the list that the tuple before was in has ended.
    pub fn follows_list(&self) -> bool {
        self.gap.until(OPENING).count(CLOSING) > 1
    }

    pub fn label(&self) -> Option<Label> {
        let label = |word: &str| {
            let word = word.to_ascii_lowercase();
            let word = word.strip_prefix("row").or(word.strip_prefix("col")).unwrap_or(&word);
            LABELS.iter().find(|(name, _)| word.starts_with(name)).map(|&(_, label)| label)
        };
        Self::words(self.lead()).filter_map(label).last()
    }

    /// Whether it is handed to the function that 499 asks for, `findShortestWay`.
    pub fn is_for_hole(&self) -> bool {
        self.lead().without("_").to_ascii_lowercase().contains("shortestway")
    }

    /// Its own line, or the one above, as in LeetCode's test cases.
    fn lead(&self) -> &str {
        self.gap.without_end(|c: char| c.is_ascii_whitespace() || OPENING.holds(c)).since("\n")
    }
}
