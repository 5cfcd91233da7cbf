//! Why the answer is what it is: other routes, distances and fixes.

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::moves::{Move, PlayedMove};
use crate::board::Size;
use crate::explain::{self, FixSearch, Routes};
use crate::wasm::output::{Returns, to_js};
use crate::wasm::packed::Packed;
use crate::wasm::watcher::now;
use crate::{Direction, Slide};

/// The optimal route after `route`, or before it.
#[wasm_bindgen(js_name = neighbourRoute)]
pub fn neighbour_route(
    board: &Packed,
    route: Vec<PlayedMove>,
    forward: bool,
) -> Result<Vec<Ts<Move>>, JsValue> {
    let board = board.read()?;
    let mut stops = vec![board.robot()];
    stops.extend(route.iter().map(|slide| slide.read(board.size()).to));
    let slides = Slide::joining(&Routes::new(&board)?.neighbour(&stops, forward));
    Ok(Move::all(board.size(), &slides).into_iter().map(to_js).collect())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// For each cell, the fewest moves to stop there, or -1.
    #[serde(with = "preserve")]
    #[tsify(type = "Int32Array")]
    moves: Int32Array,
    /// For each stop, the stop before it.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    previous: Uint32Array,
    /// For each stop, the way that it is reached: 0 to 3 for up, down, left and right.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array")]
    directions: Uint8Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    dead_ends: Uint32Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    crossed: Uint32Array,
    /// The slide that overshoots G, as a route of one slide or none.
    overshoot: Vec<Move>,
    routes: String,
}

/// Distances, dead ends and the count of routes, for one robot.
#[wasm_bindgen]
pub fn survey(board: &Packed) -> Returns<Survey> {
    let board = board.read()?;
    let explain::Survey { moves, previous, dead_ends, crossed, overshoot, routes } =
        explain::survey(&board)?;
    let size = board.size();
    let mut directions = vec![0; size.area()];
    for stop in (0..size.area()).filter(|&cell| moves[cell] > 0) {
        directions[stop] =
            Direction::between(size.cell(previous[stop] as usize), size.cell(stop)) as u8;
    }
    Ok(to_js(Survey {
        directions: directions[..].into(),
        moves: moves[..].into(),
        previous: previous[..].into(),
        dead_ends: dead_ends[..].into(),
        crossed: crossed[..].into(),
        overshoot: Move::all(
            board.size(),
            &Slide::joining(overshoot.as_ref().map_or(&[], |ends| ends)),
        ),
        routes,
    }))
}

/// A cell that gains or loses an obstacle, and the answer after that.
#[derive(Serialize, Tsify)]
pub struct Fix {
    cell: usize,
    moves: usize,
}

#[derive(Serialize, Tsify)]
pub struct Fixes {
    /// Shortest first.
    found: Vec<Fix>,
    /// False if not every cell was tried.
    complete: bool,
}

/// The search for obstacles whose adding or removing makes the board solvable.
#[wasm_bindgen]
pub struct Fixing {
    size: Size,
    search: FixSearch,
}

#[wasm_bindgen]
impl Fixing {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Packed) -> Result<Self, JsValue> {
        let board = board.read()?;
        Ok(Self { size: board.size(), search: FixSearch::new(&board)? })
    }

    /// Searches for about `ms` milliseconds, and gives the fixes once it is done.
    pub fn advance(&mut self, ms: f64) -> Option<Ts<Fixes>> {
        let deadline = now() + ms;
        loop {
            if let Some(explain::Fixes { found, complete }) = self.search.step() {
                let found = found
                    .iter()
                    .map(|fix| Fix { cell: self.size.index(fix.cell), moves: fix.moves });
                return Some(to_js(Fixes { found: found.collect(), complete }));
            }
            if now() >= deadline {
                return None;
            }
        }
    }
}
