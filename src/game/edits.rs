//! What becomes of a game when its board is edited, or its set-up is corrected.

use super::{Colour, Game, Layout, Tiles};
use crate::board::{Board, Cell, Rules};

impl Game {
    /// The same game on an edited board. None if that has another size, or no helper left.
    pub fn with_board(&self, board: &Board) -> Option<Self> {
        if board.size() != self.board.size() {
            return None;
        }
        Self { board: board.clone(), colours: self.colours_on(board), ..self.clone() }.checked()
    }

    /// [`Self::with_board`], where moving G onto a target also takes that target.
    pub fn after_edit(&self, board: &Board) -> Option<Self> {
        let game = self.with_board(board)?;
        let retargeted = (board.goal != self.board.goal).then(|| game.with_target(board.goal));
        Some(retargeted.flatten().unwrap_or(game))
    }

    /// Robots keep their colours. One that was added gets the first colour that is free.
    fn colours_on(&self, edited: &Board) -> Vec<Colour> {
        let helpers = self.board.helpers();
        if edited.helpers().len() == helpers.len() {
            return self.colours.clone();
        }
        let old_colour =
            |cell: &Cell| Some(self.colours[1 + helpers.iter().position(|old| old == cell)?]);
        let mut kept = vec![Some(self.colours[0])];
        kept.extend(edited.helpers().iter().map(old_colour));
        let mut free = Colour::ALL.into_iter().filter(|&colour| !kept.contains(&Some(colour)));
        kept.iter().filter_map(|colour| colour.or_else(|| free.next())).collect()
    }

    /// Sets the game up again, as [`Self::start`] does. The round, the rules and the symbols that
    /// were played stay, and so do drawn walls and obstacles unless a tile has changed.
    pub fn corrected(&self, tiles: Tiles, robots: &[Cell], goal: Cell) -> Option<Self> {
        let mut layout = Layout::of_tiles(tiles);
        if self.tiles == layout.tiles {
            layout.obstacles = self.board.obstacles.clone();
            layout.walls = self.board.walls().to_vec();
        }
        for target in &mut layout.targets {
            let mut played = self.targets.iter().filter(|old| old.is_played);
            target.is_played =
                played.any(|old| (old.colour, old.shape) == (target.colour, target.shape));
        }
        let game = Self::start(layout, robots, goal)?;
        let rules = Rules { any_robot: game.board.rules().any_robot, ..self.board.rules() };
        Some(Self { board: game.board.with_rules(rules), round: self.round, ..game })
    }
}
