#![doc = include_str!("../docs/rust.md")]
// Much of the crate is called only by the bindings, so the build that has them is the one to find dead code.
#![cfg_attr(not(feature = "js"), allow(dead_code, unused_imports))]

mod board;
mod check;
mod error;
mod explain;
mod format;
mod game;
mod generate;
mod limits;
mod solve;
#[cfg(test)]
mod testing;
#[cfg(feature = "js")]
mod wasm;

pub use board::{Board, Cell, Direction, Rules, Slide};
pub use check::{Answer, Failure, TestBoard, Verdict, check, test_boards};
pub use error::Error;
pub use explain::{Exploration, Stop, explore};
pub use format::{decode, encode, parse};
pub use generate::{HardenOptions, generate, harden, harden_with};
pub use solve::{Limits, Outcome, Progress, Reason, Solver, solution, solve, solve_with};
