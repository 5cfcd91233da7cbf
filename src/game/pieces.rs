//! The robots' colours, and the targets printed on the floor.

use crate::board::Cell;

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
