//! Each bound against the true distances.

use std::collections::HashMap;

use proptest::prelude::*;

use crate::board::{Axes, Board, Position, Rules};
use crate::solve::several::bound::{Bound, Table};
use crate::solve::several::pair;
use crate::solve::several::puzzle::Puzzle;
use crate::solve::several::rook::STRIP;
use crate::solve::several::triple::Triple;
use crate::solve::several::two_robots::TwoRobots;
use crate::solve::{Outcome, solve};
use crate::testing::{Reference, State, board, boards_under_any_rules, cases, cell};

/// The bounds with every cell's table built, from the weakest to the strongest.
fn bounds(puzzle: &Puzzle) -> Vec<Bound> {
    let cells = 0..puzzle.grid.area();
    let pairs = cells.clone().step_by(STRIP).flat_map(|first| pair::tables(puzzle, first));
    let mut bounds = vec![
        Bound::new(vec![Table::None; cells.len()]),
        Bound::new(pairs.map(Table::Pair).collect()),
    ];
    if puzzle.robots() > 2 {
        let mut two_robots = TwoRobots::new(puzzle);
        while !two_robots.is_done() {
            two_robots.advance(&puzzle.grid);
        }
        let triple = Triple::new(&puzzle.grid, two_robots.costs);
        let table = |active| Table::Triple(triple.table(puzzle, active));
        bounds.push(Bound::new(cells.map(table).collect()));
    }
    bounds
}

/// The true distance from every state in reach that can win.
fn distances(reference: &Reference) -> HashMap<State, usize> {
    let mut earlier = HashMap::<State, Vec<State>>::new();
    let mut queue = Vec::new();
    for (state, _) in reference.search(reference.start()) {
        for (_, after) in reference.moves(&state) {
            earlier.entry(after).or_default().push(state.clone());
        }
        queue.extend(reference.is_won(&state).then_some((state, 0)));
    }
    let mut distances: HashMap<_, _> = queue.iter().cloned().collect();
    let mut taken = 0;
    while let Some((state, distance)) = queue.get(taken).cloned() {
        taken += 1;
        for before in earlier.remove(&state).unwrap_or_default() {
            distances.entry(before.clone()).or_insert_with(|| {
                queue.push((before, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// With any robot allowed to win, the search takes the least of these bounds over the choices of
/// active robot, so `board` has that rule off.
fn rise_and_never_exceed(board: &Board, distances: impl IntoIterator<Item = (State, usize)>) {
    let puzzle = Puzzle::new(board, &Position::start(board));
    let bounds = bounds(&puzzle);
    for (state, distance) in distances {
        let cells: Vec<_> = state.iter().map(|robot| board.size().index(robot.0)).collect();
        let [vertical, horizontal] = state[0].1.map(u8::from);
        let axes = Axes(vertical | horizontal << 1);
        let moves = |bound: &Bound| bound.for_active(&puzzle, cells[0], axes).moves(&cells[1..]);
        let rising: Vec<_> = bounds.iter().map(moves).chain([distance as u16]).collect();
        assert!(rising.is_sorted(), "{rising:?} at {state:?}");
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn in_every_position_of_a_small_board(
        board in prop_oneof![boards_under_any_rules(3..=5, 1..=2), boards_under_any_rules(3..=4, 3..=3)],
    ) {
        // Four robots that each remember their turns have too many states to list.
        let must_turn = board.rules().must_turn && board.helpers().len() < 3;
        let rules = Rules { any_robot: false, must_turn, ..board.rules() };
        let board = board.with_rules(rules);
        rise_and_never_exceed(&board, distances(&Reference::new(&board)));
    }

    #[test]
    fn along_a_route_on_a_board_of_several_strips(board in boards_under_any_rules(9..=14, 2..=2)) {
        let rules = Rules { any_robot: false, ..board.rules() };
        let board = board.with_rules(rules);
        let Ok(Outcome::Solved(slides)) = solve(&board) else { return Ok(()) };
        let reference = Reference::new(&board);
        let mut states = vec![reference.start()];
        for slide in slides {
            let mut moves = reference.moves(&states[states.len() - 1]).into_iter();
            states.push(moves.find(|(legal, _)| *legal == slide).unwrap().1);
        }
        rise_and_never_exceed(&board, states.into_iter().rev().zip(0..));
    }
}

#[test]
fn the_example_in_the_docs() {
    let board =
        board("..... .G... R.... ..... .....").with_helpers([cell(2, 4), cell(2, 2)]).unwrap();
    let puzzle = Puzzle::new(&board, &Position::start(&board));
    let start: Vec<_> = puzzle.starts[0].cells(3).collect();
    let moves = |bound: &Bound| bound.for_active(&puzzle, start[0], Axes::BOTH).moves(&start[1..]);
    assert!(bounds(&puzzle).iter().map(moves).eq([2, 3, 4]));
    assert_eq!(Reference::new(&board).route().unwrap().len(), 5);
}
