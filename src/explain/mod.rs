//! Why the answer is what it is: distances, routes, dead ends, traces and test boards.

mod count;
mod explore;
mod fixes;
mod routes;
mod test_boards;
#[cfg(test)]
mod tests;
mod trace;

pub use explore::{Exploration, Stop, explore};
pub(crate) use explore::{Survey, survey};
pub(crate) use fixes::{Fixes, fixes};
pub(crate) use routes::Routes;
pub use test_boards::{TestBoard, test_boards};
pub(crate) use trace::{Method, Mistake, StepKind, Trace, trace};
