//! Depth-first search that remembers the fewest moves seen at each cell.
//!
//! An equal count goes on, as in the solutions that learners write, so the work can grow
//! exponentially. The stack is explicit, since a route can outgrow the call stack.

use std::cmp::Ordering;

use super::{StepKind, Trace};
use crate::board::{Board, Direction, Lanes, Robot};

/// Slides tried before the search is given up.
const MAX_SLIDES: usize = 20_000_000;
const UNSEEN: usize = usize::MAX;

pub(super) fn search(board: &Board, lanes: &Lanes, trace: &mut Trace) -> Option<i32> {
    let size = board.size();
    let mut best = vec![UNSEEN; size.area()];
    best[size.index(board.robot)] = 0;
    let mut stack = vec![(board.robot, Direction::ALL.iter())];
    let mut slides = 0;
    trace.visits = 1;

    while let Some((from, untried)) = stack.last_mut() {
        let (from, direction, moves) = (*from, untried.next(), stack.len());
        let Some(&direction) = direction else {
            trace.at(StepKind::Back, from, moves - 1);
            stack.pop();
            continue;
        };
        slides += 1;
        if slides > MAX_SLIDES {
            return None;
        }
        let to = lanes.stops(Robot::turned(from))[direction as usize];
        if to == from {
            trace.slide(StepKind::Blocked, [from, to], direction, moves - 1);
            continue;
        }
        let known = &mut best[size.index(to)];
        let kind = match moves.cmp(known) {
            Ordering::Less if *known == UNSEEN => StepKind::New,
            Ordering::Less => StepKind::Better,
            Ordering::Equal => StepKind::Equal,
            Ordering::Greater => StepKind::Worse,
        };
        trace.slide(kind, [from, to], direction, moves);
        if kind == StepKind::Worse {
            continue;
        }
        *known = moves;
        if to == board.goal {
            trace.at(StepKind::Goal, to, moves);
        } else {
            trace.visits += 1;
            stack.push((to, turns(direction).iter()));
        }
    }
    Some(best[size.index(board.goal)].try_into().unwrap_or(-1))
}

fn turns(direction: Direction) -> &'static [Direction] {
    match direction {
        Direction::Up | Direction::Down => &[Direction::Left, Direction::Right],
        Direction::Left | Direction::Right => &[Direction::Up, Direction::Down],
    }
}
