//! Practice puzzles of a given length, on a game's tiles.

use fastrand::Rng;

use super::Game;
use super::rounds::blank_cells;
use crate::board::{Cell, Rules};
use crate::error::{Error, ErrorKind};
use crate::generate::below;
use crate::solve::{Limits, Solver};

/// After this many changes to one deal, another is dealt.
const TRIES_PER_DEAL: usize = 150;
const MAX_TRIES: usize = 20 * TRIES_PER_DEAL;
/// A candidate that takes more of the solver's steps is passed over.
const MAX_STEPS: usize = 1000;

/// Long puzzles are rare, so this climbs to one: it moves one robot or changes the target, and
/// keeps the change unless the puzzle got shorter, or longer than was asked.
pub(crate) struct Practice {
    game: Game,
    rules: Rules,
    moves: usize,
    rng: Rng,
    blank: Vec<Cell>,
    goals: Vec<Cell>,
    /// The deal that the climb stands on, and its length.
    reached: Option<(Deal, usize)>,
    trial: Option<Trial>,
    tries: usize,
    longest: usize,
}

#[derive(Clone)]
struct Deal {
    /// In the order of the game's colours.
    robots: Vec<Cell>,
    goal: Cell,
}

struct Trial {
    deal: Deal,
    game: Game,
    solver: Solver,
    steps: usize,
}

impl Game {
    /// The rules that the players chose, without the one that only the vortex brings.
    pub fn house_rules(&self) -> Rules {
        let is_vortex = self.target().is_some_and(|target| target.colour.is_none());
        Rules { any_robot: self.board.rules().any_robot && !is_vortex, ..self.board.rules() }
    }
}

impl Practice {
    /// The puzzle is the first round of a new game. Its target is never the vortex, which would
    /// change the rules.
    pub fn new(mut game: Game, rules: Rules, moves: usize, rng: Rng) -> Result<Self, Error> {
        game.round = 1;
        game.targets.iter_mut().for_each(|target| target.is_played = false);
        let coloured = game.open_targets().filter(|target| target.colour.is_some());
        let goals: Vec<_> = coloured.map(|target| target.cell).collect();
        let blank = blank_cells(&game.board.obstacles, &game.targets);
        if goals.is_empty() || blank.is_empty() {
            return Err(ErrorKind::NotFound { best: 0 }.into());
        }
        let (reached, trial, tries, longest) = Default::default();
        Ok(Self { game, rules, moves, rng, blank, goals, reached, trial, tries, longest })
    }

    /// The longest puzzle so far that is not too long.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Works for about a millisecond, and gives the puzzle once it has one.
    pub fn step(&mut self) -> Result<Option<Game>, Error> {
        let Some(mut trial) = self.trial.take() else {
            self.trial = self.next_trial()?;
            return Ok(None);
        };
        trial.steps += 1;
        let length = self.reached.as_ref().map_or(0, |&(_, length)| length);
        let Some(outcome) = trial.solver.step() else {
            let is_too_short = trial.solver.best().is_some_and(|route| route.len() < length);
            let is_too_long = trial.solver.progress().at_least > self.moves;
            self.trial =
                (!is_too_short && !is_too_long && trial.steps < MAX_STEPS).then_some(trial);
            return Ok(None);
        };
        match outcome.moves() {
            Some(found) if found == self.moves => return Ok(Some(trial.game)),
            Some(found) if (length..self.moves).contains(&found) => {
                self.reached = Some((trial.deal, found));
                self.longest = self.longest.max(found);
            }
            _ => {}
        }
        Ok(None)
    }

    /// None if two robots were dealt the same cell.
    fn next_trial(&mut self) -> Result<Option<Trial>, Error> {
        self.tries += 1;
        if self.tries > MAX_TRIES {
            return Err(ErrorKind::NotFound { best: self.longest }.into());
        }
        if self.tries.is_multiple_of(TRIES_PER_DEAL) {
            self.reached = None;
        }
        let deal = self.next_deal();
        let Some(mut game) = self.game.clone().arranged(&deal.robots, deal.goal) else {
            return Ok(None);
        };
        game.board = game.board.with_rules(self.rules);
        let solver = Solver::new(&game.board, Limits::default())?;
        Ok(Some(Trial { deal, game, solver, steps: 0 }))
    }

    fn next_deal(&mut self) -> Deal {
        let robots = self.game.colours.len();
        let changed = below(&mut self.rng, robots + 1);
        let mut pick = |cells: &[Cell]| cells[below(&mut self.rng, cells.len())];
        let Some((reached, _)) = &self.reached else {
            let robots = (0..robots).map(|_| pick(&self.blank)).collect();
            return Deal { robots, goal: pick(&self.goals) };
        };
        let mut deal = reached.clone();
        match deal.robots.get_mut(changed) {
            Some(robot) => *robot = pick(&self.blank),
            None => deal.goal = pick(&self.goals),
        }
        deal
    }
}
