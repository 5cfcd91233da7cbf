//! A position's key, and the positions one move on.

use super::bound::Bound;
use super::store::{Key, NO_NODE, Node};
use crate::board::{Axes, Direction};

const CELL_BITS: usize = 12;
pub(super) const MAX_CELLS: usize = 1 << CELL_BITS;

/// `robots` is the hero, then the helpers in any order.
#[inline(always)]
pub(super) fn key_of(robots: &mut [u16], axes: Axes) -> Key {
    // A fixed series of exchanges sorts without a branch.
    for end in 2..robots.len() {
        for i in (1..end).rev() {
            (robots[i], robots[i + 1]) =
                (robots[i].min(robots[i + 1]), robots[i].max(robots[i + 1]));
        }
    }
    robots.iter().rev().fold(0, |key, &cell| key << CELL_BITS | Key::from(cell)) << 2
        | Key::from(axes.0)
}

#[inline]
pub(super) fn cell_of(key: Key, robot: usize) -> u16 {
    (key >> (2 + robot * CELL_BITS)) as u16 % MAX_CELLS as u16
}

#[inline]
pub(super) fn axes_of(key: Key) -> Axes {
    Axes(key as u8 & Axes::BOTH.0)
}

/// Collects the children of `node` whose bound is exactly `wanted`, and returns the least greater
/// bound among the rest.
pub(super) type Expand = fn(&Bound, Node, u32, usize, &mut Vec<Node>) -> Option<usize>;

/// The loops unroll when the number of robots is a constant.
pub(super) fn for_robots(count: usize) -> Expand {
    [expand::<2>, expand::<3>, expand::<4>, expand::<5>][count - 2]
}

fn expand<const N: usize>(
    bound: &Bound,
    node: Node,
    index: u32,
    wanted: usize,
    children: &mut Vec<Node>,
) -> Option<usize> {
    let robots: [u16; N] = std::array::from_fn(|robot| cell_of(node.key, robot));
    let axes = axes_of(node.key);
    let slides = bound.floor.slides(robots);

    let mut bounds = [[0; 4]; N];
    for direction in Direction::ALL {
        let hero = bound.for_hero(slides[0][direction as usize], axes.after(direction));
        bounds[0][direction as usize] = hero.moves(&robots[1..]);
    }
    let hero = bound.for_hero(robots[0], axes);
    for robot in 1..N {
        let mut others = robots;
        others[robot] = robots[N - 1];
        bounds[robot] = hero.moves_with(&others[1..N - 1], slides[robot]);
    }

    // Which children are wanted is unpredictable, so they are first only marked.
    let (mut marked, mut least_excess) = (0_u32, usize::MAX);
    for robot in 0..N {
        for (direction, &moves) in bounds[robot].iter().enumerate() {
            let moves = if slides[robot][direction] == robots[robot] { 0 } else { moves + 1 };
            marked |= u32::from(moves == wanted + 1) << (4 * robot + direction);
            least_excess = least_excess.min(moves.wrapping_sub(wanted + 2));
        }
    }

    while marked != 0 {
        let (robot, direction) =
            (marked.trailing_zeros() as usize / 4, marked.trailing_zeros() as usize % 4);
        marked &= marked - 1;
        let mut after: [u16; N] =
            std::array::from_fn(|i| if i == robot { slides[robot][direction] } else { robots[i] });
        let axes = if robot == 0 { axes.after(Direction::ALL[direction]) } else { axes };
        let key = key_of(&mut after, axes);
        children.push(Node { key, parent: index, below: NO_NODE, moves: node.moves + 1 });
    }
    // Smaller bounds wrapped round to huge excesses.
    (least_excess < usize::MAX / 2).then(|| wanted + 1 + least_excess)
}
