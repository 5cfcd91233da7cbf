//! The 16 faces of the physical game's tiles, as DriftingDroids
//! (<https://github.com/smack42/DriftingDroids>) records them. The walls of 12 agree with
//! <https://github.com/Lireer/ricochet-robot-solver>.

use super::Colour::{self, Blue, Green, Red, Yellow};
use super::Shape::{self, Circle, Hexagon, Square, Triangle, Vortex};
use crate::board::Direction::{self, Down, Left, Right, Up};

/// One side of a tile, as it lies in the top-left quarter.
pub(super) struct Face {
    /// The column of the top row's cell that has a wall to its right.
    pub top_wall: u16,
    /// The row of the left column's cell that has a wall below it.
    pub left_wall: u16,
    pub corners: &'static [Corner],
}

/// A target in its corner: the row, the column, the two walled sides, the colour and the shape.
type Corner = (u16, u16, [Direction; 2], Option<Colour>, Shape);

/// In the order of their digits in an ID. Every fourth face is of the same family, and has the
/// same symbols.
pub(super) const FACES: [Face; 16] = [
    // 1A
    Face {
        top_wall: 1,
        left_wall: 5,
        corners: &[
            (1, 4, [Up, Left], Some(Red), Circle),
            (2, 1, [Up, Right], Some(Green), Triangle),
            (3, 6, [Down, Right], Some(Yellow), Hexagon),
            (6, 3, [Down, Left], Some(Blue), Square),
        ],
    },
    // 2A
    Face {
        top_wall: 3,
        left_wall: 3,
        corners: &[
            (1, 5, [Down, Right], Some(Green), Hexagon),
            (2, 1, [Down, Left], Some(Red), Square),
            (4, 6, [Up, Left], Some(Yellow), Circle),
            (6, 2, [Up, Right], Some(Blue), Triangle),
        ],
    },
    // 3A
    Face {
        top_wall: 3,
        left_wall: 4,
        corners: &[
            (2, 5, [Down, Right], Some(Blue), Hexagon),
            (4, 2, [Up, Right], Some(Green), Circle),
            (5, 7, [Down, Left], Some(Red), Triangle),
            (6, 1, [Up, Left], Some(Yellow), Square),
        ],
    },
    // 4A
    Face {
        top_wall: 3,
        left_wall: 6,
        corners: &[
            (1, 6, [Down, Left], Some(Blue), Circle),
            (3, 1, [Up, Right], Some(Yellow), Triangle),
            (4, 5, [Up, Left], Some(Green), Square),
            (5, 2, [Down, Right], Some(Red), Hexagon),
            (5, 7, [Down, Right], None, Vortex),
        ],
    },
    // 1B
    Face {
        top_wall: 4,
        left_wall: 5,
        corners: &[
            (1, 6, [Down, Right], Some(Yellow), Hexagon),
            (2, 1, [Up, Left], Some(Green), Triangle),
            (5, 6, [Up, Right], Some(Blue), Square),
            (6, 3, [Down, Left], Some(Red), Circle),
        ],
    },
    // 2B
    Face {
        top_wall: 4,
        left_wall: 4,
        corners: &[
            (1, 2, [Up, Left], Some(Yellow), Circle),
            (3, 6, [Down, Left], Some(Blue), Triangle),
            (5, 4, [Up, Right], Some(Red), Square),
            (6, 1, [Down, Right], Some(Green), Hexagon),
        ],
    },
    // 3B
    Face {
        top_wall: 3,
        left_wall: 5,
        corners: &[
            (1, 1, [Down, Left], Some(Red), Triangle),
            (2, 6, [Up, Right], Some(Green), Circle),
            (4, 2, [Down, Right], Some(Blue), Hexagon),
            (5, 7, [Up, Left], Some(Yellow), Square),
        ],
    },
    // 4B
    Face {
        top_wall: 4,
        left_wall: 4,
        corners: &[
            (1, 2, [Down, Right], Some(Red), Hexagon),
            (3, 1, [Down, Left], Some(Green), Square),
            (4, 6, [Up, Left], Some(Yellow), Triangle),
            (6, 5, [Up, Right], Some(Blue), Circle),
            (7, 3, [Down, Right], None, Vortex),
        ],
    },
    // 1C
    Face {
        top_wall: 1,
        left_wall: 6,
        corners: &[
            (1, 3, [Up, Left], Some(Green), Triangle),
            (3, 6, [Down, Right], Some(Yellow), Hexagon),
            (4, 1, [Down, Left], Some(Red), Circle),
            (6, 4, [Up, Right], Some(Blue), Square),
        ],
    },
    // 2C
    Face {
        top_wall: 5,
        left_wall: 3,
        corners: &[
            (2, 3, [Up, Left], Some(Yellow), Circle),
            (3, 5, [Down, Left], Some(Blue), Triangle),
            (4, 2, [Up, Right], Some(Red), Square),
            (5, 4, [Down, Right], Some(Green), Hexagon),
        ],
    },
    // 3C
    Face {
        top_wall: 1,
        left_wall: 5,
        corners: &[
            (1, 4, [Up, Right], Some(Green), Circle),
            (3, 1, [Down, Left], Some(Red), Triangle),
            (5, 5, [Up, Left], Some(Yellow), Square),
            (6, 3, [Down, Right], Some(Blue), Hexagon),
        ],
    },
    // 4C
    Face {
        top_wall: 2,
        left_wall: 3,
        corners: &[
            (1, 5, [Down, Left], Some(Blue), Circle),
            (2, 7, [Down, Right], None, Vortex),
            (4, 3, [Down, Right], Some(Red), Hexagon),
            (5, 6, [Up, Left], Some(Green), Square),
            (6, 1, [Up, Right], Some(Yellow), Triangle),
        ],
    },
    // 1D
    Face {
        top_wall: 5,
        left_wall: 5,
        corners: &[
            (3, 1, [Up, Left], Some(Red), Circle),
            (4, 6, [Down, Right], Some(Yellow), Hexagon),
            (6, 2, [Up, Right], Some(Green), Triangle),
            (6, 3, [Down, Left], Some(Blue), Square),
        ],
    },
    // 2D
    Face {
        top_wall: 2,
        left_wall: 6,
        corners: &[
            (2, 5, [Down, Right], Some(Green), Hexagon),
            (2, 6, [Up, Left], Some(Yellow), Circle),
            (5, 1, [Down, Left], Some(Red), Square),
            (7, 4, [Up, Right], Some(Blue), Triangle),
        ],
    },
    // 3D
    Face {
        top_wall: 4,
        left_wall: 2,
        corners: &[
            (2, 6, [Down, Right], Some(Blue), Hexagon),
            (4, 2, [Up, Right], Some(Green), Circle),
            (4, 3, [Down, Left], Some(Red), Triangle),
            (6, 5, [Up, Left], Some(Yellow), Square),
        ],
    },
    // 4D
    Face {
        top_wall: 4,
        left_wall: 6,
        corners: &[
            (2, 6, [Up, Left], Some(Yellow), Triangle),
            (3, 2, [Up, Right], Some(Blue), Circle),
            (3, 3, [Down, Left], Some(Green), Square),
            (5, 1, [Down, Right], Some(Red), Hexagon),
            (7, 5, [Down, Right], None, Vortex),
        ],
    },
];
