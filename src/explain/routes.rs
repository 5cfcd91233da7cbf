//! All the shortest routes of one robot, counted and stepped through without listing them.

use num_bigint::BigUint;

use crate::board::{Board, Cell, Lanes, Position};
use crate::error::Error;
use crate::solve::Graph;

pub(crate) struct Routes {
    pub(super) graph: Graph,
    pub(super) winner: Option<usize>,
    /// Whether each state lies on a shortest route.
    on_route: Vec<bool>,
}

impl Routes {
    pub fn new(board: &Board) -> Result<Self, Error> {
        board.require_one_robot()?;
        let graph = Graph::new(&Lanes::new(board), Position::start(board).robots[0]);
        let winner = graph.winner(board.goal);
        let mut routes = Self { on_route: vec![false; graph.states.len()], graph, winner };
        for state in winner.into_iter().flat_map(|winner| (0..=winner).rev()) {
            routes.on_route[state] = Some(state) == winner || routes.onward(state).next().is_some();
        }
        Ok(routes)
    }

    /// The states that continue a shortest route from `state`, in tie-break order.
    fn onward(&self, state: usize) -> impl DoubleEndedIterator<Item = usize> {
        let states = &self.graph.states;
        let continues =
            move |&next: &usize| self.on_route[next] && states[next].moves > states[state].moves;
        states[state].next.into_iter().map(|next| next as usize).filter(continues)
    }

    /// How many there are, in decimal.
    pub fn count(&self) -> String {
        let Some(winner) = self.winner else { return "0".into() };
        let mut counts = vec![BigUint::ZERO; winner + 1];
        counts[0] = BigUint::from(1_u32);
        for state in 0..winner {
            // Taking the count frees it: a long route's can have thousands of digits.
            let count = std::mem::take(&mut counts[state]);
            self.onward(state).for_each(|next| counts[next] += &count);
        }
        in_decimal(counts.swap_remove(winner))
    }

    /// The route after `route` in tie-break order, or the one before it, wrapping round.
    /// Routes are lists of stops, the start included.
    pub fn neighbour(&self, route: &[Cell], forward: bool) -> Vec<Cell> {
        let cell = |state: usize| self.graph.states[state].robot.cell;
        let choices = |state| -> Vec<usize> {
            if forward { self.onward(state).collect() } else { self.onward(state).rev().collect() }
        };

        // Like an odometer: change the last choice that has another, then reset those after it.
        let mut states = vec![0];
        let mut last_fork = None;
        for &stop in route.iter().skip(1) {
            let choices = choices(states[states.len() - 1]);
            let Some(taken) = choices.iter().position(|&next| cell(next) == stop) else { break };
            last_fork = choices.get(taken + 1).map(|&other| (states.len(), other)).or(last_fork);
            states.push(choices[taken]);
        }
        states.truncate(last_fork.map_or(1, |(kept, _)| kept));
        states.extend(last_fork.map(|(_, other)| other));
        while let Some(&next) = choices(states[states.len() - 1]).first() {
            states.push(next);
        }
        states.into_iter().map(cell).collect()
    }
}

/// `BigUint`'s own conversion brings its long multiplication and division along, which would be a
/// twentieth of the wasm module.
fn in_decimal(mut number: BigUint) -> String {
    const BILLION: u32 = 1_000_000_000;
    let mut groups = Vec::new();
    while number.bits() > 0 {
        groups.push((&number % BILLION).iter_u32_digits().next().unwrap_or(0));
        number /= BILLION;
    }
    let digits: String = groups.iter().rev().map(|group| format!("{group:09}")).collect();
    digits.trim_start_matches('0').into()
}
