//! One step of simulated annealing, which `generate` and `harden` both repeat: make a random edit,
//! search the board, and keep the edit or take it back.
//!
//! Unless G is kept, it takes no part. It is put down at the end, wherever it gives the length
//! wanted, so one search judges every place for it at once.

use fastrand::Rng;

use super::below;
use super::evaluator::Evaluator;
use crate::board::{BitGrid, Board, Cell, Direction, Lanes};

/// Above this many cells, most are nowhere near the longest route, so edits aim at the route.
const LARGE: usize = 900;
/// One in this many edits that could aim at the route goes anywhere instead.
const ANYWHERE_ONE_IN: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Edit {
    /// Adds or removes an obstacle.
    Toggle(Cell),
    /// Moves an obstacle from one of the cells to the other.
    Shift(Cell, Cell),
    /// Moves R here.
    Robot(Cell),
}

/// What edits leave alone.
#[derive(Default)]
pub(super) struct Kept {
    pub robot: bool,
    pub goal: bool,
    pub cells: Option<BitGrid>,
}

pub(super) struct Annealer {
    pub board: Board,
    pub evaluator: Evaluator,
    pub rng: Rng,
    lanes: Lanes,
    kept: Kept,
    /// The route that edits aim at, on a large board.
    route: Vec<Cell>,
}

impl Annealer {
    pub fn new(board: Board, kept: Kept, rng: Rng) -> Self {
        let (evaluator, lanes) = Evaluator::new(&board, kept.goal);
        let mut annealer = Self { board, evaluator, rng, lanes, kept, route: Vec::new() };
        annealer.measure();
        annealer.accept();
        annealer
    }

    /// Searches the board for [`Self::evaluator`], and returns the work that it took.
    pub fn measure(&mut self) -> usize {
        self.evaluator.measure(&self.board, &self.lanes);
        self.evaluator.work()
    }

    pub fn is_large(&self) -> bool {
        self.board.size().area() > LARGE
    }

    /// Accepts the board as last measured.
    pub fn accept(&mut self) {
        if self.is_large() {
            self.route = self.evaluator.route_to_edit();
        }
    }

    /// A random edit, or none this time.
    pub fn propose(&mut self) -> Option<Edit> {
        let cell = self.pick_cell();
        self.propose_at(cell)
    }

    /// A random edit of `cell`: a tenth move R, four tenths toggle, and half shift an obstacle.
    pub fn propose_at(&mut self, cell: Cell) -> Option<Edit> {
        if !self.is_editable(cell) {
            return None;
        }
        let next = cell.step(Direction::ALL[below(&mut self.rng, Direction::ALL.len())]);
        let board = &self.board;
        match below(&mut self.rng, 10) {
            0 => (!self.kept.robot && board.is_free(cell)).then_some(Edit::Robot(cell)),
            1..=4 => Some(Edit::Toggle(cell)),
            _ => (self.is_editable(next) && board.is_obstacle(cell) != board.is_obstacle(next))
                .then_some(Edit::Shift(cell, next)),
        }
    }

    fn is_editable(&self, cell: Cell) -> bool {
        self.board.size().contains(cell)
            && cell != self.board.robot
            && !(self.kept.goal && cell == self.board.goal)
            && !self.kept.cells.as_ref().is_some_and(|cells| cells.contains(cell))
    }

    fn pick_cell(&mut self) -> Cell {
        let size = self.board.size();
        if self.route.len() < 2 || below(&mut self.rng, ANYWHERE_ONE_IN) == 0 {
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
            Edit::Shift(a, b) => {
                self.lanes.toggle_obstacle(&mut self.board, a);
                self.lanes.toggle_obstacle(&mut self.board, b);
            }
            Edit::Robot(cell) => {
                return Edit::Robot(std::mem::replace(&mut self.board.robot, cell));
            }
        }
        edit
    }

    /// The *contacts*, or pairs of touching obstacles, that `edit` can change.
    pub fn contacts_around(&self, edit: Edit) -> i64 {
        let board = &self.board;
        let at = |cell| if board.is_obstacle(cell) { obstacles_beside(board, cell) } else { 0 };
        match edit {
            Edit::Toggle(cell) => at(cell),
            Edit::Shift(a, b) => at(a) + at(b),
            Edit::Robot(_) => 0,
        }
    }

    /// Whether to accept an edit that loses `loss` points: yes with probability `chance` to the
    /// power of `loss`. A draw for each point avoids `exp`, whose rounding differs between
    /// machines.
    pub fn accepts_loss(&mut self, loss: i64, chance: f32) -> bool {
        (0..loss).all(|_| self.rng.f32() < chance)
    }

    /// The board as last measured, with G on a random cell that takes `moves`.
    pub fn with_goal_at(&mut self, moves: usize) -> Board {
        let goals = self.evaluator.goals(moves);
        let goal = goals[below(&mut self.rng, goals.len())];
        self.with_goal(goal)
    }

    pub fn with_goal(&self, goal: Cell) -> Board {
        let mut board = self.board.clone();
        board.goal = goal;
        board
    }
}

/// The obstacles that share a side with `cell`.
pub(super) fn obstacles_beside(board: &Board, cell: Cell) -> i64 {
    let is_obstacle = |next: &Cell| board.size().contains(*next) && board.is_obstacle(*next);
    Direction::ALL.map(|side| cell.step(side)).into_iter().filter(is_obstacle).count() as i64
}
