//! Uses every item that was public in the first release.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;
use std::ops::ControlFlow;

// By glob, as many programs do, so that a new name which hides one of the prelude's shows up.
use ricochet_playground::*;

const EXAMPLE: [&str; 5] = ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."];

/// Four robots take very long to reach the middle of an empty floor.
fn hard_board() -> Result<Board, Error> {
    let mut rows = vec![".".repeat(32); 32];
    rows[0].replace_range(0..1, "R");
    rows[16].replace_range(16..17, "G");
    Board::from_rows(&rows)?.with_helpers([Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)])
}

#[test]
fn builds_and_solves_a_board() -> Result<(), Error> {
    let answer: i32 = solution(&EXAMPLE)?;
    assert_eq!(answer, 7);

    let mut rules = Rules::default();
    (rules.any_robot, rules.must_turn) = (false, true);
    let board = Board::from_rows(&["R...", "....", "..G."])?
        .with_walls([(Cell::new(0, 2), Direction::Right)])?
        .with_helpers([Cell { row: 2, column: 0 }])?
        .with_rules(rules);
    assert_eq!((board.height(), board.width()), (3, 4));
    assert_eq!((board.robot(), board.goal()), (Cell::default(), Cell::new(2, 2)));
    assert_eq!(board.walls(), [(Cell::new(0, 2), Direction::Right)]);
    assert_eq!(board.helpers(), [Cell::new(2, 0)]);
    assert_eq!(board.rules(), rules);
    assert_eq!(board.rows(), ["R...", "....", "..G."]);

    let outcome = solve(&board)?;
    assert_eq!(outcome.moves(), Some(2));
    let Outcome::Solved(slides) = outcome else { panic!("{outcome:?}") };
    let Slide { robot, direction, from, to, .. } = slides[0];
    assert_eq!((robot, direction), (0_usize, Direction::Right));
    assert_eq!((from, to), (board.robot(), Cell::new(0, 2)));
    Ok(())
}

#[test]
fn names_why_there_is_no_route() -> Result<(), Error> {
    let Outcome::Unreachable(reason) = solve(&Board::from_rows(&["R.G."])?)? else {
        panic!("R slides over G");
    };
    let reasons = [
        Reason::NoBackstop,
        Reason::PassesOver,
        Reason::OutOfReach,
        Reason::CannotTurn,
        Reason::Exhausted,
    ];
    assert_eq!(reasons.iter().position(|&known| known == reason), Some(1));
    Ok(())
}

#[test]
fn stops_at_a_limit() -> Result<(), Error> {
    let mut limits = Limits::default();
    limits.max_memory = 64_000_000;
    let mut reports: Vec<Progress> = Vec::new();
    let outcome = solve_with(&hard_board()?, limits, |progress| {
        reports.push(progress);
        ControlFlow::Break(())
    })?;
    let Outcome::Limit { at_least } = outcome else { panic!("{outcome:?}") };
    assert_eq!(outcome, Outcome::Limit { at_least });
    assert_eq!(outcome.moves(), None);

    let [Progress { at_least: reported, positions, .. }] = reports[..] else {
        panic!("{reports:?}");
    };
    let _: usize = positions;
    assert!((1..=at_least).contains(&reported));
    Ok(())
}

#[test]
fn explains() -> Result<(), Error> {
    let Exploration { stops, routes, .. } = explore(&Board::from_rows(&["R.", ".G"])?)?;
    assert_eq!(routes, "2");
    let moves: Vec<(Cell, usize)> =
        stops.iter().map(|&Stop { cell, moves, .. }| (cell, moves)).collect();
    assert_eq!(moves.len(), 4);
    assert!(moves.contains(&(Cell::new(1, 1), 2)));

    let boards: Vec<TestBoard> = test_boards();
    let mistakes: Vec<&'static str> = boards.iter().map(|board| board.mistake).collect();
    assert!(mistakes.contains(&"counts-passing"));
    for TestBoard { rows, moves, catches, .. } in boards {
        let _: &'static str = catches;
        assert_eq!(solution(&rows)?, moves);
    }
    Ok(())
}

#[test]
fn makes_boards() -> Result<(), Error> {
    assert_eq!(solution(&generate(10, 10, 25, 1_u64)?.rows())?, 25);

    let easy = Board::from_rows(&["RG..", "....", "....", "...."])?;
    let harder = harden(&easy, 1_u64, |_: &Board, moves: usize| {
        if moves >= 5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    assert!(solution(&harder.rows())? >= 5);
    Ok(())
}

#[test]
fn reads_text_and_links() -> Result<(), Error> {
    let example = Board::from_rows(&EXAMPLE)?;
    assert_eq!(decode("AQUHAAoGAAgBNEQAAQFXZkOX")?, example);
    assert_eq!(decode(&encode(&example))?, example);
    assert_eq!(parse(&format!("solution({EXAMPLE:?})"))?, [example]);
    Ok(())
}

#[test]
fn tells_errors_apart() {
    let error = solution(&["R.", "?G"]).unwrap_err();
    let code: &'static str = error.code();
    assert_eq!(code, "unknown-symbol");
    assert_eq!((error.row(), error.column(), error.best()), (Some(1), Some(0), None));
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(boxed.to_string().contains('?'));

    assert_eq!(decode("AQUHAAoGAAgB").unwrap_err().code(), "damaged-link");
    assert_eq!(generate(2, 2, 50, 0).unwrap_err().code(), "impossible-request");
    assert_eq!(explore(&hard_board().unwrap()).unwrap_err().code(), "needs-one-robot");
}

/// The compiler checks most of this one.
#[test]
fn types_keep_their_traits() {
    fn is_data<T: Clone + Debug + Eq + Send + Sync + Unpin + std::panic::UnwindSafe + 'static>() {}
    fn is_copy<T: Copy + Debug + Send + Sync>() {}
    is_data::<(Board, Error, Exploration, Outcome, TestBoard)>();
    is_data::<(Cell, Direction, Progress, Reason, Rules, Slide, Stop)>();
    is_copy::<(Cell, Direction, Limits, Progress, Reason, Rules, Slide, Stop)>();

    let pairs = Direction::ALL.map(|direction| (Cell::new(0, 0), direction));
    assert_eq!(HashSet::from(pairs).len(), BTreeSet::from(pairs).len());
    let arrows = Direction::ALL.map(|direction| match direction {
        Direction::Up => '↑',
        Direction::Down => '↓',
        Direction::Left => '←',
        Direction::Right => '→',
    });
    assert_eq!(arrows, ['↑', '↓', '←', '→']);
}
