//! The one error type: a stable code, a sentence, and a place where there is one.

use std::fmt;

use crate::limits::{MAX_BOARDS, MAX_HELPERS, MAX_ROWS, MAX_SIDE};

/// Why an input was refused. An unreachable goal is a result, not an error.
///
/// ```
/// let error = ricochet_playground::solution(&["R.X", "..G"]).unwrap_err();
/// assert_eq!((error.code(), error.row(), error.column()), ("unknown-symbol", Some(0), Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(
    /// Boxed, so that the many functions which only pass an error on move one word.
    pub(crate) Box<Details>,
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    pub(crate) kind: ErrorKind,
    row: Option<usize>,
    column: Option<usize>,
    /// Which board of a text that holds several, from 0.
    pub(crate) board: Option<usize>,
    /// Whether the row at fault may be a title or a note that stands next to the board.
    pub(crate) may_be_other_text: bool,
    /// For [`ErrorKind::UnknownKey`].
    pub(crate) key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    InvalidArgument { name: &'static str, expected: &'static str },
    UnknownKey { meant: Option<&'static str> },
    EmptyBoard,
    BoardTooLarge,
    RaggedRow { found: usize, expected: usize },
    UnknownSymbol(char),
    NoRobot,
    NoGoal,
    SeveralRobots,
    SeveralGoals,
    InvalidWall,
    InvalidHelper,
    TooManyHelpers,
    TooLargeForHelpers { most: usize },
    NeedsOneRobot,
    EmptyText,
    TextTooLarge,
    TooManyBoards,
    WrongEncoding,
    NoBoard,
    InterruptedBoard,
    CommentedRow,
    StrayRow,
    BlankFloor,
    CrowdedCell,
    WrongHeader,
    MisplacedPiece,
    DamagedLink,
    DamagedGame,
    DamagedSet,
    RobotOnGoal,
    NewerVersion,
    ImpossibleRequest { most: usize },
    NotFound { best: usize },
}

impl ErrorKind {
    pub(crate) fn in_row(self, row: usize) -> Error {
        let mut error = Error::from(self);
        error.0.row = Some(row);
        error
    }

    pub(crate) fn at(self, row: usize, column: usize) -> Error {
        let mut error = self.in_row(row);
        error.0.column = Some(column);
        error
    }
}

impl From<ErrorKind> for Error {
    #[cold]
    #[inline(never)]
    fn from(kind: ErrorKind) -> Self {
        let (row, column, board, may_be_other_text, key) = Default::default();
        Self(Box::new(Details { kind, row, column, board, may_be_other_text, key }))
    }
}

impl Error {
    pub(crate) fn in_board(mut self, board: usize) -> Self {
        self.0.board = Some(board);
        self
    }

    /// `meant` is the key that it resembles, if there is one.
    pub(crate) fn unknown_key(key: &str, meant: Option<&'static str>) -> Self {
        let mut error = Self::from(ErrorKind::UnknownKey { meant });
        error.0.key = key.into();
        error
    }

