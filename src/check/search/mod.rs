//! The textbook search, with one fault. It is written as learners write it, not to be fast.

mod slide;
mod style;
mod visited;

pub(super) use style::Style;
use style::{Finding, Marking};

use super::faults::{Backstop, Fault, Ties};
use super::{Answer, Mistake};
use crate::board::{Board, Cell, Direction};

/// Cells taken from the queue before a search is given up. A right one takes at most 10,000.
const MOST_TAKEN: usize = 30_000;

/// A solution with a known fault.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Search {
    pub(super) fault: Fault,
    pub(super) style: Style,
}

/// How a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stopped {
    With(Answer),
    /// It reads outside an array. What follows depends on the language.
    OffBoard,
    /// It does far more work than a right search.
    GivenUp,
}

impl Search {
    pub fn mistake(self) -> Option<Mistake> {
        self.fault.mistake()
    }

    /// Searches a board within the judge's limits, and counts the stops that it goes on from.
    pub(super) fn run(self, board: &Board) -> (Stopped, usize) {
        let place = |cell: Cell, is_swapped| {
            let (row, column) = (cell.row.into(), cell.column.into());
            if is_swapped { Place { row: column, column: row } } else { Place { row, column } }
        };
        let Self { fault, style } = self;
        let mut run = Run {
            board,
            fault,
            style,
            height: board.height() as i32,
            width: board.width() as i32,
            start: place(board.robot, matches!(fault, Fault::SwapsPlaces { start: true, .. })),
            goal: place(board.goal, matches!(fault, Fault::SwapsPlaces { goal: true, .. })),
            waiting: Vec::new(),
            oldest: 0,
            taken: Vec::new(),
            marks: Vec::new(),
            round: 0,
            taken_in_round: 0,
        };
        let stopped = run.search().map_or_else(|it| it, |moves| Stopped::With(run.answer(moves)));
        (stopped, run.taken.len())
    }
}

/// A row and a column, which a faulty search may take off the board.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    row: i32,
    column: i32,
}

impl Place {
    fn moved(self, way: Direction, cells: i32) -> Self {
        match way {
            Direction::Up => Self { row: self.row - cells, ..self },
            Direction::Down => Self { row: self.row + cells, ..self },
            Direction::Left => Self { column: self.column - cells, ..self },
            Direction::Right => Self { column: self.column + cells, ..self },
        }
    }

    fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }
}

/// A stop in the queue.
#[derive(Clone, Copy)]
struct Entry {
    place: Place,
    moves: i32,
    /// Where in [`Run::taken`] the stop before it is.
    parent: Option<usize>,
}

struct Run<'a> {
    board: &'a Board,
    fault: Fault,
    style: Style,
    height: i32,
    width: i32,
    start: Place,
    goal: Place,
    /// The queue is the part of this from `oldest` on.
    waiting: Vec<Entry>,
    oldest: usize,
    taken: Vec<Entry>,
    marks: Vec<Option<i32>>,
    /// These two are for [`Fault::CountsLiveRounds`].
    round: i32,
    taken_in_round: usize,
}

