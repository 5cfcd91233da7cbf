//! The code that carries a board in a link. `docs/formats.md` gives the layout.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::content::Content;
use crate::board::{BitGrid, Board, Cell, Direction, Rules, Size};
use crate::error::{Error, ErrorKind};
use crate::game::{Colour, FACE_COUNT, Game, Shape, Target};
use crate::limits::MAX_HELPERS;

/// A board is written in the oldest version that can hold it, so that older pages open it too.
const NEWEST_VERSION: u8 = 2;
/// Above the longest code that [`encode`] writes: three bitmaps of 1,000×1,000.
const MAX_CODE: usize = 510_000;
pub(super) const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Writes a board as letters, digits, `-` and `_`. Any 100×100 board of `.DRG` takes under 1,700.
///
/// ```
/// use ricochet_playground::{Board, decode, encode};
///
/// let board = Board::from_rows(&["R.D", "..G"])?;
/// assert_eq!(decode(&encode(&board))?, board);
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn encode(board: &Board) -> String {
    write(&board.clone().into())
}

/// [`encode`], for a game too.
pub(crate) fn write(content: &Content) -> String {
    let (board, game) = (content.board(), content.game());
    let (size, rules) = (board.size(), board.rules());
    let version = if rules.goal_stops || game.is_some() { 2 } else { 1 };
    let switches = [rules.any_robot, rules.must_turn, rules.goal_stops, game.is_some()];
    let switches = switches.iter().rev().fold(0, |bits, &is_on| bits << 1 | usize::from(is_on));
    let flags = board.helpers().len() << switch_count(version) | switches;
    let pieces = [board.goal].into_iter().chain(board.robots()).map(|cell| size.index(cell));
    let mut bytes = vec![version];
    for number in [size.height, size.width, flags].into_iter().chain(pieces) {
        write_number(&mut bytes, number);
    }
    let walls =
        |side| board.walls().iter().filter(|wall| wall.1 == side).map(|wall| wall.0).collect();
    for cells in [board.obstacles.cells(), walls(Direction::Down), walls(Direction::Right)] {
        write_cells(&mut bytes, size, &cells);
    }
    if let Some(game) = game {
        write_game(&mut bytes, game);
    }
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    Base64UrlUnpadded::encode_string(&bytes)
}

/// Reads what [`encode`] wrote. A cut or altered code fails with `"damaged-link"`. A link to a
/// board game gives the puzzle of its present round.
pub fn decode(code: &str) -> Result<Board, Error> {
    read(code)?.into_board()
}

/// [`decode`], for a game too.
pub(crate) fn read(code: &str) -> Result<Content, Error> {
    if code.len() > MAX_CODE {
        return Err(ErrorKind::DamagedLink.into());
    }
    // Markdown leaves a final `_` out of a link. Base64 can end in one only after a whole group of
    // four characters, and the checksum tells whether putting it back was right.
    let lost = "_".repeat(code.len().next_multiple_of(4) - code.len());
    match checked_body(code).or_else(|| checked_body(&[code, &lost].concat())).as_deref() {
        Some([version @ 1..=NEWEST_VERSION, body @ ..]) => Reader(body).content(*version),
        Some([version, ..]) if *version > NEWEST_VERSION => Err(ErrorKind::NewerVersion.into()),
        _ => Err(ErrorKind::DamagedLink.into()),
    }
}

/// The bytes before the checksum, if they match it.
fn checked_body(code: &str) -> Option<Vec<u8>> {
    let bytes = Base64UrlUnpadded::decode_vec(code).ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    (CHECKSUM.checksum(body).to_le_bytes() == *sum).then(|| body.to_vec())
}

/// How many of the flags' low bits are switches. The bits above them count the helpers.
fn switch_count(version: u8) -> usize {
    if version == 1 { 2 } else { 4 }
}

/// Seven bits a byte, lowest first; the top bit says that more follow.
fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// The shorter of a list of gaps and a bitmap. General compression cannot beat the bitmap on the
/// noisy boards that make the longest codes.
fn write_cells(bytes: &mut Vec<u8>, size: Size, cells: &[Cell]) {
    let (mut gaps, mut bitmap) = (Vec::new(), vec![0; 1 + size.area().div_ceil(8)]);
    write_number(&mut gaps, cells.len() + 1);
    let mut next = 0;
    for index in cells.iter().map(|&cell| size.index(cell)) {
        write_number(&mut gaps, index - next);
        bitmap[1 + index / 8] |= 1 << (index % 8);
        next = index + 1;
    }
    bytes.extend(if gaps.len() <= bitmap.len() { gaps } else { bitmap });
}

