//! The board game: its tiles, colours, targets and rounds.
//!
//! A [`Game`] holds the present round as an ordinary [`Board`], whose R is the robot of the
//! target's colour and whose G is the target. So whatever solves or plays a board serves the game
//! too, without knowing of it.

mod edits;
mod faces;
mod layout;
mod pieces;
mod practice;
mod rounds;
#[cfg(test)]
mod tests;

pub(crate) use layout::{FACE_COUNT, Layout, SIZE, Tiles};
pub(crate) use pieces::{Colour, Shape, Target};
pub(crate) use practice::Practice;

use crate::board::{BitGrid, Board, Cell};

/// A board game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub board: Board,
    /// The tiles that were laid, whatever walls were drawn since. None for a freehand board.
    pub tiles: Option<Tiles>,
    /// The colour of R, then of each helper.
    pub colours: Vec<Colour>,
    pub targets: Vec<Target>,
    /// Counts from 1.
    pub round: u16,
}

impl Game {
    /// A game needs two robots or more, each of its own colour, and targets on cells of their own.
    pub fn checked(self) -> Option<Self> {
        let Self { board, colours, targets, .. } = &self;
        let mut taken = BitGrid::new(board.size());
        let is_sound = !board.helpers().is_empty()
            && colours.len() == board.robots().count()
            && (1..colours.len()).all(|robot| !colours[..robot].contains(&colours[robot]))
            && targets.iter().all(|it| board.size().contains(it.cell) && taken.insert(it.cell));
        is_sound.then_some(self)
    }

    /// Where the robot of a colour stands, if it is in the game.
    pub fn robot(&self, colour: Colour) -> Option<Cell> {
        self.board.robots().nth(self.colours.iter().position(|&it| it == colour)?)
    }

    /// The round's target, unless an edit has moved G off the targets.
    pub fn target(&self) -> Option<Target> {
        self.target_at(self.board.goal)
    }

    fn target_at(&self, cell: Cell) -> Option<Target> {
        self.targets.iter().copied().find(|target| target.cell == cell)
    }

    /// The targets that can be played: not under an obstacle, and with their robot in the game.
    fn open_targets(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(|target| {
            self.board.is_free(target.cell)
                && target.colour.is_none_or(|colour| self.colours.contains(&colour))
        })
    }
}
