//! Which of an item's numbers are its row and its column.
//!
//! The code is first run on the *probe*: an empty board whose size and start are numbers that a
//! search has no other use for. The layout that turns the items into that board's stops is the one.

use super::events::Event;
use crate::board::{BitGrid, Board, Cell, Size};

/// A row and a column. Unlike a [`Cell`], it may lie off the board.
pub(crate) type Place = [i32; 2];

/// R's place on the probe.
pub(super) const START: Place = [9, 13];
/// G's place on the probe, which is its far corner.
pub(super) const GOAL: Place = [16, 22];
pub(super) const PROBE_WIDTH: i32 = GOAL[1] + 1;
/// The stops on the probe, with R.
const PROBE_STOPS: usize = 9;
/// A faulty slide may overrun the edge by this much. A place that is farther out is a misreading.
const MARGIN: i32 = 2;
/// Later numbers in an item are not tried.
const MOST_NUMBERS: usize = 8;

pub(crate) fn probe() -> Board {
    let cell = |[row, column]: Place| Cell::new(row as u16, column as u16);
    let size = Size { height: GOAL[0] as usize + 1, width: PROBE_WIDTH as usize };
    Board::new(BitGrid::new(size), cell(START), cell(GOAL))
}

/// How many of the place's two numbers are those of a stop on the probe. With 2 it is a stop or R,
/// with 1 a slide crosses it, and with 0 the robot never gets there.
pub(super) fn probe_lanes(place: Place) -> usize {
    (0..2).filter(|&axis| [0, START[axis], GOAL[axis]].contains(&place[axis])).count()
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Layout {
    /// Two numbers, by their positions. Both are `padding` too high if the board has a border.
    Pair { row: usize, column: usize, padding: i32 },
    /// One number: the row times `factor`, or else times the board's width, plus the column.
    Joined { at: usize, factor: Option<i32> },
}

/// A layout, and what it makes of the items on the probe.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub layout: Layout,
    /// How many different stops there are among the items.
    pub stops: usize,
    pub begins_on_start: bool,
    /// How many different places lie far off the board.
    strays: usize,
    /// Whether a slide reaches every item.
    is_in_lanes: bool,
    /// Whether the second place is in line with the first.
    goes_on_in_line: bool,
}

impl Layout {
    pub fn place(self, numbers: &[i32], width: i32) -> Option<Place> {
        Some(match self {
            Self::Pair { row, column, padding } => {
                [*numbers.get(row)?, *numbers.get(column)?].map(|it| it.saturating_sub(padding))
            }
            Self::Joined { at, factor } => {
                let (number, factor) = (numbers.get(at)?, factor.unwrap_or(width));
                [number.div_euclid(factor), number.rem_euclid(factor)]
            }
        })
    }

    /// The layout of `items`, which a run on the probe gave, unless they are not cells.
    pub fn learn(items: &[&Event]) -> Option<Fit> {
        let count = items.first()?.key().len();
        // Items of growing length are whole routes. Each begins with R, which says nothing of its cell.
        let has_routes = items.iter().any(|item| item.key().len() != count);
        let mut best: Option<Fit> = None;
        for layout in Self::all(count.min(MOST_NUMBERS)) {
            let fit = layout.fit(items);
            let is_plausible = match layout {
                Self::Pair { .. } => fit.stops >= 2 || fit.begins_on_start && !has_routes,
                // A loop counter would decode to some stops by chance, so single numbers need more proof.
                Self::Joined { .. } => fit.begins_on_start || fit.stops >= 4 && fit.is_in_lanes,
            };
            if is_plausible && best.is_none_or(|best| fit.score() > best.score()) {
                best = Some(fit);
            }
        }
        best
    }

    /// For items of `count` numbers.
    fn all(count: usize) -> Vec<Self> {
        let mut layouts = Vec::new();
        for at in 0..count {
            for column in (0..count).filter(|&column| column != at) {
                for padding in 0..2 {
                    layouts.push(Self::Pair { row: at, column, padding });
                }
            }
            for factor in [None, Some(100), Some(101), Some(1000)] {
                layouts.push(Self::Joined { at, factor });
            }
        }
        layouts
    }

    fn fit(self, items: &[&Event]) -> Fit {
        let (mut stops, mut strays, mut is_in_lanes) = (Vec::new(), Vec::new(), true);
        for place in items.iter().filter_map(|item| self.place(item.key(), PROBE_WIDTH)) {
            is_in_lanes &= probe_lanes(place) > 0;
            let is_near = |axis: usize| (-MARGIN..=GOAL[axis] + MARGIN).contains(&place[axis]);
            let kind = match probe_lanes(place) {
                2 => &mut stops,
                _ if !(is_near(0) && is_near(1)) => &mut strays,
                _ => continue,
            };
            if kind.len() < PROBE_STOPS && !kind.contains(&place) {
                kind.push(place);
            }
        }
        let mut places = items.iter().filter_map(|item| self.place(item.key(), PROBE_WIDTH));
        let begins_on_start = places.next() == Some(START);
        let second = places.find(|&place| place != START).unwrap_or(START);
        Fit {
            layout: self,
            stops: stops.len(),
            begins_on_start,
            strays: strays.len(),
            is_in_lanes,
            goes_on_in_line: second[0] == START[0] || second[1] == START[1],
        }
    }
}

impl Fit {
    /// The layout with the highest score is taken. Each stop among the items adds 2, and each place
    /// far off the board takes 2 away.
    ///
    /// Code that swaps row and column in its start alone also seems to begin on R, with the two
    /// exchanged. It then goes on in line with that start, so there the other items may outvote it.
    /// Code that swaps them only in later items does not, and its start settles the matter.
    fn score(&self) -> i32 {
        let is_settled = !self.goes_on_in_line && matches!(self.layout, Layout::Pair { .. });
        let start = if is_settled { 100 } else { 3 };
        2 * (self.stops as i32 - self.strays as i32) + start * i32::from(self.begins_on_start)
    }
}
