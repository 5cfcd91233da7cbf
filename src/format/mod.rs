//! Boards as text: what people paste, source literals, saved files, and links.
//!
//! [`read`] is the way in, and says in which order the other modules are tried.

mod content;
pub(crate) mod drifting_droids;
mod found;
mod html;
mod json;
mod kattis;
pub(crate) mod keys;
mod leetcode;
mod legend;
pub(crate) mod link;
mod literal;
mod markdown;
mod marks;
mod object;
mod pasted_link;
pub(crate) mod read;
mod rows;
pub(crate) mod saved_file;
mod scan;
pub(crate) mod set;
mod symbol_grid;
#[cfg(test)]
mod tests;
mod tidy;

pub(crate) use content::Content;
pub(crate) use found::Notation;
pub use link::{decode, encode};
pub(crate) use literal::written_as;
pub use read::parse;
pub(crate) use symbol_grid::symbol_grid;
