//! Events written out by hand. `tests/page/recording.test.js` tries real code, in many styles.

use super::wrong_step::{WrongStepCause, WrongStepKind};
use super::*;
use crate::board::Board;
use crate::check::answer::Question;

/// The start of a run on the probe, by code whose items are `(moves, column + 1, row + 1)`.
const PROBE: &str = "add 3 q 0 14 10
mark 4 seen 9 13 1
take 6 q 0 14 10
mark 11 seen 0 13 1
add 12 q 1 14 1
mark 11 seen 9 22 1
add 12 q 1 23 10";

/// G is four moves away: right, down, left and up.
const ROWS: [&str; 3] = ["RG.", "...", "D.."];
const OPENING: &str = "add 3 q 0 1 1\ntake 6 q 0 1 1\n";

fn search(events: &str, got: impl Into<Answer>, is_whole: bool) -> LearnerSearch {
    let question = Question::new(Board::from_rows(&ROWS).unwrap());
    LearnerSearch::read(PROBE, events, is_whole, &Trial { question, got: got.into() }).unwrap()
}

#[test]
fn a_cell_that_is_no_stop_is_named_with_the_real_stop() {
    let wrong = search(&format!("{OPENING}not an event\nadd 12 q 1 2 1"), 1, true).wrong.unwrap();
    assert_eq!((wrong.kind, wrong.line, wrong.at), (WrongStepKind::NotAStop, Some(12), 3));
    assert_eq!([wrong.from, wrong.cell, wrong.other], [[0, 0], [0, 1], [0, 2]].map(Some));
}

#[test]
fn numbers_far_off_the_board_are_no_trouble() {
    let events = format!("{OPENING}mark 11 seen -9 99999999999 1\nadd 12 q 1 -2147483648 1");
    assert_eq!(search(&events, 1, true).wrong.unwrap().cell, Some([0, i32::MIN]));
}

#[test]
fn only_a_whole_run_shows_what_was_never_added() {
    let events = format!("{OPENING}add 12 q 1 1 2\nmark 11 seen 0 2 1\nreturn 14 - -1");
    let wrong = search(&events, -1, true).wrong.unwrap();
    assert_eq!((wrong.kind, wrong.cell), (WrongStepKind::MissedStop, Some([0, 2])));
    assert_eq!((wrong.line, wrong.cause), (Some(11), Some(WrongStepCause::Marked)));
    assert!(search(&events, -1, false).wrong.is_none());
    assert!(search(&events, 4, true).wrong.is_none());
}

#[test]
fn a_queue_that_is_taken_in_order_is_no_stack() {
    let both = format!("{OPENING}add 12 q 1 1 2\nadd 12 q 1 3 1\n");
    let is_ruled_out =
        |take| search(&(both.clone() + take), 6, true).rules_out.contains(&Mistake::Stack);
    assert!(is_ruled_out("take 6 q 1 1 2") && !is_ruled_out("take 6 q 1 3 1"));
}

#[test]
fn a_search_backwards_from_g_gets_no_recording() {
    let trial = Trial { question: Question::new(probe()), got: 5.into() };
    let events = "add 3 q 16 22\ntake 5 q 16 22\nadd 9 q 0 22\nadd 9 q 16 0";
    assert!(LearnerSearch::read(events, events, true, &trial).is_none());
}
