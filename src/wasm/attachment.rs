//! A game as the page holds it: attached to the board of its present round.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Size;
use crate::format::link;
use crate::game::{self, Colour, Shape};

/// What a game adds to its board. The round's target is the one under G, and its robot is R.
#[derive(Serialize, Tsify)]
pub struct Game {
    /// The game's link code, which is all that the module reads back.
    code: String,
    /// The four faces, clockwise from the top left. Empty for a freehand board.
    tiles: Vec<usize>,
    /// The colour of each of the board's robots.
    colours: Vec<Colour>,
    targets: Vec<Target>,
    round: usize,
}

impl From<&game::Game> for Game {
    fn from(game: &game::Game) -> Self {
        Self {
            code: link::write(&game.clone().into()),
            tiles: game.tiles.iter().flatten().map(|&face| face.into()).collect(),
            colours: game.colours.clone(),
            targets: Target::all(game.board.size(), &game.targets),
            round: game.round.into(),
        }
    }
}

/// A symbol printed on the floor.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Target {
    cell: usize,
    /// Absent if any robot may take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    shape: Shape,
    is_played: bool,
}

impl Target {
    pub(super) fn all(size: Size, targets: &[game::Target]) -> Vec<Self> {
        let pack = |&game::Target { cell, colour, shape, is_played }: &game::Target| Self {
            cell: size.index(cell),
            colour,
            shape,
            is_played,
        };
        targets.iter().map(pack).collect()
    }
}
