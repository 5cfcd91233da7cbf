//! What the board game adds to a puzzle: tiles, colours, targets and the round. None of it
//! changes how a robot slides. `crate::game` plays the rounds.

use super::{BitGrid, Board, Cell};
use crate::error::{Error, ErrorKind};

/// A robot's colour, in the order that DriftingDroids numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub(crate) enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Silver,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Silver];
}

/// A target's symbol, in the order that DriftingDroids numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub(crate) enum Shape {
    Circle,
    Triangle,
    Square,
    Hexagon,
    Vortex,
}

impl Shape {
    pub const ALL: [Self; 5] =
        [Self::Circle, Self::Triangle, Self::Square, Self::Hexagon, Self::Vortex];
}

/// A symbol printed on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub cell: Cell,
    /// The robot that must reach it. None if any may.
    pub colour: Option<Colour>,
    pub shape: Shape,
    /// Whether an earlier round was played for it.
    pub is_played: bool,
}

/// The numbers of four tile faces, 0 to 15, clockwise from the top left.
pub(crate) type Tiles = [u8; 4];

/// A board game in progress. The round's target is the one under G, and its robot is R.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    /// The tiles that were laid, whatever walls were drawn since. None for a freehand board.
    pub tiles: Option<Tiles>,
    /// The colour of R, then of each helper.
    pub colours: Vec<Colour>,
    pub targets: Vec<Target>,
    /// Counts from 1.
    pub round: u16,
}

impl Table {
    fn fits(&self, board: &Board) -> bool {
        let Self { colours, targets, .. } = self;
        let mut taken = BitGrid::new(board.size());
        !board.helpers.is_empty()
            && colours.len() == board.robots().count()
            && (1..colours.len()).all(|robot| !colours[..robot].contains(&colours[robot]))
            && targets.iter().all(|it| board.size().contains(it.cell) && taken.insert(it.cell))
    }
}

impl Board {
    /// The board game that this is a round of, unless an edit has left the two at odds.
    pub(crate) fn table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.fits(self))
    }

    /// Replaces the table. One that does not fit is left off: it needs two robots or more, each
    /// of its own colour, and targets on cells of their own. Without one, R cannot start on G.
    pub(crate) fn with_table(mut self, table: Option<Table>) -> Result<Self, Error> {
        self.table = table.filter(|table| table.fits(&self));
        if self.table.is_none() && self.robot == self.goal {
            return Err(ErrorKind::NoGoal.into());
        }
        Ok(self)
    }

    /// The puzzle alone, as the public interface gives it.
    pub(crate) fn plain(self) -> Result<Self, Error> {
        self.with_table(None).map_err(|_| ErrorKind::RobotOnGoal.into())
    }
}
