use std::ops::ControlFlow;

use proptest::prelude::*;

use super::order::most_moves;
use super::*;
use crate::testing::{Reference, board, boards, cases, cell};
use crate::{Board, Rules, explore, solve};

fn moves(board: &Board) -> usize {
    Reference::new(board).route().map_or(0, |route| route.len())
}

/// Hardens until `target` or for so many reports, whichever is first.
fn hardened(board: &Board, target: usize, mut reports: usize) -> Board {
    let watch = |_: &Board, moves| {
        reports -= 1;
        if moves >= target || reports == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    harden(board, 7, watch).unwrap()
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn an_order_is_met_exactly_and_repeatably(height in 5..20_usize, width in 5..20_usize, wanted in 1..13_usize, seed: u64) {
        let board = generate(height, width, wanted, seed).unwrap();
        prop_assert_eq!((board.height(), board.width(), moves(&board)), (height, width, wanted));
        prop_assert_eq!(board, generate(height, width, wanted, seed).unwrap());
    }

    #[test]
    fn hardening_keeps_size_walls_and_rules_and_never_shortens(board in boards(1..=8, 0..=0)) {
        let hard = hardened(&board, usize::MAX, 3);
        prop_assert_eq!((hard.size(), hard.walls(), hard.rules()), (board.size(), board.walls(), board.rules()));
        prop_assert!(moves(&hard) >= moves(&board));
        let plain = hardened(&Board::from_rows(&board.rows()).unwrap(), usize::MAX, 3);
        prop_assert!(moves(&plain) <= most_moves(board.size()));
    }
}

#[test]
fn ordered_boards_are_open_and_offer_wrong_turns() {
    for seed in 0..10 {
        let board = generate(16, 16, 40, seed).unwrap();
        assert!(board.obstacles.cells().len() < 256 * 3 / 10);
        assert!(explore(&board).unwrap().stops.len() >= 2 * 40);
    }
}

#[test]
fn orders_that_cannot_be_met_say_why() {
    assert_eq!(generate(4, 4, 9, 0).unwrap_err().code(), "impossible-request");
    assert_eq!(generate(1, 1, 1, 0).unwrap_err().code(), "impossible-request");
    assert_eq!(generate(1001, 5, 3, 0).unwrap_err().code(), "board-too-large");
    assert_eq!(generate(5, 5, 14, 0).unwrap_err().best(), Some(13));
}

#[test]
fn hardening_reaches_the_true_maxima() {
    assert_eq!(moves(&hardened(&board("RG.. .... .... ...."), 8, 500)), 8);
    assert_eq!(moves(&hardened(&board("RG... ..... ..... ..... ....."), 13, 500)), 13);
}

#[test]
fn a_deal_looks_like_the_board_game() {
    for (seed, wanted) in [4, 8, 12].into_iter().enumerate() {
        let board = deal(wanted, seed as u64, &mut |_| {}).unwrap();
        assert_eq!(solve(&board).unwrap().moves(), Some(wanted));
        assert_eq!(board.obstacles.cells(), [cell(7, 7), cell(7, 8), cell(8, 7), cell(8, 8)]);
        assert_eq!(
            (board.helpers().len(), board.walls().len(), board.rules()),
            (3, 40, Rules::default())
        );
    }
}
