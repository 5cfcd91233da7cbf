//! Random edits that can be taken back: the step that `generate` and `harden` both repeat.
//!
//! G takes no part. What is measured is the farthest stop from R, and G is put down at the end.

use fastrand::Rng;

use super::below;
use crate::board::{Board, Cell, Direction, Lanes};
use crate::solve::Flood;

/// Above this many cells, most are nowhere near the longest route, so edits aim at the route.
const LARGE: usize = 900;

#[derive(Clone, Copy)]
pub(super) enum Edit {
    Toggle(Cell),
    /// Moves an obstacle, or whatever else toggling both cells does.
    ToggleBoth(Cell, Cell),
    /// Swaps R's cell with this one.
    Robot(Cell),
}

pub(super) struct Climber {
    pub board: Board,
    pub flood: Flood,
    pub rng: Rng,
    lanes: Lanes,
    /// The longest route of the last board kept, if edits aim at it.
    route: Vec<Cell>,
}

impl Climber {
    pub fn new(board: Board, rng: Rng) -> Self {
        let (lanes, flood) = (Lanes::new(&board), Flood::new(board.size()));
        let mut climber = Self { board, flood, rng, lanes, route: Vec::new() };
        climber.measure();
        climber.keep();
        climber
    }

    /// Searches the board, and returns the moves to its farthest stop.
    pub fn measure(&mut self) -> usize {
        self.flood.run(&self.lanes, self.board.robot, None);
        self.flood.depth()
    }

    pub fn is_large(&self) -> bool {
        self.board.size().area() > LARGE
    }

    /// Accepts the board as last measured.
    pub fn keep(&mut self) {
        if self.is_large() {
            self.route = self.flood.route_to(self.flood.farthest());
        }
    }

    /// A random edit that leaves R on a free cell, or none this time.
    pub fn propose(&mut self) -> Option<Edit> {
        let cell = self.pick_cell();
        let is_editable = |cell| self.board.size().contains(cell) && cell != self.board.robot;
        if !is_editable(cell) {
            return None;
        }
        let next = cell.step(Direction::ALL[below(&mut self.rng, 4)]);
        match below(&mut self.rng, 10) {
            0 => self.board.is_free(cell).then_some(Edit::Robot(cell)),
            1..=4 => Some(Edit::Toggle(cell)),
            _ => (is_editable(next)
                && self.board.is_obstacle(cell) != self.board.is_obstacle(next))
            .then_some(Edit::ToggleBoth(cell, next)),
        }
    }

    fn pick_cell(&mut self) -> Cell {
        let size = self.board.size();
        if self.route.len() < 2 || below(&mut self.rng, 4) == 0 {
            return size.cell(below(&mut self.rng, size.area()));
        }
        // A cell that a slide crosses, or the one that stops it.
        let slide = below(&mut self.rng, self.route.len() - 1);
        let (from, to) = (self.route[slide], self.route[slide + 1]);
        let cells: Vec<_> =
            from.through(to).chain([to.step(Direction::between(from, to))]).collect();
        cells[below(&mut self.rng, cells.len())]
    }

    /// Makes `edit`, and returns the edit that takes it back.
    pub fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Toggle(cell) => self.lanes.toggle_obstacle(&mut self.board, cell),
            Edit::ToggleBoth(a, b) => {
                self.lanes.toggle_obstacle(&mut self.board, a);
                self.lanes.toggle_obstacle(&mut self.board, b);
            }
            Edit::Robot(cell) => {
                return Edit::Robot(std::mem::replace(&mut self.board.robot, cell));
            }
        }
        edit
    }

    /// Whether to accept an edit that loses `loss` points: each point costs another toss that
    /// succeeds with `chance`. This is annealing's exponential, in exact arithmetic.
    pub fn tolerates(&mut self, loss: i64, chance: f32) -> bool {
        (0..loss).all(|_| self.rng.f32() < chance)
    }

    /// The board as last measured, with G on a stop that takes `moves`.
    pub fn with_goal_at(&mut self, moves: usize) -> Board {
        let stops = self.flood.stops_at(moves);
        let mut board = self.board.clone();
        board.goal = stops[below(&mut self.rng, stops.len())].cell;
        board
    }
}
