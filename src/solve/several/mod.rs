//! Solves for several robots.
//!
//! The search knows one *hero*, which must end on G, and interchangeable helpers. When any robot
//! may win, it simply starts from one position for each choice of hero.

mod bound;
mod expand;
mod floor;
mod pair;
mod rook;
mod search;
mod store;
#[cfg(test)]
mod tests;
mod triple;
mod turning;

use bound::{Bound, Strength};
use expand::{MAX_CELLS, cell_of, key_of};
use floor::{FAR, Floor};
use search::{Ending, Search};
use store::{Key, Store};
use triple::Triple;
use turning::Turning;

use super::{Limits, Outcome, Progress, Reason, Watch, moves_to, single};
use crate::board::{Axes, Board, Lanes, Position, Robot, Size, Slide};
use crate::error::{Error, Fault};

pub(super) fn solve(
    board: &Board,
    lanes: &Lanes,
    position: &Position,
    limits: Limits,
    watch: Watch,
) -> Result<Outcome, Error> {
    let size = board.size();
    if size.area() > MAX_CELLS {
        return Err(Fault::TooLargeForHelpers { most: MAX_CELLS }.into());
    }
    if position.is_solved(board) {
        return Ok(Outcome::Solved(Vec::new()));
    }
    let puzzle = Puzzle::new(board, lanes, position);
    Ok(match puzzle.players[..] {
        _ if puzzle.starts.is_empty() => Outcome::Unreachable(puzzle.why_no_start),
        [only] => match single::solve(lanes, position.robots[only], board.goal) {
            Outcome::Solved(slides) => Outcome::Solved(
                slides.into_iter().map(|slide| Slide { robot: only, ..slide }).collect(),
            ),
            other => other,
        },
        _ => match puzzle.search(limits.max_memory, watch) {
            Ending::Found(keys) => Outcome::Solved(puzzle.slides(size, position.clone(), &keys)),
            Ending::Exhausted => Outcome::Unreachable(Reason::Exhausted),
            Ending::Stopped { at_least } | Ending::Full { at_least } => Outcome::Limit { at_least },
        },
    })
}

struct Puzzle {
    floor: Floor,
    turning: Turning,
    /// The hero's exact cost from each cell when no robot stops it.
    alone: Vec<u8>,
    goal: u16,
    /// The robots in G's part of the board. The others can neither win nor block.
    players: Vec<usize>,
    starts: Vec<Key>,
    why_no_start: Reason,
}

impl Puzzle {
    fn new(board: &Board, lanes: &Lanes, position: &Position) -> Self {
        let cell = |robot: &Robot| board.size().index(robot.cell) as u16;
        let goal = board.size().index(board.goal);
        let floor = Floor::new(lanes);
        let turning = Turning::new(&floor, goal);
        let is_player = |robot: &Robot| turning.can_win(cell(robot), Axes::BOTH);
        let contenders = position.contenders(board);

        let start_with = |hero: &Robot| {
            let helpers =
                position.robots.iter().filter(|robot| is_player(robot) && robot.cell != hero.cell);
            key_of(
                &mut std::iter::once(hero).chain(helpers).map(cell).collect::<Vec<_>>(),
                hero.axes,
            )
        };
        let heroes = contenders.iter().filter(|robot| turning.can_win(cell(robot), robot.axes));
        Self {
            alone: moves_to(lanes, board.goal)
                .into_iter()
                .map(|moves| moves.min(FAR.into()) as u8)
                .collect(),
            goal: goal as u16,
            players: (0..position.robots.len())
                .filter(|&i| is_player(&position.robots[i]))
                .collect(),
            starts: heroes.map(start_with).collect(),
            why_no_start: if contenders.iter().any(is_player) {
                Reason::CannotTurn
            } else {
                Reason::OutOfReach
            },
            floor,
            turning,
        }
    }

    /// Tries the cheap bound first, and starts again with the strong one if that takes long.
    fn search(&self, memory: usize, watch: Watch) -> Ending {
        // The tables above, the search's buffers, and the allocator's gaps.
        let memory = (memory - memory / 32).saturating_sub(self.floor.area() * 128 + 100_000);
        let area = self.floor.area();
        let cheap = if area * area <= memory / 2 { Strength::Pair } else { Strength::Rook };
        if self.players.len() < 3 || Triple::memory(area) > memory / 3 {
            return self.prepare(cheap, memory).run(&self.starts, watch);
        }

        // About as many positions as take the time that the triple tables would.
        let trial = Search {
            store: Store::new(memory.min(Triple::memory(area) / 48)),
            ..self.prepare(cheap, memory)
        };
        let proved = match trial.run(&self.starts, watch) {
            Ending::Full { at_least } => at_least,
            ending => return ending,
        };
        let strong = Strength::Triple(Triple::new(&self.floor, &self.alone));
        let mut watch = |progress: Progress| {
            watch(Progress { at_least: progress.at_least.max(proved), ..progress })
        };
        match self.prepare(strong, memory).run(&self.starts, &mut watch) {
            Ending::Stopped { at_least } | Ending::Full { at_least } => {
                Ending::Stopped { at_least: at_least.max(proved) }
            }
            ending => ending,
        }
    }

    fn prepare(&self, strength: Strength, memory: usize) -> Search<'_> {
        let bound = Bound::new(&self.floor, &self.turning, &self.alone, strength);
        let store = Store::new(memory.saturating_sub(bound.memory()));
        Search { bound, robots: self.players.len(), goal: self.goal, store }
    }

    /// Keys do not say which helper is which, so this follows the real robots along them.
    fn slides(&self, size: Size, mut position: Position, keys: &[Key]) -> Vec<Slide> {
        let cells =
            |key| (0..self.players.len()).map(move |robot| size.cell(cell_of(key, robot).into()));
        let only_in = |a, b| cells(a).find(|&cell| cells(b).all(|other| other != cell));
        let slide = |pair: &[Key]| {
            let (from, to) = (only_in(pair[0], pair[1])?, only_in(pair[1], pair[0])?);
            let slide =
                Slide::new(position.robots.iter().position(|robot| robot.cell == from)?, from, to);
            position.apply(slide);
            Some(slide)
        };
        keys.windows(2).map(slide).collect::<Option<_>>().expect("each step moves one robot")
    }
}
