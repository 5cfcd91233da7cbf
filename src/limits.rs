//! The largest input that is taken. `docs/formats.md` lists these for users.

/// Of a board, in cells.
pub(crate) const MAX_SIDE: usize = 1000;
pub(crate) const MAX_HELPERS: usize = 4;

pub(crate) const MAX_TEXT_BYTES: usize = 8 << 20;
/// A saved file of 1000×1000 with every wall takes 37 million bytes.
pub(crate) const MAX_FILE_BYTES: usize = 40 << 20;
/// In one text.
pub(crate) const MAX_BOARDS: usize = 10_000;
/// Of lines in a text, and of rows in it where several share a line.
pub(crate) const MAX_ROWS: usize = 500_000;
