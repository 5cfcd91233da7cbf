//! A learner's own search on one board, and its first wrong step.
//!
//! Hooks in a copy of their code write [`events`]. A run on the probe shows what the code's numbers
//! and variables stand for ([`layout`], [`roles`]). The run on the board can then be followed
//! ([`steps`]), and compared with the real slides ([`wrong_step`]).

mod events;
mod layout;
mod roles;
mod slides;
mod steps;
#[cfg(test)]
mod tests;
mod wrong_step;

use events::{Event, EventKind};
pub(crate) use layout::probe;
use roles::{Holder, Roles};
use slides::Slides;
use steps::{CodeStep, CodeStepKind, Run};
use wrong_step::{Review, WrongStep};

use super::answer::Trial;
use super::{Answer, Mistake};

#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub(crate) struct LearnerSearch {
    pub steps: Vec<CodeStep>,
    pub is_recursive: bool,
    /// Whether it follows each slide a cell at a time.
    pub is_stepwise: bool,
    /// Absent if the answer is right, or no step can be shown to be wrong.
    pub wrong: Option<WrongStep>,
    /// The known mistakes that it plainly does not make, even if its answers look like theirs.
    pub rules_out: Vec<Mistake>,
}

impl LearnerSearch {
    /// From the events on the probe and on the trial's board. Those are not `is_whole` if they end
    /// before the run did. None if there is no search to be seen in them.
    pub fn read(probe: &str, events: &str, is_whole: bool, trial: &Trial) -> Option<Self> {
        let (roles, mut events) = (Roles::learn(Event::all(probe))?, Event::all(events));
        roles.drop_setup(&mut events);
        // An error ends every call that is under way, which would hide where it happened.
        while events.pop_if(|event| event.kind == EventKind::Leave).is_some() {}
        let slides = Slides::new(&trial.question.board);
        let mut run = Run::follow(&events, &roles, &slides)?;
        let cell = run.steps.last()?.cell;
        if let Some(line) = line_of_return(&events, trial.got).filter(|_| is_whole) {
            let cell = run.current.map_or(cell, |entry| run.entries[entry].cell);
            run.steps.push(CodeStep {
                kind: CodeStepKind::Return,
                line,
                cell,
                from: cell,
                moves: 0,
            });
        }
        let expected = trial.question.expected;
        let review = Review { run: &run, roles: &roles, slides: &slides, expected };
        let wrong = (!trial.is_right()).then(|| review.first_wrong_step(trial.got, is_whole));
        Some(Self {
            rules_out: ruled_out(&run, roles.holder),
            steps: run.steps,
            is_recursive: roles.holder == Holder::Recursion,
            is_stepwise: roles.is_stepwise,
            wrong: wrong.flatten(),
        })
    }
}

fn ruled_out(run: &Run, holder: Holder) -> Vec<Mistake> {
    let takes = run.entries.iter().map(|entry| entry.taken.unwrap_or(usize::MAX));
    let unmarks = run.steps.iter().any(|step| step.kind == CodeStepKind::Unmark);
    match holder {
        Holder::Recursion if unmarks => {
            vec![Mistake::MarksLate, Mistake::EmptyQueueFirst, Mistake::NoVisited]
        }
        Holder::Recursion => vec![Mistake::MarksLate, Mistake::EmptyQueueFirst],
        Holder::Queue if takes.is_sorted() => vec![Mistake::Stack, Mistake::EveryPath],
        _ => Vec::new(),
    }
}

/// Where the answer was first returned, if it was then only passed up from function to function.
fn line_of_return(events: &[Event], got: Answer) -> Option<u32> {
    let mut ending = events.iter().rev().filter(|event| event.kind != EventKind::Leave);
    let last = ending.next().filter(|event| event.kind == EventKind::Return)?;
    let passes_it_up = |event: &&Event| {
        event.kind == EventKind::Return && event.numbers.first().map(|&it| it.into()) == Some(got)
    };
    let has_number = matches!(got, Answer::Moves(_) | Answer::WrongType);
    has_number.then(|| ending.take_while(passes_it_up).last().unwrap_or(last).line)
}
