//! Finds the longest answer that the obstacles and R allow, and the places for G that give it.

use super::least_moves;
use crate::board::{BitGrid, Board, Cell, Lanes, Position, Rules};
use crate::solve::{Flood, single};

/// Where G may be.
enum Goal {
    /// Where it is.
    Kept { cell: Cell, moves: usize },
    /// On any stop.
    OnStop,
    /// On any cell that a slide enters, as the goal-stops rule allows.
    OnSlide(FirstEntries),
}

pub(super) struct Evaluator {
    flood: Flood,
    goal: Goal,
    least_moves: usize,
}

impl Evaluator {
    /// An evaluator for `board`, and the lanes to measure it with.
    pub fn new(board: &Board, keep_goal: bool) -> (Self, Lanes) {
        let goal = match (keep_goal, board.rules().goal_stops) {
            (true, _) => Goal::Kept { cell: board.goal, moves: 0 },
            (false, false) => Goal::OnStop,
            (false, true) => Goal::OnSlide(FirstEntries::new(board)),
        };
        // A goal that is yet to be placed catches nothing.
        let rules = if keep_goal { board.rules() } else { Rules::default() };
        let lanes = Lanes::new(&board.clone().with_rules(rules));
        let least_moves = least_moves(board.rules());
        (Self { flood: Flood::new(board.size()), goal, least_moves }, lanes)
    }

    /// Searches the board. The other methods answer for the board that was last searched.
    pub fn measure(&mut self, board: &Board, lanes: &Lanes) {
        match &mut self.goal {
            Goal::Kept { cell, moves } => {
                let found = match self.flood.run(lanes, board.robot, Some(*cell)) {
                    Some(found) if found < self.least_moves => {
                        single::solve(lanes, Position::start(board).robots[0], *cell).moves()
                    }
                    found => found,
                };
                *moves = found.unwrap_or(0);
            }
            Goal::OnStop => _ = self.flood.run(lanes, board.robot, None),
            Goal::OnSlide(first) => {
                self.flood.run(lanes, board.robot, None);
                first.run(lanes, &self.flood, board.robot);
            }
        }
    }

    /// The longest optimum up to `limit` that a place for G gives, or 0 if there is none.
    /// A goal that is kept gives its own optimum, even past `limit`.
    pub fn longest(&self, limit: usize) -> usize {
        let moves = match &self.goal {
            Goal::Kept { moves, .. } => *moves,
            Goal::OnStop => self.flood.depth().min(limit),
            Goal::OnSlide(first) => first.longest(limit),
        };
        if moves < self.least_moves { 0 } else { moves }
    }

    /// The places for G that take `moves`, a length that [`Self::longest`] gave.
    pub fn goals(&self, moves: usize) -> Vec<Cell> {
        match &self.goal {
            Goal::Kept { cell, .. } => vec![*cell],
            Goal::OnStop => self.flood.stops_at(moves).iter().map(|stop| stop.cell).collect(),
            Goal::OnSlide(first) => {
                let entries = first.entries.iter().filter(|entry| entry.moves == moves);
                entries.map(|entry| entry.cell).collect()
            }
        }
    }

    /// The stops from R to `goal`, one of [`Self::goals`].
    pub fn route_to(&self, goal: Cell) -> Vec<Cell> {
        let Goal::OnSlide(first) = &self.goal else { return self.flood.route_to(goal) };
        let entry = first.entries.iter().find(|entry| entry.cell == goal);
        entry.map_or(Vec::new(), |entry| [self.flood.route_to(entry.from), vec![goal]].concat())
    }

    /// The route most worth editing: the longest, or the one that gets nearest to a kept goal.
    pub fn route_to_edit(&self) -> Vec<Cell> {
        self.flood.route_to(match self.goal {
            Goal::Kept { cell, .. } => self.nearest_stop(cell),
            _ => self.flood.farthest(),
        })
    }

    pub fn nearest_stop(&self, cell: Cell) -> Cell {
        self.stops().min_by_key(|stop| stop.steps_to(cell)).unwrap_or(cell)
    }

    /// The stops found. The search for a kept goal ends there.
    pub fn stops(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.flood.stops().iter().map(|stop| stop.cell)
    }

    /// What the measuring cost.
    pub fn work(&self) -> usize {
        match &self.goal {
            Goal::OnSlide(first) => self.flood.work() + first.entries.len(),
            _ => self.flood.work(),
        }
    }
}

/// The first slide into each cell.
struct FirstEntries {
    /// In order of their moves.
    entries: Vec<Entry>,
    entered: BitGrid,
    /// The first cells of the vertical and of the horizontal lanes that were walked.
    walked: [BitGrid; 2],
}

struct Entry {
    cell: Cell,
    from: Cell,
    moves: usize,
}

impl FirstEntries {
    fn new(board: &Board) -> Self {
        let none = BitGrid::new(board.size());
        Self { entries: Vec::new(), walked: [none.clone(), none.clone()], entered: none }
    }

    fn run(&mut self, lanes: &Lanes, flood: &Flood, start: Cell) {
        self.entries.clear();
        self.walked.iter_mut().for_each(BitGrid::clear);
        self.entered.clear();
        self.entered.insert(start);
        self.slide_from(lanes, start, 1);
        for depth in 1..=flood.depth() {
            for stop in flood.stops_at(depth) {
                self.slide_from(lanes, stop.cell, depth + 1);
            }
        }
    }

    fn slide_from(&mut self, lanes: &Lanes, from: Cell, moves: usize) {
        let both_lanes = [lanes.vertical_ends(from), lanes.horizontal_ends(from)];
        for ([first, last], walked) in both_lanes.into_iter().zip(&mut self.walked) {
            if walked.insert(first) {
                let new_cells = first.through(last).filter(|&cell| self.entered.insert(cell));
                self.entries.extend(new_cells.map(|cell| Entry { cell, from, moves }));
            }
        }
    }

    /// A move may enter no new cell, so not every length below the longest can be had.
    fn longest(&self, limit: usize) -> usize {
        let within = self.entries.partition_point(|entry| entry.moves <= limit);
        self.entries[..within].last().map_or(0, |entry| entry.moves)
    }
}
