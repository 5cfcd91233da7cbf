//! Runs a caller's time limit and `onProgress` for the core, which has no clock.

use std::ops::ControlFlow;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::input::Input;
use crate::error::Error;

#[wasm_bindgen]
extern "C" {
    // The global, which a page, a worker and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

const DAY_MS: u64 = 86_400_000;
const MS_BETWEEN_REPORTS: f64 = 50.0;

pub(super) struct Watcher {
    deadline: f64,
    on_progress: Option<Function>,
    /// The last figure reported, and when.
    reported: Option<(usize, f64)>,
    thrown: Option<JsValue>,
}

impl Watcher {
    /// Reads `maxMs` and `onProgress`.
    pub fn new(options: &Input, default_ms: f64) -> Result<Self, Error> {
        let max_ms = match options.field("maxMs")?.given() {
            Some(ms) => ms.whole(0, DAY_MS, "a whole number from 0 to 86,400,000")? as f64,
            None => default_ms,
        };
        let on_progress = options.field("onProgress")?.given().map(Input::function).transpose()?;
        Ok(Self { deadline: now() + max_ms, on_progress, reported: None, thrown: None })
    }

    /// Passes `report` on if `figure` has changed, and breaks once time is up or the callback throws.
    pub fn watch(&mut self, figure: usize, report: impl FnOnce() -> JsValue) -> ControlFlow<()> {
        if let Some(on_progress) = &self.on_progress
            && self.thrown.is_none()
            && self.reported.is_none_or(|(last, _)| figure != last)
        {
            self.thrown = on_progress.call1(&JsValue::UNDEFINED, &report()).err();
            self.reported = Some((figure, now()));
        }
        if self.thrown.is_some() || now() >= self.deadline {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// [`Self::watch`] for a figure that changes often, or a report that is slow to make.
    pub fn watch_sparingly(
        &mut self,
        figure: usize,
        report: impl FnOnce() -> JsValue,
    ) -> ControlFlow<()> {
        let too_soon = self.reported.filter(|(_, time)| now() - time < MS_BETWEEN_REPORTS);
        self.watch(too_soon.map_or(figure, |(last, _)| last), report)
    }

    /// The work's result, unless the callback threw.
    pub fn finish<T>(self, result: Result<T, Error>) -> Result<T, JsValue> {
        self.thrown.map_or_else(|| Ok(result?), Err)
    }
}

/// Takes steps until one gives a result, or for about `ms` milliseconds.
pub(super) fn work_for<T>(ms: f64, mut step: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = now() + ms;
    loop {
        let result = step();
        if result.is_some() || now() >= deadline {
            return result;
        }
    }
}

/// Milliseconds since some fixed moment.
fn now() -> f64 {
    CLOCK.with(Performance::now)
}