fn write_game(bytes: &mut Vec<u8>, game: &Game) {
    let mut write = |number| write_number(bytes, number);
    write(game.round.into());
    write(game.tiles.is_some().into());
    game.tiles.iter().flatten().for_each(|&face| write(face.into()));
    game.colours.iter().for_each(|&colour| write(colour as usize));
    write(game.targets.len());
    for target in &game.targets {
        let colour = target.colour.map_or(0, |colour| colour as usize + 1);
        write(game.board.size().index(target.cell));
        write(usize::from(target.is_played) << 6 | (target.shape as usize) << 3 | colour);
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn content(mut self, version: u8) -> Result<Content, Error> {
        // The size is checked before anything is allocated for it.
        let size = Size { height: self.number()?, width: self.number()? }.check()?;
        let flags = self.number()?;
        let [any_robot, must_turn, goal_stops, is_game] =
            [0, 1, 2, 3].map(|bit| bit < switch_count(version) && flags >> bit & 1 == 1);
        let helper_count = (flags >> switch_count(version)).min(MAX_HELPERS + 1);
        let (goal, robot) = (self.cell(size)?, self.cell(size)?);
        let helpers = (0..helper_count).map(|_| self.cell(size)).collect::<Result<Vec<_>, _>>()?;
        let (obstacles, down, right) = (self.cells(size)?, self.cells(size)?, self.cells(size)?);
        let walls = |cells: BitGrid, side| cells.cells().into_iter().map(move |cell| (cell, side));
        let board = Board::assemble(obstacles, robot, goal)?
            .with_walls(walls(down, Direction::Down).chain(walls(right, Direction::Right)))?
            .with_helpers(helpers)?
            .with_rules(Rules { any_robot, must_turn, goal_stops });
        let content =
            if is_game { Content::Game(self.game(board)?) } else { board.writable()?.into() };
        if self.0.is_empty() { Ok(content) } else { Err(ErrorKind::DamagedLink.into()) }
    }

    fn game(&mut self, board: Board) -> Result<Game, ErrorKind> {
        let round = self.below(1 << u16::BITS)? as u16;
        let mut tiles = (self.below(2)? == 1).then_some([0; 4]);
        for face in tiles.iter_mut().flatten() {
            *face = self.below(FACE_COUNT)? as u8;
        }
        let (mut colours, mut targets) = (Vec::new(), Vec::new());
        for _ in board.robots() {
            colours.push(one_of(&Colour::ALL, self.number()?)?);
        }
        for _ in 0..self.number()? {
            let (cell, look) = (self.cell(board.size())?, self.below(1 << 7)?);
            let colour = (look & 7).checked_sub(1).map(|colour| one_of(&Colour::ALL, colour));
            targets.push(Target {
                cell,
                colour: colour.transpose()?,
                shape: one_of(&Shape::ALL, look >> 3 & 7)?,
                is_played: look >> 6 == 1,
            });
        }
        Game { board, tiles, colours, targets, round }.checked().ok_or(ErrorKind::DamagedLink)
    }

    fn number(&mut self) -> Result<usize, ErrorKind> {
        let last = self.0.iter().take(4).position(|&byte| byte < 0x80);
        let bytes =
            last.and_then(|last| self.0.split_off(..=last)).ok_or(ErrorKind::DamagedLink)?;
        Ok(bytes.iter().rev().fold(0, |number, &byte| number << 7 | usize::from(byte & 0x7F)))
    }

    fn below(&mut self, end: usize) -> Result<usize, ErrorKind> {
        Some(self.number()?).filter(|&number| number < end).ok_or(ErrorKind::DamagedLink)
    }

    fn cell(&mut self, size: Size) -> Result<Cell, ErrorKind> {
        cell_at(size, self.number()?)
    }

    fn cells(&mut self, size: Size) -> Result<BitGrid, ErrorKind> {
        let mut cells = BitGrid::new(size);
        if let Some(count) = self.number()?.checked_sub(1) {
            let mut next = 0;
            for _ in 0..count {
                let index = next + self.number()?;
                cells.insert(cell_at(size, index)?);
                next = index + 1;
            }
        } else {
            let bitmap =
                self.0.split_off(..size.area().div_ceil(8)).ok_or(ErrorKind::DamagedLink)?;
            for index in
                (0..bitmap.len() * 8).filter(|index| bitmap[index / 8] >> (index % 8) & 1 == 1)
            {
                cells.insert(cell_at(size, index)?);
            }
        }
        Ok(cells)
    }
}

fn cell_at(size: Size, index: usize) -> Result<Cell, ErrorKind> {
    if index < size.area() { Ok(size.cell(index)) } else { Err(ErrorKind::DamagedLink) }
}

fn one_of<T: Copy>(choices: &[T], index: usize) -> Result<T, ErrorKind> {
    choices.get(index).copied().ok_or(ErrorKind::DamagedLink)
}
