#![doc = include_str!("../docs/rust.md")]
// Much of the crate serves only the page, through the bindings.
#![cfg_attr(not(feature = "js"), allow(dead_code, unused_imports))]

mod board;
mod error;
mod explain;
mod format;
mod generate;
mod solve;
#[cfg(test)]
mod testing;
#[cfg(feature = "js")]
mod wasm;

pub use board::{Board, Cell, Direction, Rules, Slide};
pub use error::Error;
pub use explain::{Exploration, Stop, TestBoard, explore, test_boards};
pub use format::{decode, encode, parse};
pub use generate::{generate, harden};
pub use solve::{Limits, Outcome, Progress, Reason, solution, solve, solve_with};
