//! Finds a search's first wrong step. Each is a fact about the run, never a guess at its cause.

use super::layout::Place;
use super::roles::{Holder, Roles};
use super::slides::Slides;
use super::steps::{CodeStep, CodeStepKind, Entry, Run};
use crate::check::Answer;

/// A cell has four sides to be reached from, so a search that marks late may add it a few times.
const LEAST_REPEATS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum WrongStepKind {
    /// The search begins on `cell`, and R is on `other`.
    WrongStart,
    /// `cell` is added from `from`, but no slide from there stops on it. `other` is where the slide
    /// that way does stop, if the two are in line.
    NotAStop,
    /// The search finished with `from`, and never added `cell`, where a slide from it stops.
    /// `cause` says what `line` did.
    MissedStop,
    /// `cell` is added from `from` after `count` moves, and never after fewer. The slide from
    /// `other` gets there in `needs`.
    LongerRoute,
    /// `cell` is added `count` times.
    Repeats,
    /// Nothing above is so, and `count` cells are still waiting when the wrong number is returned.
    /// With `cell`, which is G, the search had got there in the fewest moves, which are `needs`.
    WrongReturn,
}

/// What the blamed line did, where the kind of step leaves that open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "js",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum WrongStepCause {
    Marked,
    MarkedInPassing,
    Skipped,
    /// It took `from` while `other` was still waiting.
    TookOutOfTurn,
    /// It reached `cell` the long way first, and did nothing there when the short way came.
    TurnedAway,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct WrongStep {
    pub kind: WrongStepKind,
    /// How many steps are done when it shows.
    pub at: usize,
    pub line: Option<u32>,
    #[cfg_attr(feature = "js", tsify(type = "[number, number] | undefined"))]
    pub cell: Option<Place>,
    #[cfg_attr(feature = "js", tsify(type = "[number, number] | undefined"))]
    pub from: Option<Place>,
    #[cfg_attr(feature = "js", tsify(type = "[number, number] | undefined"))]
    pub other: Option<Place>,
    pub cause: Option<WrongStepCause>,
    pub count: u32,
    pub needs: u32,
}

impl WrongStep {
    fn new(kind: WrongStepKind, at: usize) -> Self {
        let (line, cell, from, other, cause) = (None, None, None, None, None);
        Self { kind, at, line, cell, from, other, cause, count: 0, needs: 0 }
    }
}

/// Compares a run with the real slides.
pub(super) struct Review<'a> {
    pub run: &'a Run<'a>,
    pub roles: &'a Roles<'a>,
    pub slides: &'a Slides<'a>,
    pub expected: i32,
}

