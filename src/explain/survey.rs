//! What the page's overlays show of a board with one robot.

use super::Routes;
use super::explore::{Stop, stops};
use crate::board::{BitGrid, Board, Cell, Lanes};
use crate::error::Error;
use crate::solve::Graph;

/// Cells are given by their numbers.
pub(crate) struct Survey {
    /// The fewest moves to each stop; -1 for other cells.
    pub moves: Vec<i32>,
    /// The stop before each stop.
    pub previous: Vec<u32>,
    /// Stops from which G cannot be reached.
    pub dead_ends: Vec<u32>,
    /// Cells that some slide crosses, but where none stops.
    pub crossed: Vec<u32>,
    /// The start and end of the earliest slide that crosses G without stopping.
    pub overshoot: Option<[Cell; 2]>,
    pub routes: String,
}

pub(crate) fn survey(board: &Board) -> Result<Survey, Error> {
    let (routes, size) = (Routes::new(board)?, board.size());
    let leading_to_goal = stops_leading_to(&routes, board);
    let (mut moves, mut previous) = (vec![-1; size.area()], vec![0; size.area()]);
    let mut dead_ends = Vec::new();
    for (Stop { cell, moves: distance }, before) in stops(board, &routes) {
        let index = size.index(cell);
        (moves[index], previous[index]) = (distance as i32, size.index(before) as u32);
        if !leading_to_goal.contains(cell) {
            dead_ends.push(index as u32);
        }
    }
    let touched = Lanes::new(board).cells_in_line(routes.graph.stops());
    let crossed = touched.cells().into_iter().map(|cell| size.index(cell) as u32);
    let crossed = crossed.filter(|&index| moves[index as usize] < 0).collect();
    let overshoot = overshoot(&routes.graph, board.goal);
    Ok(Survey { moves, previous, dead_ends, crossed, overshoot, routes: routes.count() })
}

/// The stops from which the puzzle can still be won: a search backwards from the winning state.
fn stops_leading_to(routes: &Routes, board: &Board) -> BitGrid {
    let states = &routes.graph.states;
    let mut sources = vec![Vec::new(); states.len()];
    for (source, state) in states.iter().enumerate() {
        state.next.iter().for_each(|&next| sources[next as usize].push(source));
    }
    let mut stops = BitGrid::new(board.size());
    let mut pending = Vec::from_iter(routes.winner);
    while let Some(state) = pending.pop() {
        stops.insert(states[state].robot.cell);
        // Taking a state's sources leaves it none, so it is followed only once.
        pending.append(&mut sources[state]);
    }
    stops
}

fn overshoot(graph: &Graph, goal: Cell) -> Option<[Cell; 2]> {
    let cell = |state: u32| graph.states[state as usize].robot.cell;
    let mut slides =
        graph.states.iter().flat_map(|state| state.next.map(|next| [state.robot.cell, cell(next)]));
    slides.find(|&[from, to]| to != goal && from.passes(to, goal))
}
