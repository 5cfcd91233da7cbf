//! Routes against a plain search.

use proptest::prelude::*;

use crate::board::{Board, Position, Rules};
use crate::solve::several::Advance;
use crate::solve::several::iterated_beam::IteratedBeam;
use crate::solve::several::puzzle::Puzzle;
use crate::solve::several::table_builder::TableBuilder;
use crate::solve::{Outcome, Reason, solve};
use crate::testing::{Reference, boards_under_any_rules, cases, cell};

fn matches_a_plain_search(board: &Board) {
    let reference = Reference::new(board);
    let expected = reference.route().map(|route| route.len());
    let outcome = solve(board).unwrap();
    assert_eq!(outcome.moves(), expected);
    match outcome {
        Outcome::Solved(slides) => assert!(reference.replays(&slides)),
        Outcome::Unreachable(Reason::CannotTurn) => {
            let turned = board.clone().with_rules(Rules { must_turn: false, ..board.rules() });
            assert!(Reference::new(&turned).route().is_some());
        }
        Outcome::Unreachable(_) => {}
        Outcome::Limit { .. } => panic!("a small board met a limit"),
    }
    beam_searches_find_only_true_routes(board, expected);
}

/// A* solves small boards before any beam search starts, so this runs those alone.
fn beam_searches_find_only_true_routes(board: &Board, shortest: Option<usize>) {
    let puzzle = Puzzle::new(board, &Position::start(board));
    if puzzle.robots() < 2 || shortest.is_none_or(|moves| moves == 0) {
        return;
    }
    let mut memory = 10_000_000;
    let (mut beams, mut tables) = (IteratedBeam::new(memory), TableBuilder::new(&puzzle, memory));
    let mut best = None;
    while best.as_ref().map(Vec::len) != shortest {
        tables.build(&puzzle, &mut memory);
        let before = best.clone();
        assert!(matches!(beams.advance(&puzzle, &mut tables, 1, &mut best), Advance::Continue(_)));
        if let Some(route) = best.as_ref().filter(|_| best != before) {
            let reference = Reference::new(board);
            assert!(reference.replays(route) && !reference.replays(&route[..route.len() - 1]));
            assert!(before.is_none_or(|before| route.len() < before.len()));
        }
    }
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn up_to_three_robots(board in boards_under_any_rules(1..=6, 1..=2)) {
        matches_a_plain_search(&board);
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn four_and_five_robots(board in boards_under_any_rules(2..=4, 3..=4)) {
        let must_turn = board.rules().must_turn && board.size().area() <= 9;
        let rules = Rules { must_turn, ..board.rules() };
        matches_a_plain_search(&board.with_rules(rules));
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn boards_of_several_strips(board in boards_under_any_rules(9..=12, 2..=2)) {
        matches_a_plain_search(&board.with_rules(Rules::default()));
    }
}

#[test]
fn routes_longer_than_a_table_entry_are_found() {
    let rows = [format!("R..D{}", "...D".repeat(99)), format!("{}.DG.", ".D..".repeat(99))];
    let board = Board::from_rows(&rows).unwrap().with_helpers([cell(1, 0)]).unwrap();
    let expected = Reference::new(&board).route().unwrap().len();
    assert!(expected > 255);
    assert_eq!(solve(&board).unwrap().moves(), Some(expected));
}
