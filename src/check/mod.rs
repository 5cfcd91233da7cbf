//! Test boards, faulty searches, and the verdict on a learner's answers.

pub(crate) mod answer;
pub(crate) mod examination;
mod faults;
pub(crate) mod map;
mod mistake;
mod naming;
pub(crate) mod questions;
pub(crate) mod recording;
pub(crate) mod report;
mod search;
mod shrink;
pub(crate) mod test_boards;
#[cfg(test)]
mod tests;
mod verdict;

pub use answer::Answer;
pub(crate) use mistake::Mistake;
pub use test_boards::{TestBoard, test_boards};
pub use verdict::{Failure, Verdict, check};
