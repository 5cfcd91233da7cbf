//! Why the answer is what it is: other routes, distances and fixes.

use js_sys::{Int32Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::moves::{Move, PlayedMove};
use crate::Slide;
use crate::explain::{self, FixSearch, Fixes, Routes};
use crate::wasm::output::{Returns, to_js};
use crate::wasm::packed::Packed;
use crate::wasm::watcher::work_for;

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
    let overshoot = Slide::joining(overshoot.as_ref().map_or(&[], |ends| ends));
    Ok(to_js(Survey {
        moves: moves[..].into(),
        previous: previous[..].into(),
        dead_ends: dead_ends[..].into(),
        crossed: crossed[..].into(),
        overshoot: Move::all(board.size(), &overshoot),
        routes,
    }))
}

/// The search for obstacles whose adding or removing makes the board solvable.
#[wasm_bindgen]
pub struct Fixing(FixSearch);

#[wasm_bindgen]
impl Fixing {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Packed) -> Result<Self, JsValue> {
        Ok(Self(FixSearch::new(&board.read()?)?))
    }

    /// Searches for about `ms` milliseconds, and gives the fixes once it is done.
    pub fn advance(&mut self, ms: f64) -> Option<Ts<Fixes>> {
        work_for(ms, || self.0.step()).map(to_js)
    }
}
