//! A board as the searches see it: numbered cells, one active robot, and interchangeable helpers.

use wide::u32x4;

use super::grid::{FAR, Grid};
use super::key::Key;
use super::rook_to_goal::RookToGoal;
use crate::board::{Axes, Board, Direction, Lanes, Position, Robot, Slide};
use crate::solve::moves_to;

pub(super) struct Puzzle {
    pub grid: Grid,
    pub rook_to_goal: RookToGoal,
    /// The fewest moves to G from each cell, for a robot that is alone on the board.
    pub alone: Vec<u8>,
    pub goal_stops: bool,
    /// The robots in G's part of the board. The others can neither win nor block.
    pub involved: Vec<usize>,
    /// One position for each robot that may be the active one.
    pub starts: Vec<Key>,
    pub lanes: Lanes,
    goal: usize,
    board: Board,
    position: Position,
}

impl Puzzle {
    pub fn new(board: &Board, position: &Position) -> Self {
        let cell = |robot: &Robot| board.size().index(robot.cell);
        let goal = board.size().index(board.goal);
        let lanes = Lanes::new(board);
        let grid = Grid::new(&lanes);
        let rook_to_goal = RookToGoal::new(&grid, goal);
        let is_involved = |robot: &Robot| rook_to_goal.can_win(cell(robot), Axes::BOTH);

        let start_with = |active: &Robot| {
            let helpers = position
                .robots
                .iter()
                .filter(|robot| is_involved(robot) && robot.cell != active.cell);
            Key::new(cell(active), active.axes, helpers.map(cell))
        };
        let can_win = |robot: &&Robot| rook_to_goal.can_win(cell(robot), robot.axes);
        let in_a_byte = |moves: u32| moves.min(FAR.into()) as u8;
        Self {
            alone: moves_to(&lanes, board.goal).into_iter().map(in_a_byte).collect(),
            goal_stops: board.rules().goal_stops,
            involved: (0..position.robots.len())
                .filter(|&i| is_involved(&position.robots[i]))
                .collect(),
            starts: position.contenders(board).iter().filter(can_win).map(start_with).collect(),
            goal,
            board: board.clone(),
            position: position.clone(),
            grid,
            rook_to_goal,
            lanes,
        }
    }

    /// How many robots a key holds.
    pub fn robots(&self) -> usize {
        self.involved.len()
    }

    pub fn is_won(&self, key: Key) -> bool {
        key.cell(0) == self.goal && key.axes() == Axes::BOTH
    }

    /// The `ends` of the active robot's slides, cut short at G where resting there would win.
    // Inlined, part of this would run for every position, even with the rule off.
    #[inline(never)]
    pub fn caught_by_goal(&self, key: Key, mut ends: u32x4) -> u32x4 {
        for (end, direction) in ends.as_array_mut().iter_mut().zip(Direction::ALL) {
            if key.axes().after(direction) == Axes::BOTH
                && self.grid.passes([key.cell(0), *end as usize], direction as usize, self.goal)
            {
                *end = self.goal as u32;
            }
        }
        ends
    }

    /// Keys do not say which helper is which, so this plays the real robots along them. When any
    /// robot may win, a helper can do so on the way, and the route ends there.
    pub fn route(&self, keys: &[Key]) -> Vec<Slide> {
        let only_in = |a: Key, b: Key| {
            let is_left = |cell: &usize| b.cells(self.robots()).all(|other| other != *cell);
            Some(self.board.size().cell(a.cells(self.robots()).find(is_left)?))
        };
        let mut position = self.position.clone();
        let mut play = |pair: &[Key]| {
            if position.is_solved(&self.board) {
                return None;
            }
            let (from, to) = (only_in(pair[0], pair[1])?, only_in(pair[1], pair[0])?);
            let robot = position.robots.iter().position(|robot| robot.cell == from)?;
            let slide = position.slide(&self.lanes, robot, Direction::between(from, to))?;
            position.apply(slide);
            Some(slide)
        };
        let route = keys.windows(2).map_while(&mut play).collect();
        assert!(position.is_solved(&self.board), "the keys lead to G");
        route
    }
}
