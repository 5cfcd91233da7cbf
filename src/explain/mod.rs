//! Why the answer is what it is: distances, routes, dead ends and traces.

mod explore;
mod fixes;
mod routes;
pub(crate) mod step;
mod survey;
#[cfg(test)]
mod tests;
pub(crate) mod trace;

pub use explore::{Exploration, Stop, explore};
pub(crate) use fixes::{FixSearch, Fixes};
pub(crate) use routes::Routes;
pub(crate) use survey::{Survey, survey};
