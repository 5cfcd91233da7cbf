//! The functions that the npm package exports. Each is a promise to its users.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::{Board, Exploration, Returns, Solution, Stop, to_js};
use super::watcher::Watcher;
use crate::board::{Position, Size};
use crate::error::{Error, Fault};
use crate::format::MAX_TEXT_BYTES;
use crate::{Limits, Outcome, Rules, TestBoard};

fn read_board(board: JsValue) -> Result<crate::Board, Error> {
    Input::new(board, "the board").board()
}

pub(super) fn read_seed(options: &Input) -> Result<u64, Error> {
    let read = |seed: Input| seed.whole(0, (1 << 53) - 1, "a whole number from 0 to 2^53 - 1");
    options.field("seed")?.given().map_or(Ok(0), read)
}

/// The fewest moves, or -1: the coding problem's own function.
#[wasm_bindgen]
pub fn solution(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] rows: JsValue,
) -> Result<i32, JsValue> {
    let board = read_board(rows)?;
    if board.helpers().is_empty() && board.rules() == Rules::default() {
        return Ok(crate::solve::plain_answer(&board));
    }
    match crate::solve(&board)? {
        Outcome::Solved(slides) => Ok(slides.len() as i32),
        Outcome::Unreachable(_) => Ok(-1),
        // A number cannot say "unknown".
        Outcome::Limit { .. } => Err(Error::from(Fault::NeedsOneRobot).into()),
    }
}

/// A shortest route, or the reason that there is none. The options limit a search with helpers.
#[wasm_bindgen]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ maxMs?: number; maxMemoryMb?: number; onProgress?: (progress: Progress) => void }"
    )]
    options: JsValue,
) -> Returns<Solution> {
    let board = read_board(board)?;
    Ok(to_js(solve_watched(&board, &Position::start(&board), options)?.into()))
}

pub(super) fn solve_watched(
    board: &crate::Board,
    position: &Position,
    options: JsValue,
) -> Result<Outcome, JsValue> {
    let options = Input::new(options, "the options");
    let mut limits = Limits::default();
    if let Some(megabytes) = options.field("maxMemoryMb")?.given() {
        limits.max_memory =
            megabytes.whole(1, 2048, "a whole number from 1 to 2,048")? as usize * 1_000_000;
    }
    let mut watcher = Watcher::new(&options, f64::INFINITY)?;
    let outcome = crate::solve::solve_from(board, position, limits, &mut |progress| {
        watcher.watch(progress.at_least, || to_js(progress).into())
    });
    watcher.finish(outcome)
}

/// Every board in the text, in order.
#[wasm_bindgen]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<Vec<Ts<Board>>, JsValue> {
    let text = Input::new(text, "the text")
        .text(MAX_TEXT_BYTES)?
        .ok_or(Error::from(Fault::TextTooLarge))?;
    Ok(crate::parse(&text)?.iter().map(|board| to_js(board.into())).collect())
}

/// The code that carries a board in a link.
#[wasm_bindgen]
pub fn encode(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
) -> Result<String, JsValue> {
    Ok(crate::encode(&read_board(board)?))
}

/// The board in a link's code.
#[wasm_bindgen]
pub fn decode(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> Returns<Board> {
    let code = Input::new(code, "the code")
        .text(MAX_TEXT_BYTES)?
        .ok_or(Error::from(Fault::DamagedLink))?;
    Ok(to_js((&crate::decode(&code)?).into()))
}

/// For one robot: every cell that it can rest on, and the number of optimal routes.
#[wasm_bindgen]
pub fn explore(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
) -> Returns<Exploration> {
    let crate::Exploration { stops, routes } = crate::explore(&read_board(board)?)?;
    let stops =
        stops.into_iter().map(|stop| Stop { cell: stop.cell.into(), moves: stop.moves }).collect();
    Ok(to_js(Exploration { stops, routes }))
}

/// Boards that expose wrong solutions.
#[wasm_bindgen(js_name = testBoards)]
pub fn test_boards() -> Vec<Ts<TestBoard>> {
    crate::test_boards().into_iter().map(to_js).collect()
}

/// A board whose optimum is exactly `moves`; the same for the same arguments.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(
        unchecked_param_type = "{ height: number; width: number; moves: number; seed?: number; onProgress?: (longest: number) => void }"
    )]
    request: JsValue,
) -> Returns<Board> {
    let request = Input::new(request, "the request");
    let side = |name| {
        Ok::<_, Error>(
            request.field(name)?.whole(1, 1000, "a whole number from 1 to 1,000")? as usize
        )
    };
    let size = Size { height: side("height")?, width: side("width")? };
    to_order(&request, &|moves, seed, report| {
        crate::generate::generate_with(size, moves, seed, report)
    })
}

type Maker<'a> = &'a dyn Fn(usize, u64, crate::generate::Report) -> Result<crate::Board, Error>;

/// Reads `moves`, `seed` and `onProgress`, and has `make` fill the order.
pub(super) fn to_order(request: &Input, make: Maker) -> Returns<Board> {
    let moves =
        request.field("moves")?.whole(1, u32::MAX.into(), "a whole number from 1")? as usize;
    let seed = read_seed(request)?;
    let mut watcher = Watcher::new(request, f64::INFINITY)?;
    let board = make(moves, seed, &mut |longest| {
        _ = watcher.watch_sparingly(longest, || (longest as u32).into())
    });
    Ok(to_js((&watcher.finish(board)?).into()))
}

/// The hardest board so far.
#[derive(Serialize, Tsify)]
pub struct Hardened {
    board: Board,
    moves: usize,
}

/// A board of the same size with as long an optimum as turns up in `maxMs`, a second by default.
#[wasm_bindgen]
pub fn harden(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ seed?: number; maxMs?: number; onProgress?: (best: Hardened) => void }"
    )]
    options: JsValue,
) -> Returns<Board> {
    let (board, options) = (read_board(board)?, Input::new(options, "the options"));
    let mut watcher = Watcher::new(&options, 1000.0)?;
    let hardest = crate::harden(&board, read_seed(&options)?, |best, moves| {
        watcher.watch_sparingly(moves, || to_js(Hardened { board: best.into(), moves }).into())
    });
    Ok(to_js((&watcher.finish(hardest)?).into()))
}
