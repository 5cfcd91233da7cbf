//! Boards to order, and harder boards.

mod climber;
mod deal;
mod harden;
mod order;
#[cfg(test)]
mod tests;

pub(crate) use deal::deal;
pub use harden::harden;
pub use order::generate;
pub(crate) use order::generate_with;

/// Told the best length so far, whenever it improves.
pub(crate) type Report<'a> = &'a mut dyn FnMut(usize);

/// A number below `end`. Unlike `Rng::usize`, it is the same on 32-bit wasm as natively.
fn below(rng: &mut fastrand::Rng, end: usize) -> usize {
    rng.u32(..end as u32) as usize
}
