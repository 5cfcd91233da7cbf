//! Searches, recorded step by step.

use js_sys::{Int8Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::Size;
use crate::explain::step::{Step, StepKind};
use crate::explain::trace::{Method, Trace, trace};
use crate::wasm::output::{Returns, to_js};
use crate::wasm::packed::Packed;

/// A search, step by step. Each typed array has one entry a step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    /// A place in `kindNames`.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array")]
    kinds: Uint8Array,
    kind_names: Vec<StepKind>,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    from: Uint32Array,
    /// The same as `from` in a step that is no slide.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    to: Uint32Array,
    /// 0 to 3 for up, down, left and right, or -1 in a step that is no slide.
    #[serde(with = "preserve")]
    #[tsify(type = "Int8Array")]
    directions: Int8Array,
    /// The moves that led to `to`.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    moves: Uint32Array,
    /// Whether there were more steps than were kept.
    cut: bool,
    /// The fewest moves or -1, by this method; absent if it was given up.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<i32>,
    /// Cells whose slides were tried, counting repeats.
    visits: usize,
}

impl Recording {
    fn new(size: Size, trace: Trace) -> Self {
        let Trace { steps, cut, answer, visits } = trace;
        let column = |field: &dyn Fn(&Step) -> usize| {
            Uint32Array::from(&steps.iter().map(|step| field(step) as u32).collect::<Vec<_>>()[..])
        };
        let kinds: Vec<_> = steps.iter().map(|step| step.kind as u8).collect();
        let directions: Vec<_> =
            steps.iter().map(|step| step.direction.map_or(-1, |way| way as i8)).collect();
        Self {
            kinds: kinds[..].into(),
            kind_names: StepKind::ALL.into(),
            from: column(&|step| size.index(step.from)),
            to: column(&|step| size.index(step.to)),
            directions: directions[..].into(),
            moves: column(&|step| step.moves),
            cut,
            answer,
            visits,
        }
    }
}

/// Records a search on a board with one robot.
#[wasm_bindgen]
pub fn record(
    board: &Packed,
    #[wasm_bindgen(unchecked_param_type = "'breadth' | 'depth'")] method: &str,
) -> Returns<Recording> {
    let board = board.read()?;
    let method = if method == "depth" { Method::Depth } else { Method::Breadth };
    Ok(to_js(Recording::new(board.size(), trace(&board, method)?)))
}
