//! Boards that expose wrong solutions. `tests/mutation` proves that they do.
//!
//! A test that stops at the first failure makes the order matter: as far as can be, a board
//! catches its own mistake and none that comes later.

use fastrand::Rng;

use super::Mistake;
use super::answer::right_answer;
use crate::board::{BitGrid, Board, Cell, Lanes, Size};
use crate::solve::Flood;

/// A board within the judge's limits, and the mistake that it catches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct TestBoard {
    /// The board.
    pub rows: Vec<String>,
    /// The right answer.
    pub moves: i32,
    /// A short name for the mistake, such as `"marks-crossed"`.
    pub mistake: &'static str,
    /// The mistake, in a sentence.
    pub catches: &'static str,
}

/// Each mistake, its sentence, and its small boards: rows parted by `/`, boards by spaces.
#[rustfmt::skip]
const MISTAKES: [(Mistake, &str, &str); 24] = [
    (Mistake::Miscounts, "Moves are miscounted: a slide is one move, however long, and the start is 0.",
        "..GD/D.../..R./...."),
    (Mistake::Walks, "The robot walks one cell a move instead of sliding.",
        ".DG./..../..R./...."),
    (Mistake::GoalBlocks, "G is treated as an obstacle.",
        ".GD/.R./..."),
    (Mistake::Direction, "One direction is missing, or its check of the edge is off by one.",
        "DG./.R./... ..D/.RG/... .../.R./DG. .../GR./D.."),
    (Mistake::EdgeBackstop, "The edge of the board does not count as a backstop.",
        ".../.R./.G. .../.RG/... .../GR./... .G./.R./..."),
    (Mistake::BlockedFirst, "A slide that is blocked at once is mishandled.",
        "G../D../R.D ..R/.../..G"),
    (Mistake::SwapsAxes, "Rows and columns are swapped, or the board is taken to be square.",
        "..../..RG/.... .../.../R../G.."),
    (Mistake::EmptyQueueFirst, "An empty queue is tested for before the goal.",
        "R../.../..G"),
    (Mistake::NoAnswer, "The result is not -1 when there is no route.",
        "..G/D../RD."),
    (Mistake::NoVisited, "There is no visited set, so the search never ends.",
        "R../..D/.DG"),
    (Mistake::TurnsMidSlide, "The robot turns in the middle of a slide.",
        "R../D../DG."),
    (Mistake::Stack, "A stack or plain recursion stands in for the queue, so the route found is not the shortest.",
        ".../.R./DDG G../.D./.R."),
    (Mistake::StartBlocks, "The robot's starting cell is treated as an obstacle.",
        "R../D../.GD"),
    (Mistake::VisitedAsWalls, "Visited cells stop the robot like walls.",
        ".../.G./..R"),
    (Mistake::CountsPassing, "Passing over G counts as reaching it.",
        ".G./.../..R"),
    (Mistake::MarksCrossed, "Cells that a slide only crosses are marked as visited.",
        "RG./.../D.."),
    (Mistake::NearestFirst, "Stops near G are tried first, or slides away from G are skipped.",
        "DR./..G/..."),
    (Mistake::KeyCollision, "Two cells share a visited key, such as \"1\" + \"11\" and \"11\" + \"1\".",
        "..../..R./G... ..........G/........R../..........."),
    (Mistake::ShortSlide, "A slide is cut short before it has crossed the whole board.", ""),
    (Mistake::SmallInfinity, "A small number such as 101 stands for infinity, but answers can be larger.", ""),
    (Mistake::EveryPath, "Every path is tried, which takes exponential time.", ""),
    (Mistake::Lopsided, "An array, key or bound does not fit a large or lopsided board.", ""),
    (Mistake::LongAnswer, "A counter, a queue or the recursion depth is too small for a very long answer.", ""),
    (Mistake::MarksLate, "A cell is searched again for each equally short route to it: mark it on entering the queue.", ""),
];

/// At most 60 boards within the judge's limits, small ones first.
///
/// ```
/// let boards = ricochet_playground::test_boards();
/// let board = boards.iter().find(|board| board.mistake == "marks-crossed").unwrap();
/// // The first slide crosses G, and the fourth stops on it.
/// assert_eq!(board.rows, ["RG.", "...", "D.."]);
/// assert_eq!(board.moves, 4);
/// ```
pub fn test_boards() -> Vec<TestBoard> {
    let describe = |(mistake, catches, board): (Mistake, _, Board)| TestBoard {
        rows: board.rows(),
        moves: right_answer(&board),
        mistake: mistake.name(),
        catches,
    };
    catching_boards().into_iter().map(describe).collect()
}

