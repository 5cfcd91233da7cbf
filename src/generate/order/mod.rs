//! A board whose optimum is exactly the length asked for.
//!
//! Annealing from random obstacles makes the best-looking boards, but it slows down as the board
//! and the route grow. So when it fails, the puzzle is made on a smaller board, or from a
//! staircase, and then stretched to the size asked for.

mod attempt;
pub(super) mod layouts;

use fastrand::Rng;

use super::annealer::{Annealer, Kept};
use super::least_moves;
use crate::board::{Board, Rules, Size};
use crate::error::{Error, ErrorKind};
use attempt::{Attempt, Status};

/// Annealing reaches a length easily with this many cells for each move.
const ROOMY_CELLS_PER_MOVE: usize = 5;
/// Annealing from random obstacles runs out of work before a route gets much longer than this.
const LONGEST_FROM_RANDOM: usize = 900;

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
    Order::new(Size { height, width }, moves, Rules::default(), seed)?.finish()
}

/// What an attempt starts from, in the order that they are tried.
#[derive(Clone, Copy)]
enum Start {
    Scatter,
    SmallScatter,
    Staircase,
}

/// The search for one board.
pub(crate) struct Order {
    size: Size,
    moves: usize,
    rules: Rules,
    start: Start,
    attempt: Attempt,
    longest: usize,
}

impl Order {
    pub fn new(size: Size, moves: usize, rules: Rules, seed: u64) -> Result<Self, Error> {
        let most = most_moves(size.check()?, rules);
        if moves < least_moves(rules) {
            let expected = if rules.must_turn { "at least 2 under mustTurn" } else { "at least 1" };
            return Err(ErrorKind::InvalidArgument { name: "moves", expected }.into());
        }
        if moves > most {
            return Err(ErrorKind::ImpossibleRequest { most }.into());
        }
        let mut rng = Rng::with_seed(seed);
        let board = layouts::scatter(size, &mut rng).with_rules(rules);
        let attempt = Attempt::from_random(Annealer::new(board, Kept::default(), rng), moves);
        Ok(Self { size, moves, rules, start: Start::Scatter, attempt, longest: 0 })
    }

    /// Works for about a millisecond, and returns the board once there is one. Fails if it gives up.
    pub fn step(&mut self) -> Result<Option<Board>, Error> {
        let status = self.attempt.step();
        self.longest = self.longest.max(self.attempt.longest());
        match status {
            Status::Working => Ok(None),
            Status::Found(board) => Ok(Some(self.at_full_size(board))),
            Status::GaveUp => self.next_attempt().map(|()| None),
        }
    }

    pub fn finish(mut self) -> Result<Board, Error> {
        loop {
            if let Some(board) = self.step()? {
                return Ok(board);
            }
        }
    }

    /// The longest optimum reached so far, up to the length ordered.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Replaces an attempt that failed with the next.
    fn next_attempt(&mut self) -> Result<(), Error> {
        let mut rng = self.attempt.fork_rng();
        let small = layouts::part_of(self.size, ROOMY_CELLS_PER_MOVE * self.moves);
        let annealer =
            |board: Board, rng| Annealer::new(board.with_rules(self.rules), Kept::default(), rng);
        (self.start, self.attempt) = match self.start {
            Start::Scatter if small != self.size && self.moves <= LONGEST_FROM_RANDOM => {
                let board = layouts::scatter(small, &mut rng);
                (Start::SmallScatter, Attempt::from_random(annealer(board, rng), self.moves))
            }
            Start::Scatter | Start::SmallScatter => {
                let board = layouts::staircase(self.size, self.moves);
                (Start::Staircase, Attempt::from_staircase(annealer(board, rng), self.moves))
            }
            Start::Staircase => return Err(ErrorKind::NotFound { best: self.longest }.into()),
        };
        Ok(())
    }

    /// The same puzzle at the size ordered.
    fn at_full_size(&mut self, board: Board) -> Board {
        if board.size() == self.size {
            return board;
        }
        let stretched = layouts::stretch(&board, self.size).with_rules(self.rules);
        Annealer::new(stretched, Kept::default(), self.attempt.fork_rng()).with_goal_at(self.moves)
    }
}

/// No optimum is longer, on a board without walls. A shortest route alternates axes and uses no
/// lane twice, and a line holds at most one lane for every three cells: two to slide in, and an
/// obstacle between. Under must-turn, the moves that make the turn may come on top.
pub(super) fn most_moves(Size { height, width }: Size, rules: Rules) -> usize {
    let (horizontal, vertical) = (height * ((width + 1) / 3), width * ((height + 1) / 3));
    let turn = if rules.must_turn { least_moves(rules) } else { 0 };
    (horizontal + vertical).min(2 * horizontal.min(vertical) + 1) + turn
}
