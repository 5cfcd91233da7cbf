//! What only the page calls. Cells are numbers, and long lists are typed arrays, which cross the
//! boundary and leave the worker in one copy.

use js_sys::{Int32Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::{Board, Returns, to_js};
use super::package::{solve_watched, to_order};
use super::packed::Packed;
use crate::board::{Lanes, Position, Size};
use crate::explain::{self, Method, Mistake, Routes, StepKind};
use crate::{Direction, Outcome, Reason, Slide};

/// A route has three numbers a slide: the robot, and the cells where it starts and ends.
fn packed_route(size: Size, slides: &[Slide]) -> Uint32Array {
    let numbers = |slide: &Slide| {
        [slide.robot, size.index(slide.from), size.index(slide.to)].map(|n| n as u32)
    };
    slides.iter().flat_map(numbers).collect::<Vec<_>>()[..].into()
}

fn slides_of(size: Size, route: &[u32]) -> impl Iterator<Item = Slide> {
    let cell = move |index: u32| size.cell(index as usize);
    route
        .chunks_exact(3)
        .map(move |slide| Slide::new(slide[0] as usize, cell(slide[1]), cell(slide[2])))
}

fn position_after(board: &crate::Board, played: &[u32]) -> Position {
    let mut position = Position::start(board);
    slides_of(board.size(), played).for_each(|slide| position.apply(slide));
    position
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Answer {
    Solved {
        #[serde(with = "preserve")]
        #[tsify(type = "Uint32Array")]
        route: Uint32Array,
    },
    Unreachable {
        reason: Reason,
    },
    Limit {
        #[serde(rename = "atLeast")]
        at_least: usize,
    },
}

/// Solves the board from where the slides already `played` leave it.
#[wasm_bindgen]
pub fn answer(
    board: &Packed,
    played: &[u32],
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ onProgress?: (progress: Progress) => void }"
    )]
    options: JsValue,
) -> Returns<Answer> {
    let board = board.read()?;
    Ok(to_js(match solve_watched(&board, &position_after(&board, played), options)? {
        Outcome::Solved(slides) => Answer::Solved { route: packed_route(board.size(), &slides) },
        Outcome::Unreachable(reason) => Answer::Unreachable { reason },
        Outcome::Limit { at_least } => Answer::Limit { at_least },
    }))
}

/// Every slide that can be made after those `played`, as a route's numbers.
#[wasm_bindgen(js_name = legalSlides)]
pub fn legal_slides(board: &Packed, played: &[u32]) -> Result<Uint32Array, JsValue> {
    let board = board.read()?;
    let (position, lanes) = (position_after(&board, played), Lanes::new(&board));
    let tries = (0..position.robots.len())
        .flat_map(|robot| Direction::ALL.map(|direction| (robot, direction)));
    let slides: Vec<_> =
        tries.filter_map(|(robot, direction)| position.slide(&lanes, robot, direction)).collect();
    // A game that is won has none.
    Ok(packed_route(board.size(), if position.is_solved(&board) { &[] } else { &slides }))
}

/// The optimal route after `route`, or before it.
#[wasm_bindgen(js_name = neighbourRoute)]
pub fn neighbour_route(
    board: &Packed,
    route: &[u32],
    forward: bool,
) -> Result<Uint32Array, JsValue> {
    let board = board.read()?;
    let stops: Vec<_> = [board.robot()]
        .into_iter()
        .chain(slides_of(board.size(), route).map(|slide| slide.to))
        .collect();
    Ok(packed_route(
        board.size(),
        &Slide::joining(&Routes::new(&board)?.neighbour(&stops, forward)),
    ))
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
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    overshoot: Uint32Array,
    routes: String,
}

/// Distances, dead ends and the count of routes, for one robot.
#[wasm_bindgen]
pub fn survey(board: &Packed) -> Returns<Survey> {
    let board = board.read()?;
    let explain::Survey { moves, previous, dead_ends, crossed, overshoot, routes } =
        explain::survey(&board)?;
    Ok(to_js(Survey {
        moves: moves[..].into(),
        previous: previous[..].into(),
        dead_ends: dead_ends[..].into(),
        crossed: crossed[..].into(),
        overshoot: packed_route(
            board.size(),
            &Slide::joining(overshoot.as_ref().map_or(&[], |ends| ends)),
        ),
        routes,
    }))
}

#[derive(Serialize, Tsify)]
pub struct Fixes {
    /// Two numbers an edit, shortest first: the cell, and the answer after it.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    edits: Uint32Array,
    complete: bool,
}

/// The obstacles whose adding or removing makes the board solvable.
#[wasm_bindgen]
pub fn fixes(board: &Packed) -> Returns<Fixes> {
    let board = board.read()?;
    let explain::Fixes { found, complete } = explain::fixes(&board)?;
    let edits: Vec<_> = found
        .iter()
        .flat_map(|fix| [board.size().index(fix.cell) as u32, fix.moves as u32])
        .collect();
    Ok(to_js(Fixes { edits: edits[..].into(), complete }))
}

#[derive(Serialize, Tsify)]
pub struct Trace {
    /// Five numbers a step: its place in `kinds`, from, to, the direction or -1, and the moves.
    #[serde(with = "preserve")]
    #[tsify(type = "Int32Array")]
    steps: Int32Array,
    kinds: Vec<StepKind>,
    cut: bool,
    answer: Option<i32>,
    visits: usize,
    slides: usize,
}

/// Records a search: `depth`, `breadth`, or breadth-first with the mistake of that name.
#[wasm_bindgen]
pub fn trace(board: &Packed, method: &str) -> Returns<Trace> {
    let board = board.read()?;
    let method =
        if method == "depth" { Method::Depth } else { Method::Breadth(Mistake::named(method)) };
    let explain::Trace { steps, cut, answer, visits, slides } = explain::trace(&board, method)?;
    let (mut numbers, cell) = (Vec::new(), |cell| board.size().index(cell) as i32);
    for step in steps {
        let direction = step.direction.map_or(-1, |direction| direction as i32);
        numbers.extend([
            step.kind as i32,
            cell(step.from),
            cell(step.to),
            direction,
            step.moves as i32,
        ]);
    }
    Ok(to_js(Trace {
        steps: numbers[..].into(),
        kinds: StepKind::ALL.into(),
        cut,
        answer,
        visits,
        slides,
    }))
}

/// A puzzle in the style of the board game.
#[wasm_bindgen]
pub fn deal(
    #[wasm_bindgen(
        unchecked_param_type = "{ moves: number; seed?: number; onProgress?: (longest: number) => void }"
    )]
    request: JsValue,
) -> Returns<Board> {
    to_order(&Input::new(request, "the request"), &crate::generate::deal)
}

/// The board's link code.
#[wasm_bindgen(js_name = codeOf)]
pub fn code_of(board: &Packed) -> Result<String, JsValue> {
    Ok(crate::encode(&board.read()?))
}

/// The board as `rows` or as a literal in a language; nothing if that would lose part of it.
#[wasm_bindgen(js_name = writtenAs)]
pub fn written_as(board: &Packed, style: &str) -> Result<Option<String>, JsValue> {
    Ok(crate::format::written_as(&board.read()?, style))
}

/// The text of a saved file.
#[wasm_bindgen(js_name = savedFile)]
pub fn saved_file(board: &Packed) -> Result<String, JsValue> {
    Ok(crate::format::saved_file(&board.read()?))
}
