//! The boards that every solution is given, in order.
//!
//! One failing board does not identify a mistake, since several mistakes fail it. The pattern of
//! answers on a few hundred does. A report lists answers by their place here, so any change to
//! these boards needs a new [`super::report::VERSION`].

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;

use super::Mistake;
use super::answer::{Question, SMALL_SIDE};
use super::test_boards::{self, catching_boards, staircase};
use crate::board::{BitGrid, Board, Cell, Lanes, Size};
use crate::solve::Flood;

const SMALL_BOARDS: usize = 220;
const MEDIUM_BOARDS: usize = 40;
/// Even a search with no visited set gets this far at once, so it is told apart from other hangs.
const SMALL_BOARD_MOVES: usize = 6;

/// The places of the questions that repeat the first few. A solution that keeps something from one
/// call to the next gives other answers the second time.
pub(super) const REPEATS: Range<usize> = SMALL_BOARDS..SMALL_BOARDS + 12;

/// Harsh boards come last, since a solution that is slow on them is not given the rest.
pub(crate) fn questions() -> Vec<Question> {
    let mut rng = Rng::with_seed(169_199);
    let (mut small, mut slow, mut large) = (Vec::new(), Vec::new(), Vec::new());
    small.extend(test_boards::read(FIRST_BOARD).map(Question::new));
    slow.push(Question { defeats: Some(Mistake::NoVisited), ..Question::new(staircase(13, 13)) });
    for (mistake, _, board) in catching_boards() {
        let question = Question::new(board);
        match mistake {
            _ if question.is_small() => small.push(question),
            Mistake::EveryPath => slow.push(Question { defeats: Some(mistake), ..question }),
            Mistake::MarksLate => large.push(Question { defeats: Some(mistake), ..question }),
            _ => large.push(question),
        }
    }
    while small.len() < SMALL_BOARDS {
        small.extend(random(&mut rng, 3..=SMALL_SIDE as u16, SMALL_BOARD_MOVES));
    }
    small.extend_from_within(..REPEATS.len());

    let mut medium =
        vec![joined_keys(Cell::new), joined_keys(|row, column| Cell::new(column, row))];
    while medium.len() < MEDIUM_BOARDS {
        medium.extend(random(&mut rng, 10..=23, usize::MAX));
    }
    // These two tell a limit on the answer from a limit on the board's size.
    let open = BitGrid::new(Size { height: 100, width: 100 });
    medium.push(Question::new(staircase(45, 45)));
    medium.push(Question::new(Board::new(open, Cell::new(0, 0), Cell::new(99, 99))));

    [small, slow, medium, large].into_iter().flatten().collect()
}

/// An ordinary board with many stops and no route, so that nothing cuts short a search of every path.
pub(crate) fn without_route() -> Option<Question> {
    const ROWS: &str = "\
        R..D........D....D../D......D.D.....D..../..D....D.....D....D./....D....DD.....D.../\
        .D....D.....D......D/...D....D......D...D/D....D.....D.....D../..D....D.....DD...../\
        ....D....DD.....D.../.D....D.....D.....D./...D....D......D..../D....D.......D....../\
        ..D....D...D....DD../....D....D....D....D/.D....D.....D....D../...D......D....D..../\
        ...D...DD....D....D./D....D.....D....D.../..D......D....D....D/......D.....D....DDG";
    Some(Question { defeats: Some(Mistake::EveryPath), ..Question::new(test_boards::read(ROWS)?) })
}

/// The judge's own example. Its route is long enough to show what an earlier call left behind.
const FIRST_BOARD: &str = "...D..R/.D.G.../....D.D/D....D./..D....";

/// The smallest kind of board on which joined keys fail: the route needs the stop at (11, 0), but
/// (1, 10) is found first. `cell` may turn it on its side.
fn joined_keys(cell: fn(u16, u16) -> Cell) -> Question {
    let Cell { row, column } = cell(12, 11);
    let mut obstacles = BitGrid::new(Size { height: row.into(), width: column.into() });
    obstacles.insert(cell(2, 10));
    obstacles.insert(cell(11, 5));
    Question::new(Board::new(obstacles, cell(0, 10), cell(11, 4)))
}

/// G is mostly on one of the farther stops, where the most can go wrong, and otherwise anywhere.
fn random(rng: &mut Rng, sides: RangeInclusive<u16>, most_moves: usize) -> Option<Question> {
    let (height, width) = (rng.u16(sides.clone()), rng.u16(sides));
    let size = Size { height: height.into(), width: width.into() };
    let (mut obstacles, percent) = (BitGrid::new(size), rng.u16(8..28));
    for cell in size.cells() {
        obstacles.set(cell, rng.u16(0..100) < percent);
    }
    let [robot, anywhere] = [(); 2].map(|()| Cell::new(rng.u16(0..height), rng.u16(0..width)));
    let mut board = Board::assemble(obstacles, robot, anywhere).and_then(Board::writable).ok()?;

    let mut flood = Flood::new(size);
    flood.run(&Lanes::new(&board), robot, None);
    let stops = flood.stops().len() as u16;
    if stops > 2 && rng.u16(0..5) > 0 {
        board.goal = flood.stops()[usize::from(rng.u16(stops / 2..stops))].cell;
    }
    Some(Question::new(board)).filter(|question| question.expected.max(0) as usize <= most_moves)
}
