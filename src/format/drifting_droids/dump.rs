//! Dumps: `!DriftingDroids_game!CRC!DATA!`, where DATA is Base64 of a length and a zlib stream.

use base64ct::{Base64, Encoding};
use miniz_oxide::inflate::decompress_slice_iter_to_slice;

use super::Found;
use crate::board::{Cell, Direction, Size};
use crate::error::ErrorKind;
use crate::format::link::CHECKSUM;
use crate::game::{Colour, FACE_COUNT, Game, Layout, SIZE, Shape, Target};

const MARK: &[u8] = b"DriftingDroids_game!";
const MAX_CELLS: usize = 4096;
/// Above the longest sound dump, which has four bytes of walls and a six-byte target for each cell.
const MAX_UNPACKED: usize = 11 * MAX_CELLS;
/// The order of the four planes of walls.
const SIDES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// The byte for a target's robot when any may take it.
const ANY_ROBOT: u8 = 0xFF;

/// The dump that begins at `start`. A selection may have missed the `!` at either end.
pub(super) fn at(text: &str, start: usize) -> Option<Found> {
    // Forums wrap long lines, quote them with `>`, and escape `_` and `+`.
    let is_noise = |byte: u8| byte.is_ascii_whitespace() || byte == b'>' || byte == b'\\';
    let mark = start + usize::from(text[start..].starts_with('!'));
    let mut bytes = (mark..).zip(text[mark..].bytes()).filter(|&(_, byte)| !is_noise(byte));
    if !MARK.iter().all(|&expected| bytes.next().is_some_and(|(_, byte)| byte == expected)) {
        return None;
    }
    let mut end = text.len();
    let [checksum, data] = [(); 2].map(|()| {
        let mut field = Vec::new();
        end = text.len();
        for (at, byte) in bytes.by_ref() {
            if !byte.is_ascii_alphanumeric() && !b"+/=".contains(&byte) {
                end = at + usize::from(byte == b'!');
                break;
            }
            field.push(byte);
        }
        field
    });
    // A field that was cut off may have ended within a character.
    let end = (end..).find(|&end| text.is_char_boundary(end))?;
    let game = unpack(&checksum, &data).ok_or(ErrorKind::DamagedGame);
    Some((start..end, game.and_then(|bytes| Reader(&bytes).game()).map_err(Into::into)))
}

fn unpack(checksum: &[u8], data: &[u8]) -> Option<Vec<u8>> {
    if u32::from_str_radix(str::from_utf8(checksum).ok()?, 16) != Ok(CHECKSUM.checksum(data)) {
        return None;
    }
    let packed = Base64::decode_vec(str::from_utf8(data).ok()?).ok()?;
    let (length, stream) = packed.split_first_chunk()?;
    // The stream is unpacked into the length that it claims, and fails if it needs more.
    let length = Some(u32::from_be_bytes(*length) as usize).filter(|&it| it <= MAX_UNPACKED)?;
    let mut bytes = vec![0; length];
    let written = decompress_slice_iter_to_slice(&mut bytes, [stream].into_iter(), true, false);
    (written == Ok(length)).then_some(bytes)
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn game(mut self) -> Result<Game, ErrorKind> {
        if self.array()? != [0] {
            return Err(ErrorKind::NewerVersion);
        }
        let (width, height) = (self.integer()?, self.integer()?);
        let size = Size { height, width }.check().ok().filter(|size| size.area() <= MAX_CELLS);
        let size = size.ok_or(ErrorKind::DamagedGame)?;
        let [count] = self.array()?;
        let robots = (0..count).map(|_| self.cell(size)).collect::<Result<Vec<_>, _>>()?;
        let tiles: [u8; 4] = self.array()?;
        let mut layout = walled(size, self.take(SIDES.len() * size.area())?);
        let mut targets = Vec::new();
        for _ in 0..self.integer()? {
            targets.push(self.target(size)?);
        }
        if self.0.starts_with(&(-1_i32).to_be_bytes()) {
            return Err(ErrorKind::NoGoal);
        }
        let current = self.target(size)?;
        let is_freehand = self.array()? != [0];
        if !self.0.is_empty() {
            return Err(ErrorKind::DamagedGame);
        }

        let are_faces = tiles.iter().all(|&face| usize::from(face) < FACE_COUNT);
        layout.tiles = (!is_freehand && size == SIZE && are_faces).then_some(tiles);
        // A cell shows one target, and the current one need not be in the list.
        let mut taken = layout.obstacles.clone();
        for target in [current].into_iter().chain(targets) {
            if taken.insert(target.cell) {
                layout.targets.push(target);
            }
        }
        Game::start(layout, &robots, current.cell).ok_or(ErrorKind::DamagedGame)
    }

    fn target(&mut self, size: Size) -> Result<Target, ErrorKind> {
        let (cell, [robot, shape]) = (self.cell(size)?, self.array()?);
        let colour = Colour::ALL.get(usize::from(robot)).copied();
        match Shape::ALL.get(usize::from(shape)) {
            Some(&shape) if colour.is_some() || robot == ANY_ROBOT => {
                Ok(Target { cell, colour, shape, is_played: false })
            }
            _ => Err(ErrorKind::DamagedGame),
        }
    }

    fn cell(&mut self, size: Size) -> Result<Cell, ErrorKind> {
        let index = self.integer()?;
        if index < size.area() { Ok(size.cell(index)) } else { Err(ErrorKind::DamagedGame) }
    }

    fn integer(&mut self) -> Result<usize, ErrorKind> {
        Ok(u32::from_be_bytes(self.array()?) as usize)
    }

    fn array<const LENGTH: usize>(&mut self) -> Result<[u8; LENGTH], ErrorKind> {
        self.take(LENGTH)?.try_into().or(Err(ErrorKind::DamagedGame))
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], ErrorKind> {
        self.0.split_off(..length).ok_or(ErrorKind::DamagedGame)
    }
}

/// The floor that four planes of walls describe. A cell walled on every side is an obstacle, and
/// needs no walls round it.
fn walled(size: Size, planes: &[u8]) -> Layout {
    let has_wall = |cell, plane: usize| planes[plane * size.area() + size.index(cell)] != 0;
    let is_obstacle = |cell| (0..SIDES.len()).all(|plane| has_wall(cell, plane));
    let mut layout = Layout::empty(size);
    for cell in size.cells() {
        if is_obstacle(cell) {
            layout.obstacles.insert(cell);
            continue;
        }
        for (plane, side) in SIDES.into_iter().enumerate() {
            let beyond = cell.step(side);
            if has_wall(cell, plane) && size.contains(beyond) && !is_obstacle(beyond) {
                layout.walls.push((cell, side));
            }
        }
    }
    layout
}
