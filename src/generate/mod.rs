//! Boards to order, and harder boards.
//!
//! Every search here runs a step at a time, and counts its work rather than the time. So a caller
//! can stop it at once, and a seed gives the same board on every machine.

mod annealer;
mod evaluator;
mod harden;
mod order;
#[cfg(test)]
mod tests;

pub use harden::{HardenOptions, harden, harden_with};
pub(crate) use harden::{Hardening, has_border};
pub(crate) use order::Order;
pub use order::generate;

use crate::board::Rules;

/// Work is counted in stops visited. One step does this much, which takes about a millisecond.
const WORK_PER_STEP: usize = 100_000;

/// No puzzle under `rules` is shorter.
fn least_moves(rules: Rules) -> usize {
    if rules.must_turn { 2 } else { 1 }
}

/// A number below `end`. Unlike `Rng::usize`, it is the same on 32-bit wasm as natively.
pub(crate) fn below(rng: &mut fastrand::Rng, end: usize) -> usize {
    rng.u32(..end as u32) as usize
}
