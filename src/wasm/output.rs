//! The plain data that the package returns, and the one place where errors become JavaScript's.
//! The type declarations are generated from these.

use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::{Error, ErrorKind};
use crate::{Cell, Direction, Rules};

pub(super) type Returns<T> = Result<Ts<T>, JsValue>;

pub(super) fn to_js<T: Tsify + Serialize>(value: T) -> Ts<T>
where
    T::JsType: Clone,
{
    Ts::from_rust(&value).ok().expect_throw("plain data always converts")
}

#[wasm_bindgen(typescript_custom_section)]
const CELL: &str = "/** `[row, column]`, from 0. */ export type Cell = [number, number];";

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.column).serialize(serializer)
    }
}

/// A thin wall on one side of a cell: `[row, column, side]`.
#[derive(Serialize, Tsify)]
pub struct Wall(u16, u16, Direction);

/// A whole puzzle.
#[derive(Serialize, Tsify)]
pub struct Board {
    rows: Vec<String>,
    walls: Vec<Wall>,
    helpers: Vec<Cell>,
    rules: Rules,
}

impl From<&crate::Board> for Board {
    fn from(board: &crate::Board) -> Self {
        Self {
            rows: board.rows(),
            walls: board
                .walls()
                .iter()
                .map(|&(cell, side)| Wall(cell.row, cell.column, side))
                .collect(),
            helpers: board.helpers().to_vec(),
            rules: board.rules(),
        }
    }
}

/// What a thrown `Error` carries besides its message. Places count from 0.
#[derive(Default, Serialize, Tsify)]
pub struct ErrorDetails {
    code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// Which board, in a text that holds several.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<usize>,
    /// The row may be a title or a note, which a blank line would part from the board.
    #[serde(rename = "mayBeOtherText", skip_serializing_if = "Option::is_none")]
    may_be_other_text: Option<bool>,
    /// `unknown-symbol`: the symbol.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbol: Option<String>,
    /// `invalid-argument`: a key that is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    /// The key that was probably meant instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    meant: Option<String>,
    /// `ragged-row`: the cells in that row.
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<usize>,
    /// `ragged-row`: the cells in the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<usize>,
    /// `impossible-request`, `too-large-for-helpers`: the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    most: Option<usize>,
    /// `not-found`: the longest optimum reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<usize>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (row, column, board, best) = (error.row(), error.column(), error.0.board, error.best());
        let mut details = ErrorDetails {
            code: error.code().into(),
            row,
            column,
            board,
            best,
            may_be_other_text: error.0.may_be_other_text.then_some(true),
            ..Default::default()
        };
        match error.0.kind {
            ErrorKind::UnknownSymbol(symbol) => details.symbol = Some(symbol.into()),
            ErrorKind::UnknownKey { meant } => {
                (details.key, details.meant) = (Some(error.0.key.clone()), meant.map(String::from))
            }
            ErrorKind::RaggedRow { found, expected } => {
                (details.found, details.expected) = (Some(found), Some(expected))
            }
            ErrorKind::ImpossibleRequest { most } | ErrorKind::TooLargeForHelpers { most } => {
                details.most = Some(most)
            }
            _ => {}
        }
        let thrown = js_sys::Error::new(&error.to_string());
        js_sys::Object::assign(&thrown, to_js(details).js_value().unchecked_ref()).into()
    }
}
