//! Proves the test boards by mutation: every faulty solver must fail one of them, and be named.

mod mutants;

use mutants::{Fault, Order, mistakes, orders, run};
use ricochet_playground::{TestBoard, Verdict, check, test_boards};

#[test]
fn the_set_is_small_and_within_the_judges_limits() {
    let boards = test_boards();
    assert!(boards.len() <= 60);
    for board in boards {
        assert!((3..=100).contains(&board.rows.len()) && (3..=100).contains(&board.rows[0].len()));
    }
}

#[test]
fn a_right_solution_passes_in_any_order() {
    for board in test_boards() {
        for order in orders() {
            assert_eq!(
                run(&board.rows, Fault::None, order),
                board.moves.into(),
                "{:?}",
                board.rows
            );
        }
    }
}

fn fails(board: &TestBoard, fault: Fault, order: Order) -> bool {
    run(&board.rows, fault, order) != board.moves.into()
}

#[test]
fn every_mutant_fails_some_board_in_every_order() {
    let boards = test_boards();
    for fault in mistakes().into_iter().flat_map(|(_, faults)| faults) {
        for order in orders() {
            assert!(
                boards.iter().any(|board| fails(board, fault, order)),
                "{fault:?} in the order {order:?}"
            );
        }
    }
}

#[test]
fn each_board_catches_what_it_says() {
    for board in test_boards() {
        let (_, faults) = mistakes().into_iter().find(|(name, _)| *name == board.mistake).unwrap();
        let is_caught =
            |&fault: &Fault| orders().into_iter().any(|order| fails(&board, fault, order));
        assert!(faults.iter().any(is_caught), "{}: {:?}", board.mistake, board.rows);
    }
}

/// A test may stop at the first failure, so the order of the boards matters.
#[test]
fn the_first_failure_mostly_names_the_mistake() {
    let boards = test_boards();
    let (mut right, mut all) = (0, 0);
    for (name, faults) in mistakes() {
        for fault in faults {
            let first = boards.iter().find(|board| fails(board, fault, orders()[0]));
            right += usize::from(first.unwrap().mistake == name);
            all += 1;
        }
    }
    assert!(right * 4 >= all * 3, "{right} of {all}");
}

/// The mutants are written apart from the searches that `check` compares with.
#[test]
fn check_names_every_mutant_whose_answers_tell() {
    let mut missed = Vec::new();
    for (name, faults) in mistakes() {
        for (fault, order) in faults.into_iter().zip(orders().into_iter().cycle().step_by(7)) {
            // In some orders of directions, `if visited: break` gives the very same answers.
            let mut is_ambiguous = fault == Fault::BlockedEndsLoop;
            let verdict = check(|rows| {
                let answer = run(rows, fault, order);
                is_ambiguous = is_ambiguous && answer == run(rows, Fault::VisitedEndsLoop, order);
                answer
            });
            let (Verdict::Failed(failure) | Verdict::Slow(failure)) = verdict else {
                panic!("{fault:?} passed");
            };
            // `goal-blocks` always answers -1, as many other mistakes do, so a name would be a guess.
            let expected = (name != "goal-blocks" && !is_ambiguous).then_some(name);
            if failure.mistake != expected {
                missed.push((fault, failure.mistake));
            }
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn check_passes_a_right_solution() {
    assert_eq!(check(|rows| run(rows, Fault::None, orders()[5])), Verdict::Passed);
}
