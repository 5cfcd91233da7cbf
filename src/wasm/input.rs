//! Checks and reads what callers pass. A deserialiser would give no coded errors, and would let
//! an exception from a getter unwind through wasm.

use js_sys::{Function, JsString, Reflect};
use wasm_bindgen::prelude::*;

use crate::board::{Board, Cell, Cells, Direction, Rules, Size};
use crate::error::{Error, ErrorKind};
use crate::format::keys;
use crate::limits::{MAX_HELPERS, MAX_SIDE};

#[wasm_bindgen(module = "/src/wasm/rows.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = arrayLength)]
    fn array_length(value: &JsValue) -> Result<Option<u32>, JsValue>;
    #[wasm_bindgen(catch, js_name = sharedWidth)]
    fn shared_width(rows: &JsValue) -> Result<usize, JsValue>;
    #[wasm_bindgen(catch, js_name = copyRows)]
    fn copy_rows(rows: &JsValue, bytes: &mut [u8]) -> Result<bool, JsValue>;
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A board, or its rows alone. */
export type BoardInput = readonly string[] | {
  readonly rows: readonly string[];
  readonly walls?: readonly Readonly<Wall>[];
  readonly helpers?: readonly Readonly<Cell>[];
  readonly rules?: Partial<Rules>;
};
"#;

/// A value from the caller, with the name that errors call it by.
pub(super) struct Input {
    value: JsValue,
    name: &'static str,
}

impl Input {
    pub fn new(value: JsValue, name: &'static str) -> Self {
        Self { value, name }
    }

    fn must_be(&self, expected: &'static str) -> Error {
        ErrorKind::InvalidArgument { name: self.name, expected }.into()
    }

    /// None if the value was left out.
    pub fn given(self) -> Option<Self> {
        (!self.value.is_undefined()).then_some(self)
    }

    /// A property of this object, which itself may have been left out.
    fn property(&self, name: &'static str) -> Result<Self, Error> {
        if self.value.is_undefined() {
            return Ok(Self::new(JsValue::UNDEFINED, name));
        }
        let value =
            Reflect::get(&self.value, &name.into()).ok().filter(|_| self.length().is_none());
        Ok(Self::new(value.ok_or_else(|| self.must_be("an object"))?, name))
    }

    /// [`Self::property`], but if it is missing and one with nearly its name is there, that is an error.
    pub fn field(&self, name: &'static str) -> Result<Self, Error> {
        let field = self.property(name)?;
        if field.value.is_undefined() {
            self.keys().try_for_each(|key| keys::check_spelling(&key, name))?;
        }
        Ok(field)
    }

    /// The names of this object's properties; none if it is no object.
    fn keys(&self) -> impl Iterator<Item = String> {
        let keys = self.value.is_object().then(|| Reflect::own_keys(&self.value).ok());
        keys.flatten().into_iter().flatten().filter_map(|key| key.as_string())
    }

    /// True or false; false if it was left out.
    pub fn switch(self) -> Result<bool, Error> {
        match self.given() {
            Some(input) => input.value.as_bool().ok_or_else(|| input.must_be("true or false")),
            None => Ok(false),
        }
    }

    pub fn whole(&self, least: u64, most: u64, expected: &'static str) -> Result<u64, Error> {
        let is_allowed =
            |number: &f64| number.fract() == 0.0 && (least as f64..=most as f64).contains(number);
        Ok(self.value.as_f64().filter(is_allowed).ok_or_else(|| self.must_be(expected))? as u64)
    }

    pub fn function(self) -> Result<Function, Error> {
        self.value.dyn_ref().cloned().ok_or_else(|| self.must_be("a function"))
    }

    /// The string, or none if it has more than `most` characters and so is not worth copying.
    pub fn text(&self, most: usize) -> Result<Option<String>, Error> {
        let text: &JsString = self.value.dyn_ref().ok_or_else(|| self.must_be("a string"))?;
        Ok((text.length() as usize <= most).then(|| text.into()))
    }

    /// None unless this is an array.
    fn length(&self) -> Option<u32> {
        array_length(&self.value).ok().flatten()
    }

