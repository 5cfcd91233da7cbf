//! What only the page calls. Cells are numbers, and long lists are typed arrays, which cross the
//! boundary and leave the worker in one copy.

mod check;
mod constants;
mod explain;
mod formats;
mod game;
mod making;
mod moves;
mod play;
mod read;
mod recording;
mod report;
mod sets;
mod solving;
mod trace;
