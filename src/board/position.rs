//! A puzzle being played: where the robots are, how they block each other, and when it is won.

use super::{Board, Cell, Direction, Lanes, Slide};

/// The axes along which a robot has slid, as the must-turn rule counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Axes(pub u8);

impl Axes {
    pub const NEITHER: Self = Self(0);
    const VERTICAL: Self = Self(0b01);
    const HORIZONTAL: Self = Self(0b10);
    pub const BOTH: Self = Self(0b11);

    pub fn after(self, direction: Direction) -> Self {
        let axis = match direction {
            Direction::Up | Direction::Down => Self::VERTICAL,
            Direction::Left | Direction::Right => Self::HORIZONTAL,
        };
        Self(self.0 | axis.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Robot {
    pub cell: Cell,
    pub axes: Axes,
}

impl Robot {
    /// A robot that has turned already, or need not.
    pub fn turned(cell: Cell) -> Self {
        Self { cell, axes: Axes::BOTH }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    /// R, then the helpers.
    pub robots: Vec<Robot>,
    any_robot: bool,
}

impl Position {
    pub fn start(board: &Board) -> Self {
        // Without the rule, every robot counts as having turned already.
        let axes = if board.rules.must_turn { Axes::NEITHER } else { Axes::BOTH };
        let robots = board.robots().map(|cell| Robot { cell, axes }).collect();
        Self { robots, any_robot: board.rules.any_robot }
    }

    /// The slide that `robot` would make, unless it is blocked at once.
    pub fn slide(&self, lanes: &Lanes, robot: usize, direction: Direction) -> Option<Slide> {
        let from = self.robots[robot].cell;
        let may_win = robot == 0 || self.any_robot;
        let ends = if may_win { lanes.stops(self.robots[robot]) } else { lanes.ends(from) };
        let is_free = |cell: &Cell| self.robots.iter().all(|other| other.cell != *cell);
        let to = from.through(ends[direction as usize]).skip(1).take_while(is_free).last()?;
        Some(Slide::new(robot, from, to))
    }

    pub fn apply(&mut self, slide: Slide) {
        let robot = &mut self.robots[slide.robot];
        *robot = Robot { cell: slide.to, axes: robot.axes.after(slide.direction) };
    }

    /// The robots that may be the one on G.
    pub fn contenders(&self, board: &Board) -> &[Robot] {
        if board.rules.any_robot { &self.robots } else { &self.robots[..1] }
    }

    pub fn is_solved(&self, board: &Board) -> bool {
        let wins = |robot: &Robot| robot.cell == board.goal && robot.axes == Axes::BOTH;
        self.contenders(board).iter().any(wins)
    }
}
