//! `generate` and `harden`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::read_board;
use crate::board::Size;
use crate::error::Error;
use crate::generate::{HardenOptions, Order};
use crate::limits::MAX_SIDE;
use crate::wasm::input::Input;
use crate::wasm::output::{Board, Returns, to_js};
use crate::wasm::watcher::Watcher;

const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;
const DEFAULT_HARDEN_MS: f64 = 1000.0;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface HardenOptions {
  seed?: number;
  /** R stays where it is. */
  keepRobot?: boolean;
  /** G stays where it is. */
  keepGoal?: boolean;
  /** Outer rows and columns stay as they are, if at least three quarters of each is obstacles. */
  keepBorder?: boolean;
  /** The length to stop at, with few changes and no staircase. Left out: the longest possible. */
  moves?: number;
}
"#;

fn read_seed(options: &Input) -> Result<u64, Error> {
    let read = |seed: Input| seed.whole(0, MAX_SAFE_INTEGER, "a whole number from 0 to 2^53 - 1");
    options.field("seed")?.given().map_or(Ok(0), read)
}

fn read_moves(options: &Input) -> Result<usize, Error> {
    Ok(options.field("moves")?.whole(1, u32::MAX.into(), "a whole number from 1")? as usize)
}

fn read_order(request: &Input) -> Result<Order, Error> {
    let side =
        |name| request.field(name)?.whole(1, MAX_SIDE as u64, "a whole number from 1 to 1,000");
    let size = Size { height: side("height")? as usize, width: side("width")? as usize };
    Order::new(size, read_moves(request)?, request.field("rules")?.rules()?, read_seed(request)?)
}

fn read_harden_options(options: &Input) -> Result<HardenOptions, Error> {
    Ok(HardenOptions {
        keep_robot: options.field("keepRobot")?.switch()?,
        keep_goal: options.field("keepGoal")?.switch()?,
        keep_border: options.field("keepBorder")?.switch()?,
        moves: options.field("moves")?.given().map(|_| read_moves(options)).transpose()?,
    })
}

/// A board whose optimum is exactly `moves`; the same for the same arguments.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(
        unchecked_param_type = "{ height: number; width: number; moves: number; rules?: Partial<Rules>; seed?: number; onProgress?: (longest: number) => void }"
    )]
    request: JsValue,
) -> Returns<Board> {
    let request = Input::new(request, "the request");
    let (mut order, mut watcher) = (read_order(&request)?, Watcher::new(&request, f64::INFINITY)?);
    let mut board = None;
    while board.is_none() {
        board = order.step()?;
        let longest = order.longest();
        if longest > 0 && watcher.watch_sparingly(longest, || (longest as u32).into()).is_break() {
            break;
        }
    }
    // A throw from `onProgress` ends here. Nothing else cuts an order short.
    watcher.finish(Ok(()))?;
    Ok(to_js((&board.map_or_else(|| order.finish(), Ok)?).into()))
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
        unchecked_optional_param_type = "HardenOptions & { maxMs?: number; onProgress?: (best: Hardened) => void }"
    )]
    options: JsValue,
) -> Returns<Board> {
    let (board, options) = (read_board(board)?, Input::new(options, "the options"));
    let mut watcher = Watcher::new(&options, DEFAULT_HARDEN_MS)?;
    let (seed, options) = (read_seed(&options)?, read_harden_options(&options)?);
    let hardest = crate::harden_with(&board, options, seed, |best, moves| {
        watcher.watch_sparingly(moves, || to_js(Hardened { board: best.into(), moves }).into())
    });
    Ok(to_js((&watcher.finish(hardest)?).into()))
}
