//! What the hooks in a learner's code write, in every language: one event a line.
//!
//! A line is `kind line name numbers…`, such as `add 12 queue 2 3 0`. The hooks do not know which
//! list is the queue, or which numbers are a row and a column. [`super::roles`] works that out.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EventKind {
    /// An item is put in a list or a set. The numbers are the item's integers.
    Add,
    /// An item is taken from a list, or read from it in turn.
    Take,
    /// A function that calls itself is entered. The numbers are its integer arguments.
    Call,
    /// That function is left.
    Leave,
    /// A grid, a map or a set is written to. The numbers are the key's, and then the value.
    Mark,
    /// A `continue` or a `break`, which is its name.
    Skip,
    /// A `return`, with its value if that is an integer.
    Return,
}

pub(super) struct Event<'a> {
    pub kind: EventKind,
    /// Counts from 1, in the learner's file.
    pub line: u32,
    /// The variable or the function.
    pub name: &'a str,
    pub numbers: Vec<i32>,
}

impl<'a> Event<'a> {
    /// Lines that are no events are passed over.
    pub fn all(text: &'a str) -> Vec<Self> {
        text.split('\n').filter_map(Self::read).collect()
    }

    fn read(line: &'a str) -> Option<Self> {
        let mut fields = line.split_ascii_whitespace();
        let kind = match fields.next()? {
            "add" => EventKind::Add,
            "take" => EventKind::Take,
            "call" => EventKind::Call,
            "leave" => EventKind::Leave,
            "mark" => EventKind::Mark,
            "skip" => EventKind::Skip,
            "return" => EventKind::Return,
            _ => return None,
        };
        let (line, name) = (fields.next()?.parse().ok()?, fields.next()?);
        // A number that is too large is some kind of infinity. It keeps its place among the others.
        let numbers = fields.map(|field| field.parse().unwrap_or(i32::MAX)).collect();
        Some(Self { kind, line, name, numbers })
    }

    /// The numbers that may say which cell this is about.
    pub fn key(&self) -> &[i32] {
        match (self.kind, &self.numbers[..]) {
            (EventKind::Mark, [key @ .., _]) => key,
            (EventKind::Return, _) => &[],
            (_, numbers) => numbers,
        }
    }
}
