//! Every state that one robot can reach, and the slides between them.
//!
//! [`super::Flood`] is faster, but keeps one route and knows nothing of the must-turn rule.

use crate::board::{Axes, Cell, Direction, Lanes, Robot};

pub(crate) struct State {
    pub robot: Robot,
    pub moves: u32,
    /// The state before this one on the first shortest route.
    pub parent: u32,
    /// The state after each of [`Direction::ALL`]; this one again where the slide is blocked.
    pub next: [u32; 4],
}

/// The states in breadth-first order, from the start.
pub(crate) struct Graph {
    pub states: Vec<State>,
}

impl Graph {
    pub fn new(lanes: &Lanes, start: Robot) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let size = lanes.size();
        // Axes are only ever gained, so those below the start's need no layer.
        let layer = |axes: Axes| usize::from(axes.0 - start.axes.0) * size.area();
        let slot = |robot: Robot| layer(robot.axes) + size.index(robot.cell);
        let mut numbers = vec![UNSEEN; layer(Axes::BOTH) + size.area()];
        numbers[slot(start)] = 0;

        let mut states = vec![State { robot: start, moves: 0, parent: 0, next: [0; 4] }];
        let mut current = 0;
        while let Some(&State { robot, moves, .. }) = states.get(current) {
            for (direction, cell) in Direction::ALL.into_iter().zip(lanes.stops(robot)) {
                let axes =
                    if cell == robot.cell { robot.axes } else { robot.axes.after(direction) };
                let robot = Robot { cell, axes };
                let number = &mut numbers[slot(robot)];
                if *number == UNSEEN {
                    *number = states.len() as u32;
                    states.push(State {
                        robot,
                        moves: moves + 1,
                        parent: current as u32,
                        next: [0; 4],
                    });
                }
                states[current].next[direction as usize] = *number;
            }
            current += 1;
        }
        Self { states }
    }

    /// The cell of every state. Under must-turn a cell may come more than once.
    pub fn stops(&self) -> impl Iterator<Item = Cell> {
        self.states.iter().map(|state| state.robot.cell)
    }

    /// The state that wins on `goal`.
    pub fn winner(&self, goal: Cell) -> Option<usize> {
        self.states
            .iter()
            .position(|state| state.robot.cell == goal && state.robot.axes == Axes::BOTH)
    }

    /// The stops of the first shortest route to `state`.
    pub fn route_to(&self, state: usize) -> Vec<Cell> {
        let parent = |&state: &usize| (state > 0).then(|| self.states[state].parent as usize);
        let mut route: Vec<_> =
            std::iter::successors(Some(state), parent).map(|i| self.states[i].robot.cell).collect();
        route.reverse();
        route
    }
}
