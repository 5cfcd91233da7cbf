//! The board game's tiles, targets and rounds.
//!
//! A round is an ordinary [`Board`](crate::Board) that carries a table. Its R is the robot of the
//! target's colour and its G is the target, so everything that solves, plays or stores a puzzle
//! serves the game too.

mod faces;
mod layout;
pub(crate) mod play;
mod seating;

pub(crate) use layout::{FACE_COUNT, Layout, SIZE};
