//! Reads the line that a copied program prints: `RICOCHET2.count.answers.map.recording.checksum.END`.
//!
//! `count` is how many fixed questions were asked. In `answers`, a number is that many right
//! answers in a row. Every other answer there, and each in `map`, is one of:
//!
//! | Written | Means |
//! | --- | --- |
//! | `a` to `z` | -1 to 24 |
//! | `(n)` | Any other number |
//! | `Y`, `X`, `D`, `M`, `T` | A wrong type, a crash, too deep, out of memory, out of time |
//!
//! If no answer was wrong, there is no map, and `map` may hold the answer to the last question.
//!
//! `recording` is empty, or `place:` and two runs of the copy with hooks: on the probe, and on the
//! board that was asked at that place, from 1. A run is `length:`, that many characters of events,
//! and its answer, or `?` if it was cut short. An event is its kind's first letter, its line, a
//! name or a number for one, and its numbers: `a12,0,2,3;`. `checksum` tells which code was checked.
//!
//! Version 1 is `RICOCHET1.count.answers.map.END`, with the same questions.

use super::Answer;
use super::examination::Examination;

/// It stands for this layout, the fixed questions, and the rules by which they are skipped.
pub(crate) const VERSION: u32 = 2;
const START: &str = "RICOCHET";
const EVENT_KINDS: [&str; 7] = ["add", "take", "call", "leave", "mark", "skip", "return"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum ReportProblem {
    /// It is cut short, or some of it is lost.
    Damaged,
    OtherVersion,
}

pub(crate) struct Report {
    pub examination: Examination,
    /// On the probe and on the board that is shown, or none.
    pub runs: Vec<HookedRun>,
    pub checksum: Option<u32>,
}

/// What the copy with hooks did on one board.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct HookedRun {
    /// As [`super::recording`] reads them.
    pub events: String,
    /// None if the run was cut short.
    pub answer: Option<Answer>,
}

/// The last whole report in `text`. None if there is no report.
pub(crate) fn read(text: &str) -> Option<Result<Report, ReportProblem>> {
    // Terminals and chats wrap a long line, and mail quotes each part of it.
    let text: String = text.chars().filter(|&c| c.is_ascii_graphic() && c != '>').collect();
    let mut outcome = None;
    for start in (0..text.len()).rev() {
        let Some(mut rest) = text[start..].strip_prefix(START) else { continue };
        // The program's own text has the start too, but no count after it.
        let (Some(version), Some(count)) = (field(&mut rest), field(&mut rest)) else { continue };
        let problem = if (1..=VERSION).contains(&version) {
            match report(version, count as usize, rest) {
                Some(report) => return Some(Ok(report)),
                None => ReportProblem::Damaged,
            }
        } else {
            ReportProblem::OtherVersion
        };
        outcome = outcome.or(Some(Err(problem)));
    }
    outcome
}

fn report(version: u32, count: usize, mut rest: &str) -> Option<Report> {
    let examination = replay(&mut rest).filter(|it| it.fixed_trials == count)?;
    let (runs, checksum) = match version {
        1 => (Vec::new(), None),
        _ => (recording(&mut rest, &examination)?, Some(field(&mut rest)?)),
    };
    skip(&mut rest, "END").then_some(Report { examination, runs, checksum })
}

/// Reads `answers.map.`
fn replay(rest: &mut &str) -> Option<Examination> {
    let mut examination = Examination::new(false);
    while !skip(rest, ".") {
        let run = number(rest);
        for _ in 0..run.unwrap_or(1) {
            let expected = examination.question().filter(|_| examination.is_at_fixed())?.expected;
            examination.answer(if run.is_some() { expected.into() } else { answer(rest)? });
        }
    }
    while !skip(rest, ".") {
        let answer = answer(rest)?;
        // A program that runs short of time leaves the fixed questions early.
        if !examination.is_at_fixed() {
            examination.answer(answer);
        }
    }
    Some(examination)
}

/// Reads `recording.` Runs on any board but the one that is shown are of no use.
fn recording(rest: &mut &str, examination: &Examination) -> Option<Vec<HookedRun>> {
    if skip(rest, ".") {
        return Some(Vec::new());
    }
    let place = number(rest).filter(|_| skip(rest, ":"))? as usize;
    let runs = vec![hooked_run(rest)?, hooked_run(rest)?];
    let is_shown = examination.shown().is_some_and(|shown| shown + 1 == place);
    skip(rest, ".").then_some(if is_shown { runs } else { Vec::new() })
}

pub(crate) fn hooked_run(rest: &mut &str) -> Option<HookedRun> {
    let length = number(rest).filter(|_| skip(rest, ":"))?;
    let (written, after) = rest.split_at_checked(length as usize)?;
    *rest = after;
    let mut events = String::new();
    for event in written.split_terminator(';') {
        let (letter, fields) = event.split_at_checked(1)?;
        events.push_str(EVENT_KINDS.iter().find(|kind| kind.starts_with(letter))?);
        events.push(' ');
        events.extend(fields.chars().map(|c| if c == ',' { ' ' } else { c }));
        events.push('\n');
    }
    let answer = if skip(rest, "?") { None } else { Some(answer(rest)?) };
    Some(HookedRun { events, answer })
}

fn answer(rest: &mut &str) -> Option<Answer> {
    let letter = *rest.as_bytes().first()?;
    *rest = rest.get(1..)?;
    Some(match letter {
        b'a'..=b'z' => Answer::Moves(i32::from(letter - b'a') - 1),
        b'(' => {
            let sign = if skip(rest, "-") { -1 } else { 1 };
            let size = i32::try_from(number(rest)?).unwrap_or(i32::MAX);
            skip(rest, ")").then_some(Answer::Moves(sign * size))?
        }
        b'Y' => Answer::WrongType,
        b'X' => Answer::Crashed,
        b'D' => Answer::TooDeep,
        b'M' => Answer::OutOfMemory,
        b'T' => Answer::TimedOut,
        _ => return None,
    })
}

/// A number and the dot after it.
fn field(rest: &mut &str) -> Option<u32> {
    number(rest).filter(|_| skip(rest, "."))
}

/// One too large to hold is the largest that can be.
fn number(rest: &mut &str) -> Option<u32> {
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    *rest = after;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
}

fn skip(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}
