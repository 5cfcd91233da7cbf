//! Uses what the docs of the second release added: `Solver`, `check`, `harden_with`, the rule
//! `goal_stops`, other judges' notations, and version 2 of links and saved files.

use std::ops::ControlFlow::{Break, Continue};

use ricochet_playground::*;

const EXAMPLE: [&str; 5] = ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."];

/// Finding a route on this board is quick, and proving it shortest is not.
fn open_floor() -> Result<Board, Error> {
    let mut rows = ["................"; 16];
    (rows[0], rows[8]) = ("R...............", "........G.......");
    Board::from_rows(&rows)?.with_helpers([Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)])
}

#[test]
fn runs_a_search_a_step_at_a_time() -> Result<(), Error> {
    let mut solver = Solver::new(&open_floor()?, Limits::default())?;
    while solver.best().is_none() && solver.step().is_none() {}
    let route: &[Slide] = solver.best().expect("this board has a route");
    assert_eq!(route.last().map(|slide| slide.to), Some(Cell::new(8, 8)));
    let progress: Progress = solver.progress();
    assert!(progress.at_least < route.len());

    let mut solver = Solver::new(&Board::from_rows(&EXAMPLE)?, Limits::default())?;
    let outcome: Outcome = std::iter::repeat_with(|| solver.step()).flatten().next().unwrap();
    assert_eq!(outcome.moves(), Some(7));
    assert_eq!(solver.step(), Some(outcome));
    Ok(())
}

#[test]
fn lets_the_goal_stop_the_robot() -> Result<(), Error> {
    let mut rules = Rules::default();
    rules.goal_stops = true;
    assert_eq!(solve(&Board::from_rows(&["R.G."])?.with_rules(rules))?.moves(), Some(1));
    Ok(())
}

#[test]
fn checks_a_solution() {
    assert_eq!(check(|rows: &[String]| solution(rows).unwrap()), Verdict::Passed);

    let Verdict::Failed(failure) = check(|rows| solution(rows).unwrap().max(0)) else {
        panic!("it never answers -1");
    };
    let Failure { rows, expected, got, mistake, is_inconsistent, .. } = failure;
    assert_eq!(solution(&rows), Ok(-1));
    assert_eq!((expected, got), (-1, Answer::Moves(0)));
    assert_eq!((mistake, is_inconsistent), (Some("no-answer"), false));
}

#[test]
fn takes_the_word_of_a_caller_that_catches_failures() {
    use Answer::{Crashed, OutOfMemory, TimedOut, TooDeep, WrongType};
    for answer in [WrongType, Crashed, TooDeep, OutOfMemory, TimedOut] {
        match check(|_| answer) {
            Verdict::Failed(failure) => assert_eq!(failure.got, answer),
            Verdict::Slow(Failure { rows, .. }) => panic!("{answer:?} is only slow on {rows:?}"),
            other => panic!("{answer:?} gave {other:?}"),
        }
    }
}

#[test]
fn makes_a_board_harder_and_keeps_its_pieces() -> Result<(), Error> {
    let easy = Board::from_rows(&EXAMPLE)?;
    let mut options = HardenOptions::default();
    (options.keep_robot, options.keep_goal, options.keep_border) = (true, true, true);
    options.moves = Some(11);
    let hard = harden_with(&easy, options, 1_u64, |_: &Board, _: usize| Continue(()))?;
    assert_eq!(solution(&hard.rows())?, 11);
    assert_eq!((hard.robot(), hard.goal()), (easy.robot(), easy.goal()));

    assert_eq!(harden_with(&easy, options, 1, |_, _| Break(()))?, easy);
    Ok(())
}

#[test]
fn reads_other_notations_and_later_formats() -> Result<(), Error> {
    let plain = Board::from_rows(&["R.D", "..G"])?;
    assert_eq!(parse("R.#\n..G")?, std::slice::from_ref(&plain));
    assert!(parse("S.0\n..F")?[0].rules().goal_stops);
    assert_eq!(parse("maze = [[0,0,1],[0,0,0]], start = [0,0], destination = [1,2]")?, [plain]);

    let game = &parse("7650+42+E2302B12+C9")?[0];
    assert_eq!((game.height(), game.helpers().len(), game.rules().must_turn), (16, 3, true));

    let linked = decode("AgIEFgIABQIHAgABX2PPmA")?;
    assert!(linked.rules().goal_stops);
    assert_eq!(encode(&linked), "AgIEFgIABQIHAgABX2PPmA");
    Ok(())
}

/// The compiler checks this one.
#[test]
fn types_keep_their_traits() {
    fn is_data<T: Clone + std::fmt::Debug + Eq + Send + Sync + 'static>() {}
    fn is_copy<T: Copy>() {}
    fn can_move_to_a_thread<T: Send + 'static>() {}
    is_data::<(Answer, Failure, HardenOptions, Verdict)>();
    is_copy::<(Answer, HardenOptions)>();
    can_move_to_a_thread::<Solver>();
}