    /// The items of an array, however long it claims to be: they are read one by one.
    fn items(
        &self,
        expected: &'static str,
    ) -> Result<impl ExactSizeIterator<Item = JsValue>, Error> {
        let length = self.length().ok_or_else(|| self.must_be(expected))?;
        Ok((0..length).map(|i| Reflect::get_u32(&self.value, i).unwrap_or_default()))
    }

    pub fn board(&self) -> Result<Board, Error> {
        if self.length().is_some() {
            return self.rows();
        }
        if !self.value.is_object() {
            return Err(self.must_be("an array of rows, or an object with rows"));
        }
        let mut board = self.field("rows")?.rows()?;
        for key in self.keys() {
            let value = Reflect::get(&self.value, &key.as_str().into()).unwrap_or_default();
            keys::check_board_key(&key, value.is_object())?;
        }
        if let Some(walls) = self.property("walls")?.given() {
            let walls = walls.places(4 * board.size().area(), ErrorKind::InvalidWall, 3)?;
            let wall = |(cell, side): (Cell, JsValue)| {
                let side = Input::new(side, "a wall's side")
                    .text(5)?
                    .and_then(|side| Direction::named(&side));
                Ok((
                    cell,
                    side.ok_or(ErrorKind::InvalidWall.at(cell.row.into(), cell.column.into()))?,
                ))
            };
            board = board
                .with_walls(walls.into_iter().map(wall).collect::<Result<Vec<_>, Error>>()?)?;
        }
        if let Some(helpers) = self.property("helpers")?.given() {
            let helpers = helpers.places(MAX_HELPERS, ErrorKind::TooManyHelpers, 2)?;
            board = board.with_helpers(helpers.into_iter().map(|(cell, _)| cell))?;
        }
        Ok(board.with_rules(self.property("rules")?.rules()?))
    }

    fn rows(&self) -> Result<Board, Error> {
        const EXPECTED: &str = "an array of strings";
        let items = self.items(EXPECTED)?;
        if items.len() > MAX_SIDE {
            return Err(ErrorKind::BoardTooLarge.into());
        }
        if let Ok(size) =
            (Size { height: items.len(), width: shared_width(&self.value).unwrap_or(0) }).check()
        {
            let mut cells = Cells::new(size);
            if copy_rows(&self.value, cells.bytes_mut()).unwrap_or(false) {
                return cells.read();
            }
        }
        // Something is wrong, so there is time to find out what.
        let row = |row| match Self::new(row, self.name).text(2 * MAX_SIDE) {
            Ok(text) => text.ok_or(ErrorKind::BoardTooLarge.into()),
            Err(_) => Err(self.must_be(EXPECTED)),
        };
        Board::from_rows(&items.map(row).collect::<Result<Vec<_>, Error>>()?)
    }

    /// Reads up to `most` tuples that begin with a row and a column, each with its third item.
    fn places(
        &self,
        most: usize,
        too_many: ErrorKind,
        arity: usize,
    ) -> Result<Vec<(Cell, JsValue)>, Error> {
        let expected = if arity == 2 {
            "an array of [row, column]"
        } else {
            "an array of [row, column, side]"
        };
        let place = |tuple| {
            let tuple = Self::new(tuple, self.name);
            let mut parts = tuple.items(expected)?;
            if parts.len() != arity {
                return Err(self.must_be(expected));
            }
            let mut number = || {
                Self::new(parts.next().unwrap_or_default(), self.name).whole(
                    0,
                    u16::MAX.into(),
                    expected,
                )
            };
            let cell = Cell::new(number()? as u16, number()? as u16);
            Ok((cell, parts.next().unwrap_or_default()))
        };
        let items = self.items(expected)?;
        if items.len() > most { Err(too_many.into()) } else { items.map(place).collect() }
    }

    pub fn rules(&self) -> Result<Rules, Error> {
        let [any_robot, must_turn, goal_stops] = keys::RULES.map(|name| self.field(name)?.switch());
        let rules = Rules { any_robot: any_robot?, must_turn: must_turn?, goal_stops: goal_stops? };
        for key in self.keys() {
            keys::rule_number(&key)?;
        }
        Ok(rules)
    }
}
