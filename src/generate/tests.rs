use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;

use super::order::{layouts, most_moves};
use super::*;
use crate::board::{Board, Direction, Size};
use crate::testing::{Reference, board, boards_under_any_rules as boards, cases, cell};
use crate::{explore, solve};

fn moves(board: &Board) -> usize {
    Reference::new(board).route().map_or(0, |route| route.len())
}

fn rules() -> impl Strategy<Value = Rules> {
    any::<[bool; 3]>().prop_map(|[any_robot, must_turn, goal_stops]| Rules {
        any_robot,
        must_turn,
        goal_stops,
    })
}

/// Hardens until `target` or for so many steps, whichever is first.
fn hardened(board: &Board, options: HardenOptions, target: usize, mut steps: usize) -> Board {
    let mut claimed = 0;
    let watch = |_: &Board, moves| {
        (claimed, steps) = (moves, steps - 1);
        if moves >= target || steps == 0 { Break(()) } else { Continue(()) }
    };
    let hard = harden_with(board, options, 7, watch).unwrap();
    assert_eq!(claimed, moves(&hard));
    hard
}

fn hardest(board: &Board, target: usize, steps: usize) -> Board {
    hardened(board, HardenOptions::default(), target, steps)
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn an_order_is_met_exactly_and_repeatably(
        height in 6..20_usize, width in 6..20_usize, wanted in 2..13_usize, rules in rules(), seed: u64,
    ) {
        let make = || Order::new(Size { height, width }, wanted, rules, seed).unwrap().finish().unwrap();
        let board = make();
        prop_assert_eq!((board.height(), board.width(), board.rules()), (height, width, rules));
        prop_assert_eq!(moves(&board), wanted);
        prop_assert_eq!(board, make());
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn hardening_keeps_what_it_should_and_never_shortens(
        board in boards(1..=8, 0..=0), keep_robot: bool, keep_goal: bool, length in prop::option::of(1..12_usize),
    ) {
        let options = HardenOptions { keep_robot, keep_goal, keep_border: false, moves: length };
        let hard = hardened(&board, options, usize::MAX, 3);
        prop_assert_eq!((hard.size(), hard.walls(), hard.rules()), (board.size(), board.walls(), board.rules()));
        prop_assert!(hard.is_free(hard.robot()) && hard.is_free(hard.goal()) && hard.robot() != hard.goal());
        prop_assert!(!keep_robot || hard.robot() == board.robot());
        prop_assert!(!keep_goal || hard.goal() == board.goal());
        prop_assert!(moves(&hard) > moves(&board) || hard == board);
        prop_assert!(moves(&hard) <= length.unwrap_or(usize::MAX).max(moves(&board)));
        prop_assert!(!hard.walls().is_empty() || moves(&hard) <= most_moves(board.size(), board.rules()));
    }

    #[test]
    fn stretching_keeps_every_length(
        board in boards(2..=7, 0..=0), taller in 0..12_usize, wider in 0..12_usize,
    ) {
        let small = Board::from_rows(&board.rows()).unwrap().with_rules(board.rules());
        let size = Size { height: small.height() + taller, width: small.width() + wider };
        let annealer = |board: Board| {
            annealer::Annealer::new(board.with_rules(small.rules()), Default::default(), fastrand::Rng::with_seed(0))
        };
        let (before, mut after) = (annealer(small.clone()), annealer(layouts::stretch(&small, size)));
        for length in (1..20).filter(|&length| before.evaluator.longest(length) == length) {
            prop_assert_eq!(moves(&after.with_goal_at(length)), length);
        }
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
fn what_fits_a_smaller_board_is_found_on_a_larger_one() {
    for (height, width, wanted) in [(1000, 1000, 400), (2, 1000, 950), (333, 41, 5000)] {
        let board = generate(height, width, wanted, 1).unwrap();
        assert_eq!((board.height(), board.width()), (height, width));
        assert_eq!(solve(&board).unwrap().moves(), Some(wanted));
    }
}

#[test]
fn a_staircase_fills_boards_of_every_shape() {
    for (height, width) in (2..14).flat_map(|side| [(side, 30), (31, side)]) {
        let (size, wanted) = (Size { height, width }, height * width / 3);
        let stairs = layouts::staircase(size, wanted);
        let annealer =
            annealer::Annealer::new(stairs, Default::default(), fastrand::Rng::with_seed(0));
        assert_eq!(annealer.evaluator.longest(wanted), wanted, "{height}×{width}");
    }
}

#[test]
fn orders_that_cannot_be_met_say_why() {
    assert_eq!(generate(4, 4, 9, 0).unwrap_err().code(), "impossible-request");
    assert_eq!(generate(1, 1, 1, 0).unwrap_err().code(), "impossible-request");
    assert_eq!(generate(1001, 5, 3, 0).unwrap_err().code(), "board-too-large");
    assert_eq!(generate(5, 5, 14, 0).unwrap_err().best(), Some(13));
    let must_turn = Rules { must_turn: true, ..Rules::default() };
    let order = Order::new(Size { height: 5, width: 5 }, 1, must_turn, 0);
    assert_eq!(order.err().unwrap().code(), "invalid-argument");
}

#[test]
fn hardening_reaches_the_true_maxima() {
    assert_eq!(moves(&hardest(&board("RG.. .... .... ...."), 8, 500)), 8);
    assert_eq!(moves(&hardest(&board("RG... ..... ..... ..... ....."), 13, 500)), 13);
}

/// A drawn level: a border with an entrance and an exit.
fn cave() -> Board {
    board(
        "DDDDDDDDDDDD D.......D..D D..D.......D D.........DD DD.........D D......D...G \
         D..........D D...D......D D........D.D DDDDDDRDDDDD",
    )
}

#[test]
fn a_drawn_border_is_kept_with_its_gaps() {
    let (cave, options) = (cave(), HardenOptions { keep_border: true, ..Default::default() });
    assert!(has_border(&cave) && !has_border(&board("R.D .D. D.G")));
    let hard = hardened(&cave, options, usize::MAX, 50);
    assert!(moves(&hard) > 25);
    let is_outer = |cell: &crate::Cell| {
        Direction::ALL.iter().any(|&side| !cave.size().contains(cell.step(side)))
    };
    for cell in cave.size().cells().filter(is_outer) {
        assert_eq!(hard.is_obstacle(cell), cave.is_obstacle(cell));
    }
}

#[test]
fn a_chosen_length_is_reached_with_few_changes() {
    let (cave, length) = (cave(), 12);
    let options =
        HardenOptions { keep_robot: true, keep_goal: true, keep_border: true, moves: Some(length) };
    for seed in 0..5 {
        let hard = harden_with(&cave, options, seed, |_, _| Continue(())).unwrap();
        let changes =
            cave.size().cells().filter(|&cell| hard.is_obstacle(cell) != cave.is_obstacle(cell));
        assert_eq!(moves(&hard), length);
        assert!(changes.count() <= 4);
    }
}

#[test]
fn a_goal_that_is_kept_is_brought_into_reach() {
    let mut rows = vec![".".repeat(60); 60];
    rows[0].replace_range(..1, "R");
    rows[31].replace_range(27..28, "G");
    let open = Board::from_rows(&rows).unwrap();
    for length in [None, Some(10)] {
        let options =
            HardenOptions { keep_robot: true, keep_goal: true, keep_border: false, moves: length };
        assert!(moves(&hardened(&open, options, 10, 500)) >= 10);
    }
}
