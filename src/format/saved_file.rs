//! The saved file, which is JSON. `docs/reading-boards.md` gives its fields.
//!
//! A board in a program is read here too, since it is the same object without `format` and
//! `version`.

use std::borrow::Cow;
use std::ops::Range;

use super::content::Content;
use super::found::{Found, Notation};
use super::json::Json;
use super::scan::{BLANK, Class, Scan};
use super::tidy::tidy;
use super::{keys, link, set};
use crate::board::{Board, Cell, Direction, Rules};
use crate::error::{Error, ErrorKind};

pub(super) const FORMAT: &str = "ricochet-playground";
pub(crate) const SET_FORMAT: &str = "ricochet-playground-set";
/// The key under which a game's link code is saved.
const GAME_KEY: &str = "table";
/// Version 2 added `goalStops` and games. A file with neither is still written as version 1.
const NEWEST_VERSION: usize = 2;

/// JSON, laid out so that the board can be read and edited in it.
pub(crate) fn write(content: &Content, is_puzzle: bool) -> String {
    let board = content.board();
    let Rules { any_robot, must_turn, goal_stops } = board.rules();
    // A reader of version 1 would pass over these two, and open another puzzle.
    let version = if goal_stops || content.game().is_some() { 2 } else { 1 };
    let mut fields = vec![format!(r#""format": "{FORMAT}""#), format!(r#""version": {version}"#)];
    if is_puzzle {
        fields.push(r#""puzzle": true"#.into());
    }
    // Rows cannot show R on G, as a round may begin. The game's code then says everything.
    if board.robot() != board.goal() {
        let wall = |&(cell, side): &(Cell, Direction)| {
            let side = if side == Direction::Right { "right" } else { "down" };
            format!(r#"[{},{},"{side}"]"#, cell.row, cell.column)
        };
        let helper = |cell: &Cell| format!("[{},{}]", cell.row, cell.column);
        let walls = board.walls().iter().map(wall).collect::<Vec<_>>().join(",");
        let helpers = board.helpers().iter().map(helper).collect::<Vec<_>>().join(",");
        let goal_stops = if goal_stops { r#", "goalStops": true"# } else { "" };
        fields.extend([
            format!("\"rows\": [\n{}\n  ]", super::literal::quoted_rows(board)),
            format!(r#""walls": [{walls}]"#),
            format!(r#""helpers": [{helpers}]"#),
            format!(
                r#""rules": {{ "anyRobot": {any_robot}, "mustTurn": {must_turn}{goal_stops} }}"#
            ),
        ]);
    }
    if content.game().is_some() {
        fields.push(format!(r#""{GAME_KEY}": "{}""#, link::write(content)));
    }
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}

/// Whether the text starts as a saved file does.
pub(super) fn begins(text: &str) -> bool {
    let mut words = text.words(|c| c == '\u{FEFF}' || " \t\r\n\":,".holds(c));
    let mut next = || words.next();
    matches!([next(), next(), next()], [Some("{"), Some("format"), Some(FORMAT | SET_FORMAT)])
}

/// The board, or each board of a set. None unless `json` is a well-formed object.
pub(super) fn read(json: &str, span: &Range<usize>) -> Option<Vec<Found>> {
    let file = File::new(json)?;
    let found =
        |board, is_puzzle| Found { is_puzzle, ..Found::new(span.clone(), board, Notation::Own) };
    if !file.has_format(SET_FORMAT) {
        return Some(vec![found(
            file.content(),
            file.get("puzzle").and_then(Json::switch) == Some(true),
        )]);
    }
    Some(match set::puzzles_in(&file) {
        Ok(puzzles) => puzzles.iter().map(|puzzle| found(puzzle.content(), true)).collect(),
        Err(fault) => vec![found(Err(fault.into()), true)],
    })
}

/// The members of a JSON object.
pub(super) struct File<'a>(Vec<(Cow<'a, str>, Json<'a>)>);

impl<'a> File<'a> {
    pub fn new(json: &'a str) -> Option<Self> {
        Json::members(json).map(Self)
    }

    /// Go writes an empty list as `null`, and Python a missing one.
    pub fn get(&self, name: &str) -> Option<Json<'a>> {
        self.0.iter().find(|(key, value)| key == name && !value.is_null()).map(|&(_, value)| value)
    }

    fn has_format(&self, format: &str) -> bool {
        self.get("format").and_then(Json::string).is_some_and(|name| name == format)
    }

    pub fn check_version(&self, newest: usize) -> Result<(), ErrorKind> {
        let version = self
            .get("version")
            .and_then(|version| version.whole().or_else(|| version.string()?.number()));
        if version > Some(newest) { Err(ErrorKind::NewerVersion) } else { Ok(()) }
    }

    pub fn content(&self) -> Result<Content, Error> {
        let is_ours = self.has_format(FORMAT);
        if is_ours {
            self.check_version(NEWEST_VERSION)?;
        }
        for (key, value) in &self.0 {
            keys::check_board_key(key, value.is_list_or_object())?;
            if is_ours {
                ["rows", GAME_KEY].iter().try_for_each(|name| keys::check_spelling(key, name))?;
            }
        }
        for name in ["rows"].into_iter().chain(keys::PARTS) {
            if self.0.iter().filter(|(key, _)| key == name).count() > 1 {
                return Err(must_be(name, "given once").into());
            }
        }
        let Some(code) = self.get(GAME_KEY).filter(|_| is_ours) else {
            return Ok(self.board()?.into());
        };
        let saved = link::read(&code.string().ok_or(must_be(GAME_KEY, "a link's code"))?)?;
        if self.get("rows").is_none() {
            return Ok(saved);
        }
        // The rows may have been edited by hand, so they win.
        let board = self.board()?;
        let game = saved.game().and_then(|game| game.with_board(&board));
        Ok(game.map_or(Content::Board(board), Content::Game))
    }

    fn board(&self) -> Result<Board, Error> {
        let rows = self.get("rows").and_then(|rows| rows.list(row));
        let mut board = Board::from_rows(&rows.ok_or(must_be("rows", "an array of strings"))?)?;
        if let Some(walls) = self.get("walls") {
            board = board.with_walls(walls.list(wall).ok_or(ErrorKind::InvalidWall)?)?;
        }
        if let Some(helpers) = self.get("helpers") {
            board = board.with_helpers(helpers.list(helper).ok_or(ErrorKind::InvalidHelper)?)?;
        }
        Ok(board.with_rules(self.get("rules").map_or(Ok(Rules::default()), rules)?))
    }
}

pub(super) fn must_be(name: &'static str, expected: &'static str) -> ErrorKind {
    ErrorKind::InvalidArgument { name, expected }
}

/// A row may have been through a blog, like any other text.
fn row(value: Json) -> Option<String> {
    let capital = |c| if matches!(c, 'd' | 'r' | 'g') { c.to_ascii_uppercase() } else { c };
    Some(tidy(&value.string()?).without_ends(BLANK).chars().map(capital).collect())
}

fn wall(value: Json) -> Option<(Cell, Direction)> {
    let [row, column, side] = value.list(Some)?.try_into().ok()?;
    Some((cell(row, column)?, Direction::named(&side.string()?)?))
}

fn helper(value: Json) -> Option<Cell> {
    let [row, column] = value.list(Some)?.try_into().ok()?;
    cell(row, column)
}

fn cell(row: Json, column: Json) -> Option<Cell> {
    Some(Cell::new(row.whole()?.try_into().ok()?, column.whole()?.try_into().ok()?))
}

fn rules(value: Json) -> Result<Rules, Error> {
    let mut switches = [None; keys::RULES.len()];
    for (key, value) in value.object().ok_or(must_be("rules", "an object"))? {
        let number = keys::rule_number(&key)?;
        let is_on = value.switch().ok_or(must_be(keys::RULES[number], "true or false"))?;
        if switches[number].replace(is_on) == Some(!is_on) {
            return Err(must_be(keys::RULES[number], "given once").into());
        }
    }
    let [any_robot, must_turn, goal_stops] = switches.map(|switch| switch == Some(true));
    Ok(Rules { any_robot, must_turn, goal_stops })
}
