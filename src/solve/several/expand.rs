//! Makes a position's *children*, the positions one move on, and estimates each. Most of a search's
//! time is spent here, so a robot's four slides are worked out together, in one SIMD vector.

use bytemuck::cast;
use wide::{i32x4, u32x4};

use super::bound::Bound;
use super::key::{Key, MAX_ROBOTS};
use super::puzzle::Puzzle;
use super::unrolled::{splat, unrolled};
use crate::board::Direction;

const SLIDES_PER_ROBOT: usize = Direction::ALL.len();

/// An estimate above every real one, for when no child is left.
pub(super) const NEVER: u16 = u16::MAX;

/// A position, and the moves that led to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub key: Key,
    pub moves: u16,
}

/// A position that [`expand`] made.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub key: Key,
    pub moves: u16,
    /// Its moves so far plus its bound: no route through it is shorter.
    pub estimate: u16,
}

/// The estimates of the children to make, both ends included.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub least: u16,
    pub most: u16,
}

impl Wanted {
    pub fn exactly(estimate: u16) -> Self {
        Self { least: estimate, most: estimate }
    }

    pub fn up_to(most: u16) -> Self {
        Self { least: 0, most }
    }
}

/// Adds the wanted children of `node` to `children`. Returns the least estimate among those that
/// are above the wanted ones, or [`NEVER`].
#[inline(always)]
pub(super) fn expand(
    puzzle: &Puzzle,
    bound: &Bound,
    node: Node,
    wanted: Wanted,
    children: &mut Vec<Child>,
) -> u16 {
    match puzzle.robots() {
        2 => expand_with::<2>(puzzle, bound, node, wanted, children),
        3 => expand_with::<3>(puzzle, bound, node, wanted, children),
        4 => expand_with::<4>(puzzle, bound, node, wanted, children),
        _ => expand_with::<5>(puzzle, bound, node, wanted, children),
    }
}

/// With a copy for each number of robots, nothing in it has to count them.
#[inline(never)]
fn expand_with<const ROBOTS: usize>(
    puzzle: &Puzzle,
    bound: &Bound,
    node: Node,
    wanted: Wanted,
    children: &mut Vec<Child>,
) -> u16 {
    let Node { key, moves } = node;
    let cells: [usize; MAX_ROBOTS] =
        [key.cell(0), key.cell(1), key.cell(2), key.cell(3), key.cell(4)];
    let robots = &cells[..ROBOTS];
    let helpers = &robots[1..];
    let active = bound.for_active(puzzle, robots[0], key.axes());

    // Which slides are wanted is unpredictable, so they are first only marked, a bit for each.
    // An array of zeros in place of `None` would be filled by a call, which costs as much as a slide.
    let mut slides = [None; ROBOTS];
    let (mut marked, mut later) = (0, splat(NEVER));
    unrolled!(robots.len(), |robot| {
        let mut ends = puzzle.grid.slides(robots[robot], robots);
        if robot == 0 && puzzle.goal_stops {
            ends = puzzle.caught_by_goal(key, ends);
        }
        let bounds = match robot.checked_sub(1) {
            None => bounds_after_active_slides(puzzle, bound, key, helpers, ends),
            Some(helper) => active.moves_after(helpers, helper, ends),
        };
        // A true comparison is all ones, so `|` with it lifts an estimate above every other.
        let is_blocked = ends.cmp_eq(splat(robots[robot] as u32));
        let estimates = (bounds + splat(moves + 1)) | is_blocked;
        let capped = estimates.min(splat(wanted.most));
        let is_wanted = capped.max(splat(wanted.least)).cmp_eq(estimates);
        marked |= cast::<_, i32x4>(is_wanted).move_mask() << (SLIDES_PER_ROBOT * robot);
        later = later.min(estimates | capped.cmp_eq(estimates));
        let keys = match robot {
            0 => key.after_active_slides(ends),
            _ => key.after_helper_slides(robot, ends),
        };
        slides[robot] = Some((keys, estimates));
    });

    while marked != 0 {
        let bit = marked.trailing_zeros() as usize;
        marked &= marked - 1;
        let (robot, slide) = (bit / SLIDES_PER_ROBOT, bit % SLIDES_PER_ROBOT);
        if let Some((keys, estimates)) = &slides[robot] {
            let estimate = estimates.as_array_ref()[slide] as u16;
            children.push(Child { key: keys.get(slide), moves: moves + 1, estimate });
        }
    }
    let [a, b, c, d] = later.to_array();
    a.min(b).min(c.min(d)) as u16
}

#[inline(always)]
fn bounds_after_active_slides(
    puzzle: &Puzzle,
    bound: &Bound,
    key: Key,
    helpers: &[usize],
    ends: u32x4,
) -> u32x4 {
    let mut bounds = [0; SLIDES_PER_ROBOT];
    unrolled!(SLIDES_PER_ROBOT, |slide| {
        let (end, axes) = (ends.to_array()[slide], key.axes().after(Direction::ALL[slide]));
        bounds[slide] = bound.for_active(puzzle, end as usize, axes).moves(helpers).into();
    });
    u32x4::new(bounds)
}