impl Review<'_> {
    /// `got` is the wrong answer. What a search *never* does is known only if the run `is_whole`.
    pub fn first_wrong_step(&self, got: Answer, is_whole: bool) -> Option<WrongStep> {
        let unreal = self.run.entries.iter().find_map(|entry| self.unreal_add(entry));
        match got {
            Answer::Moves(got) if is_whole => {
                let lost = self.lost_route(got, unreal.map_or(usize::MAX, |step| step.at));
                lost.or(unreal).or_else(|| Some(self.wrong_return()))
            }
            Answer::TimedOut | Answer::OutOfMemory | Answer::TooDeep => {
                unreal.or_else(|| self.repeats())
            }
            _ => unreal,
        }
    }

    /// A wrong step that is the add of `entry`.
    fn at_add(&self, kind: WrongStepKind, entry: &Entry) -> WrongStep {
        WrongStep {
            line: self.run.steps.get(entry.added).map(|step| step.line),
            cell: Some(entry.cell),
            from: entry.parent.map(|parent| self.run.entries[parent].cell),
            ..WrongStep::new(kind, entry.added + 1)
        }
    }

    fn unreal_add(&self, entry: &Entry) -> Option<WrongStep> {
        let step = self.at_add(WrongStepKind::NotAStop, entry);
        let is_first = std::ptr::eq(entry, &self.run.entries[0]);
        match step.from {
            None if entry.cell == self.slides.start() => None,
            None if is_first => Some(WrongStep {
                kind: WrongStepKind::WrongStart,
                other: Some(self.slides.start()),
                ..step
            }),
            _ if self.roles.is_stepwise => None,
            None => Some(step),
            Some(from) if from == entry.cell || self.slides.stops(from).contains(&entry.cell) => {
                None
            }
            Some(from) => {
                Some(WrongStep { other: self.slides.stop_towards(from, entry.cell), ..step })
            }
        }
    }

    /// For each cell, the entry that got there in the fewest moves. One that was turned away,
    /// as by a test of `visited` at the top of a call, does not count.
    fn best_entries(&self) -> Vec<Option<&Entry<'_>>> {
        let mut best: Vec<Option<&Entry>> = vec![None; self.slides.area()];
        for entry in &self.run.entries {
            let Some(index) = self.slides.index(entry.cell) else { continue };
            let is_turned_away =
                |other: &Entry| other.is_used && entry.finished.is_some() && !entry.is_used;
            if best[index].is_none_or(|other| entry.moves < other.moves && !is_turned_away(other)) {
                best[index] = Some(entry);
            }
        }
        best
    }

    fn reached_goal(&self) -> bool {
        let is_best = |entry: &Entry| self.roles.is_stepwise || entry.moves as i32 == self.expected;
        let on_goal = self.slides.index(self.slides.goal()).and_then(|it| self.best_entries()[it]);
        on_goal.is_some_and(is_best)
    }

    /// The earliest stop that was missed or reached the long way round, before step `before`.
    ///
    /// Right searches leave out stops too, once those cannot matter. So this looks only at a search
    /// that failed to find the shortest route, and only at stops that are nearer than G.
    fn lost_route(&self, got: i32, before: usize) -> Option<WrongStep> {
        if self.expected < 0 || got != -1 && got < self.expected || self.reached_goal() {
            return None;
        }
        let best = self.best_entries();
        let mut first: Option<WrongStep> = None;
        // A breadth-first search of our own, which goes on from the stops that theirs got right.
        let mut queue = vec![(self.slides.start(), 0)];
        let mut is_queued = vec![false; best.len()];
        let mut next = 0;
        while let Some(&(from, moves)) = queue.get(next) {
            next += 1;
            let Some(origin) = best[self.slides.index(from)?] else { continue };
            for cell in self.slides.stops(from) {
                let (needs, is_goal) = (moves + 1, cell == self.slides.goal());
                let index = self.slides.index(cell)?;
                if is_queued[index] || needs as i32 >= self.expected && !is_goal {
                    continue;
                }
                let step = match best[index] {
                    Some(entry) if self.roles.is_stepwise || entry.moves <= needs => {
                        is_queued[index] = true;
                        queue.push((cell, needs));
                        None
                    }
                    Some(entry) => Some(self.longer_route(entry, origin, needs)),
                    // Code that looks for G as a slide ends finds it without adding it.
                    None if is_goal && got != -1 => None,
                    None => self.missed_stop(origin, cell, got),
                };
                first = step.filter(|it| it.at < first.map_or(before, |first| first.at)).or(first);
            }
        }
        first
    }

    fn missed_stop(&self, origin: &Entry, cell: Place, got: i32) -> Option<WrongStep> {
        let steps = &self.run.steps;
        let is_unordered = self.roles.is_stepwise || self.roles.holder == Holder::UnseenTakes;
        // Code that returns -1 is done with the cell that it took last. Code that returns a count
        // may have left before trying all of that cell's slides, and rightly.
        let at_end = (got == -1 && (is_unordered || origin.taken.is_some())).then_some(steps.len());
        let at = if is_unordered { at_end } else { origin.finished.or(at_end) }?;

        let is_on_cell = |at: &usize, kind| steps[*at].kind == kind && steps[*at].cell == cell;
        let last_unmark = (0..at).rfind(|at| is_on_cell(at, CodeStepKind::Unmark));
        let mark = (last_unmark.unwrap_or(0)..at).find(|at| is_on_cell(at, CodeStepKind::Mark));
        let since_taken = &steps[origin.taken.filter(|_| !is_unordered).unwrap_or(at)..at];
        let skip =
            since_taken.iter().rfind(|it| it.kind == CodeStepKind::Skip && it.cell == origin.cell);
        let (line, cause) = match mark {
            Some(mark) => (Some(steps[mark].line), Some(self.way_of_marking(mark))),
            None => (skip.map(|skip| skip.line), skip.map(|_| WrongStepCause::Skipped)),
        };
        let (cell, from) = (Some(cell), Some(origin.cell));
        Some(WrongStep { line, cell, from, cause, ..WrongStep::new(WrongStepKind::MissedStop, at) })
    }

    fn way_of_marking(&self, mark: usize) -> WrongStepCause {
        let is_current = |entry: &&Entry| {
            entry.taken.is_some_and(|at| at <= mark) && entry.finished.is_none_or(|at| mark < at)
        };
        match self.run.entries.iter().rfind(is_current) {
            Some(entry) if self.slides.crosses(entry.cell, self.run.steps[mark].cell) => {
                WrongStepCause::MarkedInPassing
            }
            _ => WrongStepCause::Marked,
        }
    }

    fn longer_route(&self, entry: &Entry, nearer: &Entry, needs: u32) -> WrongStep {
        let step = self.at_add(WrongStepKind::LongerRoute, entry);
        let step = WrongStep { other: Some(nearer.cell), count: entry.moves, needs, ..step };
        if self
            .run
            .entries
            .iter()
            .any(|other| other.cell == entry.cell && other.moves < entry.moves)
        {
            return WrongStep { cause: Some(WrongStepCause::TurnedAway), ..step };
        }
        let take = entry.parent.and_then(|parent| self.run.entries[parent].taken);
        let was_waiting =
            |&take: &usize| nearer.added < take && nearer.taken.is_none_or(|at| at > take);
        match take.filter(was_waiting).filter(|_| self.roles.holder == Holder::Queue) {
            Some(take) => WrongStep {
                line: Some(self.run.steps[take].line),
                cause: Some(WrongStepCause::TookOutOfTurn),
                ..step
            },
            None => step,
        }
    }

    /// The second add of the first cell that is added again and again.
    fn repeats(&self) -> Option<WrongStep> {
        let index_of = |step: &CodeStep| {
            self.slides.index(step.cell).filter(|_| step.kind == CodeStepKind::Add)
        };
        let mut counts = vec![0; self.slides.area()];
        self.run.steps.iter().filter_map(index_of).for_each(|index| counts[index] += 1);
        let mut is_added = vec![false; counts.len()];
        self.run.steps.iter().enumerate().find_map(|(at, step)| {
            let index = index_of(step)?;
            let is_again = std::mem::replace(&mut is_added[index], true);
            (is_again && counts[index] >= LEAST_REPEATS).then_some(WrongStep {
                line: Some(step.line),
                cell: Some(step.cell),
                count: counts[index],
                ..WrongStep::new(WrongStepKind::Repeats, at + 1)
            })
        })
    }

    fn wrong_return(&self) -> WrongStep {
        let last = self.run.steps.last().filter(|step| step.kind == CodeStepKind::Return);
        let is_waiting = |it: &&Entry| self.roles.holder == Holder::Queue && it.taken.is_none();
        WrongStep {
            line: last.map(|step| step.line),
            cell: self.reached_goal().then(|| self.slides.goal()),
            needs: self.expected.max(0) as u32,
            count: self.run.entries.iter().filter(is_waiting).count() as u32,
            ..WrongStep::new(WrongStepKind::WrongReturn, self.run.steps.len())
        }
    }
}