/// Each test board, after the mistake that it catches and that mistake's sentence.
pub(super) fn catching_boards() -> Vec<(Mistake, &'static str, Board)> {
    let mut boards = Vec::new();
    for (mistake, catches, small) in MISTAKES {
        for board in small.split(' ').filter_map(read).chain(built_for(mistake)) {
            boards.push((mistake, catches, board));
        }
    }
    boards
}

/// Reads rows that are parted by `/`.
pub(super) fn read(rows: &str) -> Option<Board> {
    Board::from_rows(&rows.split('/').collect::<Vec<_>>()).ok()
}

/// The boards that are too large to write out.
fn built_for(mistake: Mistake) -> Vec<Board> {
    let (wide, tall, corner) =
        (Size { height: 3, width: 100 }, Size { height: 100, width: 3 }, Cell::new(0, 0));
    let across = |size, robot, goal| Board::new(BitGrid::new(size), robot, goal);
    let (right, bottom) = (Cell::new(0, 99), Cell::new(99, 0));
    match mistake {
        Mistake::KeyCollision => vec![staircase(12, 12)],
        Mistake::ShortSlide => vec![
            across(wide, corner, right),
            across(wide, right, corner),
            across(tall, corner, bottom),
            across(tall, bottom, corner),
        ],
        Mistake::SmallInfinity => vec![staircase(15, 15)],
        Mistake::EveryPath => vec![scatter(30, 30)],
        Mistake::Lopsided => {
            vec![staircase(4, 100), staircase(100, 4), scatter(25, 100), scatter(100, 25)]
        }
        Mistake::LongAnswer => vec![staircase(100, 100)],
        Mistake::MarksLate => vec![diamonds(100)],
        _ => Vec::new(),
    }
}

/// R starts in the top left corner, and G goes on the farthest stop.
fn longest_on(size: Size, is_obstacle: &mut dyn FnMut(usize, usize) -> bool) -> Board {
    let mut obstacles = BitGrid::new(size);
    for cell in size.cells().skip(1) {
        obstacles.set(cell, is_obstacle(cell.row.into(), cell.column.into()));
    }
    let mut board = Board::new(obstacles, Cell::default(), Cell::default());
    let mut flood = Flood::new(size);
    flood.run(&Lanes::new(&board), board.robot, None);
    board.goal = flood.farthest();
    board
}

fn scatter(height: usize, width: usize) -> Board {
    let mut rng = Rng::with_seed(4);
    longest_on(Size { height, width }, &mut |row, column| row + column > 2 && rng.u8(..6) == 0)
}

/// Diagonal corridors joined at alternate ends. Nearly every free cell is a stop on the only
/// route, so the answer is very long, and any two cells that share a key break it.
pub(super) fn staircase(height: usize, width: usize) -> Board {
    longest_on(Size { height, width }, &mut |row, column| {
        let (diagonal, is_rising) = (row + column + 1, (row + column + 1) / 3 % 2 == 1);
        let (is_near_edge, is_far_edge) = if is_rising {
            (row == 0, column == width - 1)
        } else {
            (column == 0, row == height - 1)
        };
        match diagonal % 3 {
            0 => !(is_near_edge || is_far_edge),
            // Without this backstop the robot would slide past the next corridor's mouth.
            2 => is_near_edge && !is_far_edge && diagonal > 2,
            _ => false,
        }
    })
}

/// A chain of forks that meet again, one for every four columns. Each doubles the optimal routes.
pub(crate) fn diamonds(width: usize) -> Board {
    const TILE: [&[u8; 8]; 5] = [b"...DDDDD", b".D.DDD..", b"...D...D", b"DD...D.D", b"DDDD...D"];
    // The first fork is entered from a column of its own.
    longest_on(Size { height: 5, width }, &mut |row, column| match column {
        0 | 1 => row > 1 || (row, column) == (0, 1),
        _ => TILE[row][(column - 2) % 8] == b'D',
    })
}
