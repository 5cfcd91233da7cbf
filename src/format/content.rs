//! What a link, a saved file or a pasted text can hold.

use crate::board::Board;
use crate::error::Error;
use crate::game::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Board(Board),
    Game(Game),
}

impl Content {
    /// The board, or the game's present round.
    pub fn board(&self) -> &Board {
        match self {
            Self::Board(board) | Self::Game(Game { board, .. }) => board,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Board(_) => None,
            Self::Game(game) => Some(game),
        }
    }

    /// The board alone, for a caller that may write it as rows.
    pub fn into_board(self) -> Result<Board, Error> {
        match self {
            Self::Board(board) | Self::Game(Game { board, .. }) => board.writable(),
        }
    }
}

impl From<Board> for Content {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl From<Game> for Content {
    fn from(game: Game) -> Self {
        Self::Game(game)
    }
}
