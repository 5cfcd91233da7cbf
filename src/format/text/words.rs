//! What a single word says about whether it is a row.

/// Parts words, and may part the cells of a row.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | ':' | '=' | '/')
}

pub(super) fn is_symbol(c: char) -> bool {
    matches!(c, '.' | 'D' | 'R' | 'G' | 'd' | 'r' | 'g')
}

/// The comment or list marks that may be stuck to the front of every row.
pub(super) fn is_mark(c: char) -> bool {
    matches!(c, '#' | '*' | '>' | '-' | '+')
}

/// Any character that words are made of, in any script.
pub(super) fn is_letter(c: char) -> bool {
    // The gap holds punctuation, arrows and other signs. Unicode's own table would cost the page 1 kB.
    c.is_ascii_alphabetic() || matches!(c, '\u{C0}'..'\u{2000}' | '\u{3040}'..)
}

/// Whether what comes after `before` would be the next word of a sentence.
pub(super) fn follows_word(before: &str) -> bool {
    before.strip_suffix(' ').is_some_and(|before| before.ends_with(is_letter))
}

pub(super) fn width(word: &str) -> usize {
    word.chars().count()
}

/// Mostly board symbols. Lower case counts only in a flawless row, or "grid" would be one.
pub(super) fn looks_like_row(word: &str) -> bool {
    word.chars().all(is_symbol)
        || 2 * word.bytes().filter(|b| b".DRG".contains(b)).count() > width(word)
}

/// Whether `word`, next to a row of `row_width`, is a row gone wrong rather than a title or a rule.
pub(super) fn could_be_row(word: &str, row_width: usize) -> bool {
    let has_inner_dot = word.trim_end_matches('.').contains('.') || word.ends_with("..");
    let is_rule = word.chars().all(|c| "-*~+─━═".contains(c));
    let is_number = word.bytes().all(|b| b.is_ascii_digit()) && !word.starts_with('0');
    // A row has few different symbols, whichever they are.
    let mut others = word.chars().filter(|&c| !is_symbol(c));
    let is_monotonous = others.next().is_some_and(|first| others.all(|c| c == first));
    let is_word = word.chars().all(|c| c.is_ascii_alphabetic())
        && word.contains(|c: char| c.is_ascii_lowercase())
        && word.chars().any(|c| !word.starts_with(c));
    match width(word).abs_diff(row_width) {
        0 => has_inner_dot || (is_monotonous && !is_rule && !is_number && !is_word),
        1 => has_inner_dot,
        _ => false,
    }
}

/// Whether the text holds both R and G, as a whole board does.
pub(super) fn pieces_in(text: &str) -> Pieces {
    Pieces { robot: text.contains(['R', 'r']), goal: text.contains(['G', 'g']) }
}

#[derive(Clone, Copy)]
pub(super) struct Pieces {
    pub robot: bool,
    pub goal: bool,
}

impl Pieces {
    pub fn are_complete(self) -> bool {
        self.robot && self.goal
    }

    pub fn with(self, other: Self) -> Self {
        Self { robot: self.robot || other.robot, goal: self.goal || other.goal }
    }
}
