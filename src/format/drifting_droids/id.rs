//! IDs such as `7650+42+E2302B12+C9`. The four fields are the tiles, the number of robots with the
//! target's robot, the robots' cells, and the target's cell.

use super::Found;
use crate::error::ErrorKind;
use crate::format::scan::Scan;
use crate::game::{Colour, Game, Layout, SIZE};

const FIELDS: usize = 4;
/// The digit for the target's robot when any may take it.
const ANY_ROBOT: u8 = 0xF;

/// The ID whose first `+` is at `plus`, and which begins no sooner than `earliest`.
pub(super) fn around(text: &str, earliest: usize, plus: usize) -> Option<Found> {
    let before = text[earliest..plus].without_end(is_gap).without_end(is_in_field);
    let start = earliest + before.len();
    let (fields, length) = fields(&text[start..]);
    let game = read(&fields);
    (game.is_some() || resembles_id(&fields))
        .then(|| (start..start + length, game.ok_or(ErrorKind::DamagedGame.into())))
}

fn is_in_field(c: char) -> bool {
    c.is_ascii_alphanumeric()
}

/// What may stand beside a `+`: typed spaces, a line break, or Markdown's escape.
fn is_gap(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\\'
}

/// The words that `text` begins with, joined by `+`, and the bytes that they take up. Those that
/// are missing are empty.
fn fields(text: &str) -> ([&str; FIELDS], usize) {
    let (mut fields, mut rest, mut length) = ([""; FIELDS], text, 0);
    for field in &mut fields {
        (*field, rest) = rest.split_at(rest.len() - rest.without_start(is_in_field).len());
        length = text.len() - rest.len();
        let Some(after) = rest.without_start(is_gap).strip_prefix('+') else { break };
        rest = after.without_start(is_gap);
    }
    (fields, length)
}

fn read(fields: &[&str; FIELDS]) -> Option<Game> {
    let [tiles, robots, cells, goal] = *fields;
    if tiles.len() != 4 || robots.len() != 2 || goal.len() != 2 {
        return None;
    }
    let (tiles, [count, taker]) = (digits(tiles)?, digits(robots)?);
    if cells.len() != 2 * usize::from(count) {
        return None;
    }
    let cell = |pair: &str| Some(SIZE.cell(usize::from_str_radix(pair, 16).ok()?));
    let robots = (0..cells.len()).step_by(2).map(|at| cell(&cells[at..at + 2]));
    let (robots, goal) = (robots.collect::<Option<Vec<_>>>()?, cell(goal)?);

    let layout = Layout::of_tiles(tiles);
    let target = layout.targets.iter().find(|target| target.cell == goal)?;
    if digit_for(target.colour) == taker { Game::start(layout, &robots, goal) } else { None }
}

fn digits<const COUNT: usize>(field: &str) -> Option<[u8; COUNT]> {
    let digits = field.chars().map(|digit| Some(digit.to_digit(16)? as u8));
    digits.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn digit_for(taker: Option<Colour>) -> u8 {
    taker.map_or(ANY_ROBOT, |colour| colour as u8)
}

/// Tells an ID that is mistyped or cut short from a sum in source code, such as `1000+10+5`.
fn resembles_id(fields: &[&str; FIELDS]) -> bool {
    let [tiles, robots, cells, goal] = fields.map(str::len);
    // An ID that follows a `+` of other text, such as a bullet, is found from its own first `+`.
    if (robots, cells) == (4, 2) {
        return false;
    }
    let symbols = || fields.iter().flat_map(|field| field.bytes());
    let has_hex_letter = symbols().any(|it| it.is_ascii_hexdigit() && it.is_ascii_alphabetic());
    let has_digit = symbols().any(|it| it.is_ascii_digit());
    let is_mostly_hex = symbols().filter(|it| !it.is_ascii_hexdigit()).count() <= 2;

    let begins_well = tiles == 4 && robots == 2 && fields[1].starts_with(['4', '5']);
    let is_cut = begins_well && (cells >= 7 || cells >= 2 && has_hex_letter);
    // Sound IDs of four and five robots have 16 and 18 digits.
    let is_mistyped = has_hex_letter
        && has_digit
        && cells > 0
        && (14..=20).contains(&(tiles + robots + cells + goal));
    is_mostly_hex && (is_cut || is_mistyped && fields.iter().any(|field| field.len() >= 7))
}

/// What an ID would lose of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub(crate) enum WhyNoId {
    /// The walls are not those of four unedited tiles.
    Walls,
    /// A colour is skipped, G is off the targets, or R is not the target's robot.
    Pieces,
    /// The rules are not the printed ones.
    Rules,
}

/// The ID of a round, if it opens as the same puzzle.
pub(crate) fn id_of(game: &Game) -> Result<String, WhyNoId> {
    let (board, tiles) = (&game.board, game.tiles.ok_or(WhyNoId::Walls)?);
    let colours = &Colour::ALL[..game.colours.len()];
    let robots: Option<Vec<_>> = colours.iter().map(|&colour| game.robot(colour)).collect();
    let robots = robots.ok_or(WhyNoId::Pieces)?;
    let opened =
        Game::start(Layout::of_tiles(tiles), &robots, board.goal).ok_or(WhyNoId::Pieces)?;
    let taker = opened.target().and_then(|target| target.colour);
    if (&opened.board.obstacles, opened.board.walls()) != (&board.obstacles, board.walls()) {
        return Err(WhyNoId::Walls);
    }
    if taker.is_some_and(|colour| colour != game.colours[0]) {
        return Err(WhyNoId::Pieces);
    }
    if opened.board.rules() != board.rules() {
        return Err(WhyNoId::Rules);
    }

    let hex = |digit: usize| char::from(b"0123456789ABCDEF"[digit]);
    let mut id: String = tiles.into_iter().map(|face| hex(face.into())).collect();
    id.extend(['+', hex(robots.len()), hex(digit_for(taker).into())]);
    for cells in [&robots[..], &[board.goal]] {
        id.push('+');
        id.extend(cells.iter().flat_map(|cell| [hex(cell.row.into()), hex(cell.column.into())]));
    }
    Ok(id)
}
