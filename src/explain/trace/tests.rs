use proptest::prelude::*;

use super::*;
use crate::board::Rules;
use crate::check::test_boards::diamonds;
use crate::testing::{Reference, board, boards_under_any_rules, cases, cell};

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn both_searches_give_the_answer(board in boards_under_any_rules(1..=9, 0..=0)) {
        let rules = Rules { must_turn: false, ..board.rules() };
        let board = board.with_rules(rules);
        let moves = Reference::new(&board).route().map_or(-1, |route| route.len() as i32);
        for method in [Method::Breadth, Method::Depth] {
            prop_assert_eq!(trace(&board, method).unwrap().answer, Some(moves));
        }
    }
}

#[test]
fn depth_first_search_is_given_up_where_routes_keep_doubling() {
    let trace = trace(&diamonds(1000), Method::Depth).unwrap();
    assert!(trace.cut && trace.answer.is_none());
}

#[test]
fn helpers_are_refused_rather_than_dropped() {
    let board = board("R.G.").with_helpers([cell(0, 3)]).unwrap();
    assert!(trace(&board, Method::Depth).is_err());
}