impl Run<'_> {
    /// The moves of the route that is found, if any is.
    fn search(&mut self) -> Result<Option<i32>, Stopped> {
        self.scan()?;
        if self.fault == Fault::GoalNeedsObstacle && !self.goal_touches_obstacle() {
            return Ok(None);
        }
        let moves = i32::from(self.fault == Fault::CountsFromOne);
        let start = Entry { place: self.start, moves, parent: None };
        self.is_new(start)?;
        self.waiting.push(start);
        if !self.marks_on_exit() && self.style.marking != Marking::OnEntryButStart {
            self.mark(self.start, moves);
        }

        let mut best = None;
        while let Some(entry) = self.take() {
            if self.style.marking == Marking::OnExitOnce && !self.is_new(entry)? {
                continue;
            }
            let is_last = self.oldest == self.waiting.len() && entry.parent.is_some();
            if self.fault == Fault::EmptyQueueFirst && is_last && self.is_goal(entry.place) {
                break;
            }
            let found = if self.is_goal(entry.place) { Some(entry) } else { self.expand(entry)? };
            if let Some(found) = found {
                best = Some(found.moves.min(best.unwrap_or(i32::MAX)));
                if self.style.finding == Finding::AtEnd {
                    self.expand(entry)?;
                } else if !matches!(self.fault, Fault::RecursesOnce | Fault::EveryPath) {
                    break;
                }
            }
        }
        Ok(best)
    }

    fn take(&mut self) -> Option<Entry> {
        let queue = &mut self.waiting[self.oldest..];
        match self.fault {
            _ if queue.is_empty() => return None,
            Fault::Stack | Fault::RecursesOnce | Fault::EveryPath => return self.waiting.pop(),
            Fault::NearestFirst { adds_moves, ties } => {
                let rank = |Entry { place, moves, .. }: Entry| {
                    let estimate = place.distance(self.goal) + if adds_moves { moves } else { 0 };
                    match ties {
                        Ties::Oldest => [estimate, 0, 0, 0],
                        Ties::FewestMoves => [estimate, moves, place.row, place.column],
                        Ties::TopLeft => [estimate, place.row, place.column, moves],
                    }
                };
                let nearest = (0..queue.len()).min_by_key(|&at| rank(queue[at]))?;
                return Some(self.waiting.remove(nearest));
            }
            Fault::CountsLiveRounds => {
                if self.taken_in_round >= queue.len() {
                    (self.round, self.taken_in_round) = (self.round + 1, 0);
                }
                self.taken_in_round += 1;
                queue[0].moves = self.round;
            }
            _ => {}
        }
        self.oldest += 1;
        Some(queue[0])
    }

    /// Tries every direction from `entry`. Gives the stop on G, if this style looks for it here.
    fn expand(&mut self, entry: Entry) -> Result<Option<Entry>, Stopped> {
        if self.taken.len() == MOST_TAKEN {
            return Err(Stopped::GivenUp);
        }
        if self.marks_on_exit() {
            self.mark(entry.place, entry.moves);
        }
        let (parent, mut here) = (Some(self.taken.len()), entry);
        self.taken.push(entry);

        let mut lengths = [0; 4];
        for way in self.style.order {
            let (from, length) = (here.place, self.slide(here.place, way)?);
            lengths[way as usize] = length;
            let cost = if self.fault == Fault::CountsCells { length } else { 1 };
            let first_stop = if self.fault == Fault::TurnsMidSlide { 1 } else { length.max(1) };
            let mut is_new = false;
            for cells in first_stop..=length {
                let stop =
                    Entry { place: from.moved(way, cells), moves: here.moves + cost, parent };
                is_new = self.offer(stop)?;
                if self.style.finding == Finding::OnArrival && self.is_goal(stop.place) {
                    return Ok(Some(stop));
                }
            }
            if length == 0 && self.fault == (Fault::NoVisited { queues_blocked: true }) {
                self.offer(Entry { moves: here.moves + 1, parent, ..here })?;
            }
            match self.fault {
                Fault::BlockedEndsLoop(backstop) if length == 0 => {
                    let is_at_edge = !self.is_inside(from.moved(way, 1));
                    if backstop == Backstop::Either || is_at_edge == (backstop == Backstop::Edge) {
                        break;
                    }
                }
                Fault::RecountsStart if length == 0 && entry.parent.is_none() => here.moves = 1,
                Fault::VisitedEndsLoop { blocked_too }
                    if !is_new && (length > 0 || blocked_too) =>
                {
                    break;
                }
                Fault::KeepsPosition => here.place = from.moved(way, length),
                Fault::CountsInLoop { every_try } if every_try || is_new => here.moves += 1,
                Fault::MarksCrossed { after_all_slides: false }
                | Fault::VisitedAsWalls { crossed_too: true, .. } => {
                    self.mark_crossed(here, way, length)
                }
                _ => {}
            }
        }
        if self.fault == (Fault::MarksCrossed { after_all_slides: true }) {
            for way in Direction::ALL {
                self.mark_crossed(entry, way, lengths[way as usize]);
            }
        }
        Ok(None)
    }

    /// Puts `stop` in the queue if it is new, and tells whether it was.
    fn offer(&mut self, stop: Entry) -> Result<bool, Stopped> {
        let is_new = self.is_new(stop)?;
        if is_new {
            self.waiting.push(stop);
            if !self.marks_on_exit() {
                self.mark(stop.place, stop.moves);
            }
        }
        Ok(is_new)
    }

    fn mark_crossed(&mut self, from: Entry, way: Direction, length: i32) {
        for cells in 1..length {
            self.mark(from.place.moved(way, cells), from.moves + 1);
        }
    }

    /// What the function returns, given what its search found.
    fn answer(&self, moves: Option<i32>) -> Answer {
        Answer::Moves(match (self.fault, moves) {
            (Fault::NoAnswer(instead), None) => return instead,
            (Fault::GivesLastCount(more), None) => {
                more + self.taken.last().map_or(0, |last| last.moves)
            }
            (_, None) => -1,
            (Fault::Ceiling { moves: ceiling, instead }, Some(moves)) if moves >= ceiling => {
                return instead;
            }
            (Fault::CountsOneLess, Some(moves)) => moves - 1,
            (Fault::CountsTaken(first), _) => first + self.taken.len() as i32,
            (Fault::CountsInByte { signed: true }, Some(moves)) => (moves as i8).into(),
            (Fault::CountsInByte { signed: false }, Some(moves)) => (moves as u8).into(),
            (_, Some(moves)) => moves,
        })
    }

    /// A negative index counts from the end.
    fn cell(&self, Place { row, column }: Place) -> Cell {
        let wrap = |index: i32, side| (if index < 0 { index + side } else { index }) as u16;
        Cell::new(wrap(row, self.height), wrap(column, self.width))
    }

    fn is_goal(&self, place: Place) -> bool {
        match self.fault {
            Fault::WrapsRound { in_goal_too: true, .. } => self.cell(place) == self.board.goal,
            _ => place == self.goal,
        }
    }
}
