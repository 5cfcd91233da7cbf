//! Starting a game, taking a target, and going from one round to the next.

use fastrand::Rng;

use super::{Colour, FACE_COUNT, Game, Layout, Target, Tiles};
use crate::board::{BitGrid, Board, Cell, Rules};
use crate::generate::below;

const FAMILIES: usize = 4;

impl Game {
    /// The first round, under the printed rules. `robots` are in the order of [`Colour::ALL`].
    /// None unless they are on free cells of their own, and one may take the target at `goal`.
    pub fn start(layout: Layout, robots: &[Cell], goal: Cell) -> Option<Self> {
        let Layout { tiles, obstacles, walls, targets } = layout;
        let board = Board::assemble(obstacles, goal, goal).ok()?.with_walls(walls).ok()?;
        let board = board.with_rules(Rules { must_turn: true, ..Rules::default() });
        let colours = Colour::ALL.get(..robots.len())?.to_vec();
        Self { board, tiles, colours, targets, round: 1 }.arranged(robots, goal)
    }

    /// A game set up as the rules say: one tile of each family, and `robots` robots, 4 or 5, on
    /// cells without a target.
    pub fn shuffled(robots: usize, rng: &mut Rng) -> Self {
        let mut families = vec![0, 1, 2, 3];
        let tiles: Tiles = std::array::from_fn(|_| {
            let family = families.remove(below(rng, families.len()));
            (family + FAMILIES * below(rng, FACE_COUNT / FAMILIES)) as u8
        });
        let layout = Layout::of_tiles(tiles);
        let mut blank = blank_cells(&layout.obstacles, &layout.targets);
        let robots: Vec<_> = (0..robots.clamp(4, Colour::ALL.len()))
            .map(|_| blank.swap_remove(below(rng, blank.len())))
            .collect();
        let goal = layout.targets[below(rng, layout.targets.len())].cell;
        Self::start(layout, &robots, goal).expect("every target of the tiles has its robot")
    }

    /// The same round with the target at `goal`, if one of the robots may take it.
    pub fn with_target(&self, goal: Cell) -> Option<Self> {
        self.clone().arranged(&self.board.robots().collect::<Vec<_>>(), goal)
    }

    /// The next round, from where the robots stand, for a target that has not been played. When
    /// none is left, they all go back in the pile.
    pub fn next_round(mut self, rng: &mut Rng) -> Option<Self> {
        let last = self.board.goal;
        self.round = self.round.saturating_add(1);
        for target in &mut self.targets {
            target.is_played |= target.cell == last;
        }
        if self.open_targets().all(|target| target.is_played) {
            self.targets.iter_mut().for_each(|target| target.is_played = false);
        }
        // The target just played comes again at once only if it is the only one.
        let pile: Vec<_> =
            self.open_targets().filter(|target| !target.is_played && target.cell != last).collect();
        self.with_target(if pile.is_empty() { last } else { pile[below(rng, pile.len())].cell })
    }

    /// Puts the robots on `cells`, given in the order of the game's colours, and G on the target
    /// at `goal`. The robot of that target becomes R, and the helpers follow in colour order.
    pub(super) fn arranged(mut self, cells: &[Cell], goal: Cell) -> Option<Self> {
        let target = self.target_at(goal)?;
        let cell_of = |colour| cells.get(self.colours.iter().position(|&it| it == colour)?);
        let mut robots: Vec<_> =
            Colour::ALL.into_iter().filter_map(|it| Some((it, *cell_of(it)?))).collect();
        // For the vortex any robot will do as R, and one that is off G leaves the rows a G to show.
        let taker = robots.iter().position(|&(colour, cell)| match target.colour {
            Some(wanted) => colour == wanted,
            None => cell != goal,
        })?;
        robots[..=taker].rotate_right(1);

        (self.board.robot, self.board.goal) = (robots[0].1, goal);
        if !self.board.is_free(self.board.robot) || !self.board.is_free(goal) {
            return None;
        }
        let rules = Rules { any_robot: target.colour.is_none(), ..self.board.rules() };
        let helpers = robots[1..].iter().map(|&(_, cell)| cell);
        self.board = self.board.with_rules(rules).with_helpers(helpers).ok()?;
        self.colours = robots.iter().map(|&(colour, _)| colour).collect();
        self.checked()
    }
}

/// The cells that a robot may be set up on.
pub(super) fn blank_cells(obstacles: &BitGrid, targets: &[Target]) -> Vec<Cell> {
    let mut taken = obstacles.clone();
    for target in targets {
        taken.insert(target.cell);
    }
    taken.size().cells().filter(|&cell| !taken.contains(cell)).collect()
}