    /// A name for the cause that stays the same in every release, such as `"ragged-row"`.
    pub fn code(&self) -> &'static str {
        match self.0.kind {
            ErrorKind::InvalidArgument { .. } | ErrorKind::UnknownKey { .. } => "invalid-argument",
            ErrorKind::EmptyBoard => "empty-board",
            ErrorKind::BoardTooLarge => "board-too-large",
            ErrorKind::RaggedRow { .. } => "ragged-row",
            ErrorKind::UnknownSymbol(_) => "unknown-symbol",
            ErrorKind::NoRobot => "no-robot",
            ErrorKind::NoGoal => "no-goal",
            ErrorKind::SeveralRobots => "several-robots",
            ErrorKind::SeveralGoals => "several-goals",
            ErrorKind::InvalidWall => "invalid-wall",
            ErrorKind::InvalidHelper => "invalid-helper",
            ErrorKind::TooManyHelpers => "too-many-helpers",
            ErrorKind::TooLargeForHelpers { .. } => "too-large-for-helpers",
            ErrorKind::NeedsOneRobot => "needs-one-robot",
            ErrorKind::EmptyText => "empty-text",
            ErrorKind::TextTooLarge => "text-too-large",
            ErrorKind::TooManyBoards => "too-many-boards",
            ErrorKind::WrongEncoding => "wrong-encoding",
            ErrorKind::NoBoard => "no-board",
            ErrorKind::InterruptedBoard => "interrupted-board",
            ErrorKind::CommentedRow => "commented-row",
            ErrorKind::StrayRow => "stray-row",
            ErrorKind::BlankFloor => "blank-floor",
            ErrorKind::CrowdedCell => "crowded-cell",
            ErrorKind::WrongHeader => "wrong-header",
            ErrorKind::MisplacedPiece => "misplaced-piece",
            ErrorKind::DamagedLink => "damaged-link",
            ErrorKind::DamagedGame => "damaged-game",
            ErrorKind::DamagedSet => "damaged-set",
            ErrorKind::RobotOnGoal => "robot-on-goal",
            ErrorKind::NewerVersion => "newer-version",
            ErrorKind::ImpossibleRequest { .. } => "impossible-request",
            ErrorKind::NotFound { .. } => "not-found",
        }
    }

    /// The row at fault, from 0. Messages count from 1.
    pub fn row(&self) -> Option<usize> {
        self.0.row
    }

    /// The column at fault, from 0. Messages count from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// For `"not-found"`: the longest optimum that the generator reached.
    pub fn best(&self) -> Option<usize> {
        match self.0.kind {
            ErrorKind::NotFound { best } => Some(best),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = [self.0.row, self.0.column].map(|index| index.map_or(0, |i| i + 1));
        let key = &self.0.key;
        if let Some(board) = self.0.board {
            write!(f, "board {}: ", board + 1)?;
        }
        match self.0.kind {
            ErrorKind::InvalidArgument { name, expected } => write!(f, "{name} must be {expected}"),
            ErrorKind::UnknownKey { meant: Some(meant) } => {
                write!(f, "unknown key \"{key}\": use \"{meant}\"")
            }
            ErrorKind::UnknownKey { meant: None } => {
                write!(f, "unknown rule \"{key}\": use anyRobot, mustTurn or goalStops")
            }
            ErrorKind::EmptyBoard => write!(f, "the board has no cells"),
            ErrorKind::BoardTooLarge => write!(f, "a board is at most {MAX_SIDE} cells a side"),
            ErrorKind::RaggedRow { found, expected } => {
                write!(f, "row {row} has {found} cells, others {expected}")
            }
            ErrorKind::UnknownSymbol(symbol) => {
                match name_if_invisible(symbol) {
                    Some(name) => write!(f, "unknown symbol: {name}"),
                    None => write!(f, "unknown symbol \"{symbol}\""),
                }?;
                write!(f, " (U+{:04X})", u32::from(symbol))
            }
            ErrorKind::NoRobot => write!(f, "the board has no R"),
            ErrorKind::NoGoal => write!(f, "the board has no G"),
            ErrorKind::SeveralRobots => write!(f, "a second R"),
            ErrorKind::SeveralGoals => write!(f, "a second G"),
            ErrorKind::InvalidWall => {
                write!(f, "a wall is not a [row, column, side] between two cells of the board")
            }
            ErrorKind::InvalidHelper => {
                write!(f, "a helper is not the [row, column] of a free cell of the board")
            }
            ErrorKind::TooManyHelpers => write!(f, "a board has at most {MAX_HELPERS} helpers"),
            ErrorKind::TooLargeForHelpers { most } => {
                write!(f, "a board with helpers is solved up to {most} cells")
            }
            ErrorKind::NeedsOneRobot => write!(f, "this needs a board without helpers"),
            ErrorKind::EmptyText => write!(f, "the text is empty"),
            ErrorKind::TextTooLarge => write!(f, "the text, or what its links hold, is over 8 MB"),
            ErrorKind::TooManyBoards => {
                write!(f, "a text has at most {MAX_BOARDS} boards and {MAX_ROWS} lines or rows")
            }
            ErrorKind::WrongEncoding => {
                write!(f, "the text is not valid UTF-8: save the file as UTF-8")
            }
            ErrorKind::NoBoard => {
                write!(f, "no board in the text: write each row out in full, in . D R G")
            }
            ErrorKind::InterruptedBoard => {
                write!(
                    f,
                    "the board breaks off at row {row}: put its rows in order, with nothing between"
                )
            }
            ErrorKind::CommentedRow => write!(f, "row {row} is commented out, but others are not"),
            ErrorKind::StrayRow => write!(
                f,
                "row {row} is not written like the others: write each row out in full, in the same way, and remove what only looks like one"
            ),
            ErrorKind::BlankFloor => {
                write!(f, "blanks may be cells at row {row}: write the floor as dots")
            }
            ErrorKind::CrowdedCell => write!(f, "a cell of the table has more than one symbol"),
            ErrorKind::WrongHeader => write!(f, "the numbers above the rows do not match them"),
            ErrorKind::MisplacedPiece => {
                write!(f, "the start and the destination must be two free cells of the maze")
            }
            ErrorKind::DamagedLink => write!(f, "the link is cut short or altered"),
            ErrorKind::DamagedGame => write!(f, "the game's ID or dump is cut short or altered"),
            ErrorKind::DamagedSet => write!(f, "the set's file is cut short or altered"),
            ErrorKind::RobotOnGoal => {
                write!(f, "the target's robot already stands on it, which rows cannot show")
            }
            ErrorKind::NewerVersion => write!(f, "this was made by a newer version"),
            ErrorKind::ImpossibleRequest { most } => {
                write!(f, "no board of that size takes more than {most} moves")
            }
            ErrorKind::NotFound { best } => {
                write!(f, "no such board was found; the longest took {best} moves")
            }
        }?;
        if self.0.column.is_some() {
            write!(f, " in row {row}, column {column}")?;
        }
        if self.0.may_be_other_text {
            write!(f, ": if that is no row, put a blank line between it and the board")?;
        }
        Ok(())
    }
}

fn name_if_invisible(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        ' ' => "a space",
        '\t' => "a tab",
        '\n' | '\r' => "a line break",
        '\u{A0}' => "a no-break space",
        '\u{200B}' => "a zero-width space",
        '\u{FEFF}' => "a byte-order mark",
        _ if symbol.is_whitespace() => "a kind of space",
        _ if symbol.is_control() => "a control character",
        // Soft hyphens, joiners, fillers, and marks of direction or style.
        '\u{AD}'
        | '\u{34F}'
        | '\u{61C}'
        | '\u{115F}'
        | '\u{1160}'
        | '\u{180E}'
        | '\u{200C}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}'
        | '\u{2800}'
        | '\u{3164}'
        | '\u{FE00}'..='\u{FE0F}'
        | '\u{FFA0}' => "an invisible character",
        _ => return None,
    })
}

impl std::error::Error for Error {}
