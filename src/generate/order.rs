//! A board whose optimum is exactly the length asked for.

use fastrand::Rng;

use super::climber::{Climber, Edit};
use super::{Report, below};
use crate::board::{BitGrid, Board, Cell, Direction, Size};
use crate::error::{Error, Fault};

/// Stops visited before giving up. Counting work, not time, keeps the result the same everywhere.
const WORK: usize = 150_000_000;
/// Stops visited after the length is reached, to open the board up.
const POLISH: usize = 2_000_000;

/// Makes a board whose optimum is exactly `moves`, the same for the same arguments.
///
/// Fails at once with `"impossible-request"` where no board can take that long, and within a few
/// seconds with `"not-found"` where none turned up.
///
/// ```
/// use ricochet_playground::{generate, solve};
///
/// assert_eq!(solve(&generate(10, 10, 25, 1)?)?.moves(), Some(25));
/// # Ok::<(), ricochet_playground::Error>(())
/// ```
pub fn generate(height: usize, width: usize, moves: usize, seed: u64) -> Result<Board, Error> {
    generate_with(Size { height, width }, moves, seed, &mut |_| {})
}

pub(crate) fn generate_with(
    size: Size,
    moves: usize,
    seed: u64,
    report: Report,
) -> Result<Board, Error> {
    let most = most_moves(size.check()?);
    if moves == 0 {
        return Err(Fault::InvalidArgument { name: "moves", expected: "at least 1" }.into());
    }
    if moves > most {
        return Err(Fault::ImpossibleRequest { most }.into());
    }

    let mut rng = Rng::with_seed(seed);
    let mut climber = Climber::new(scatter(size, &mut rng), rng);
    let mut score = i64::MIN / 2;
    let (mut found, mut longest) = (None, 0);
    let (mut work, mut end) = (0, WORK);

    while work < end {
        work += 20;
        let Some(edit) = climber.propose() else { continue };
        let clumps_before = clumps_around(&climber.board, edit);
        let undo = climber.apply(edit);
        let new_clumps = clumps_around(&climber.board, edit) - clumps_before;
        let depth = climber.measure();
        let stops = climber.flood.stops().len();
        work += climber.flood.work();
        if depth > longest {
            longest = depth;
            report(longest.min(moves));
        }

        // Looks give way as the work runs out: the longest boards need their clumps.
        let fussiness = if found.is_some() { 8 } else { 8 - (work / (WORK / 64)).min(8) as i64 };
        // Stops off the route are the player's wrong turns.
        let worth = 16 * depth.min(moves) as i64 + 2 * stops.min(3 * moves) as i64;
        let loss = score - worth + fussiness * new_clumps;
        let gives_up_length = found.is_some() && depth < moves;
        if gives_up_length
            || !climber.tolerates(loss, if found.is_some() { 0.3 } else { chance(work) })
        {
            climber.apply(undo);
            continue;
        }
        climber.keep();
        score = worth;
        if depth >= moves {
            end = end.min(work + POLISH.min(size.area() * 2000));
            found = Some(climber.with_goal_at(moves));
        }
    }
    found.ok_or(Fault::NotFound { best: longest }.into())
}

/// Lone obstacles on about an eighth of the cells.
fn scatter(size: Size, rng: &mut Rng) -> Board {
    let robot = below(rng, size.area());
    let [robot, goal] = [robot, (robot + 1) % size.area()].map(|index| size.cell(index));
    let mut board = Board::new(BitGrid::new(size), robot, goal);
    for cell in size.cells() {
        if below(rng, 6) == 0 && cell != robot && neighbours(&board, cell) == 0 {
            board.obstacles.insert(cell);
        }
    }
    board
}

/// Cools and reheats, so that a hard request gets several chances.
fn chance(work: usize) -> f32 {
    const CYCLE: usize = WORK / 6;
    0.9 - 0.15 * (work % CYCLE) as f32 / CYCLE as f32
}

/// No optimum is longer. A shortest route alternates axes and uses no lane twice, and a line holds
/// at most one lane for every three cells: two to slide in, and an obstacle between.
pub(super) fn most_moves(Size { height, width }: Size) -> usize {
    let (horizontal, vertical) = (height * ((width + 1) / 3), width * ((height + 1) / 3));
    (horizontal + vertical).min(2 * horizontal.min(vertical) + 1)
}

/// The obstacles that share a side with `cell`.
fn neighbours(board: &Board, cell: Cell) -> i64 {
    let is_obstacle = |next: &Cell| board.size().contains(*next) && board.is_obstacle(*next);
    Direction::ALL.map(|side| cell.step(side)).into_iter().filter(is_obstacle).count() as i64
}

/// The pairs of touching obstacles that `edit` can change.
fn clumps_around(board: &Board, edit: Edit) -> i64 {
    let at = |cell| if board.is_obstacle(cell) { neighbours(board, cell) } else { 0 };
    match edit {
        Edit::Toggle(cell) => at(cell),
        Edit::ToggleBoth(a, b) => at(a) + at(b),
        Edit::Robot(_) => 0,
    }
}
