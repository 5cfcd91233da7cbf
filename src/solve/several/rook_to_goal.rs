//! The rook bound: the active robot's moves to G if it could stop anywhere, with the turn that the
//! must-turn rule asks for. It is the weakest bound, but the only one that can show that there is
//! no route, since the others keep their moves in a byte.

use super::grid::{DIRECTIONS, Grid};
use crate::board::Axes;

const NO_ROUTE: u16 = u16::MAX;

pub(super) struct RookToGoal {
    /// For each cell and each set of axes already used.
    moves: Vec<[u16; 4]>,
}

impl RookToGoal {
    pub fn new(grid: &Grid, goal: usize) -> Self {
        let mut moves = vec![[NO_ROUTE; 4]; grid.area()];
        moves[goal][usize::from(Axes::BOTH.0)] = 0;
        let mut queue = vec![(goal, usize::from(Axes::BOTH.0))];
        let mut taken = 0;
        while let Some(&(cell, axes)) = queue.get(taken) {
            taken += 1;
            for direction in DIRECTIONS {
                let axis = 1 << (direction / 2);
                if axes & axis == 0 {
                    continue;
                }
                for from in grid.behind(cell, direction) {
                    for before in [axes, axes ^ axis] {
                        if moves[from][before] == NO_ROUTE {
                            moves[from][before] = moves[cell][axes] + 1;
                            queue.push((from, before));
                        }
                    }
                    // A cell that is as near to G reaches the rest of the lane as soon.
                    if moves[from][axes] <= moves[cell][axes] {
                        break;
                    }
                }
            }
        }
        Self { moves }
    }

    /// A lower bound, for a robot that [`Self::can_win`].
    #[inline(always)]
    pub fn bound(&self, cell: usize, axes: Axes) -> u16 {
        self.moves[cell][usize::from(axes.0)]
    }

    pub fn can_win(&self, cell: usize, axes: Axes) -> bool {
        self.bound(cell, axes) != NO_ROUTE
    }
}
