//! A run's events as steps on the board: which cell was added from which, and when it was finished with.

use super::events::{Event, EventKind};
use super::layout::Place;
use super::roles::{Holder, Roles};
use super::slides::{Slides, neighbours};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub(crate) enum CodeStepKind {
    /// A cell joins the queue, or the function is called on it.
    Add,
    Take,
    /// The call on a cell ends.
    Leave,
    Mark,
    Unmark,
    Skip,
    Return,
}

/// One thing that a learner's search did.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct CodeStep {
    pub kind: CodeStepKind,
    pub line: u32,
    /// A skip or a return has the cell that the search is at.
    #[cfg_attr(feature = "js", tsify(type = "[number, number]"))]
    pub cell: Place,
    /// For an add, the cell that it is reached from. A start is reached from itself.
    #[cfg_attr(feature = "js", tsify(type = "[number, number]"))]
    pub from: Place,
    /// The slides by which the search got to an added or a taken cell.
    pub moves: u32,
}

/// One item of the queue, or one call.
pub(super) struct Entry<'e> {
    numbers: &'e [i32],
    pub cell: Place,
    pub parent: Option<usize>,
    pub moves: u32,
    /// Places in the steps: of its add, of its take, and of the first step after it was finished with.
    pub added: usize,
    pub taken: Option<usize>,
    pub finished: Option<usize>,
    /// Whether anything was marked or added while the search was at it.
    pub is_used: bool,
}

pub(super) struct Run<'e> {
    pub steps: Vec<CodeStep>,
    pub entries: Vec<Entry<'e>>,
    /// The entry whose slides are being tried.
    pub current: Option<usize>,
    /// Every entry before this one has been taken.
    oldest: usize,
    /// For each cell, the earliest entry that leads to it.
    sources: Vec<Option<usize>>,
}

impl<'e> Run<'e> {
    /// None if the events leave out some of the search's adds.
    pub fn follow(events: &'e [Event], roles: &Roles, slides: &Slides) -> Option<Self> {
        let (steps, entries, sources) = (Vec::new(), Vec::new(), vec![None; slides.area()]);
        let mut run = Self { steps, entries, current: None, oldest: 0, sources };
        if roles.skips_start {
            run.enter(&[], slides.start(), None, roles, slides);
            run.begin(0);
        }
        let slide_ends = slide_ends(events, roles);
        let mut marked = vec![false; slides.area()];
        for event in events {
            let place = roles.place(event, slides.width());
            if let Some(entry) = run.current.filter(|_| place.is_some()) {
                run.entries[entry].is_used |= roles.is_add(event) || roles.is_mark(event);
            }
            match place {
                Some(cell) if roles.is_add(event) => run.add(event, cell, roles, slides),
                Some(cell) if roles.is_mark(event) => {
                    let Some(index) = slides.index(cell) else { continue };
                    // Writing 0 or false unmarks a marked cell. On any other cell it is a mark: a
                    // distance of 0 for R, or `false` in a grid of unvisited cells.
                    let is_zero = event.numbers.last() == Some(&0);
                    marked[index] = !(is_zero && marked[index]);
                    let kind =
                        if marked[index] { CodeStepKind::Mark } else { CodeStepKind::Unmark };
                    run.steps.push(CodeStep { kind, line: event.line, cell, from: cell, moves: 0 });
                }
                _ if roles.is_take(event) => {
                    run.take(event, place);
                    if run.current.is_none() && place.and_then(|it| slides.index(it)).is_some() {
                        return None;
                    }
                }
                _ if roles.is_leave(event) => {
                    run.note(CodeStepKind::Leave, event.line);
                    run.finish();
                    run.current = run.current.and_then(|entry| run.entries[entry].parent);
                }
                _ if event.kind == EventKind::Skip && !slide_ends.contains(&event.line) => {
                    run.note(CodeStepKind::Skip, event.line)
                }
                _ => {}
            }
        }
        Some(run)
    }

    /// A step on the cell that the search is at, if it is at any.
    pub fn note(&mut self, kind: CodeStepKind, line: u32) {
        if let Some(&Entry { cell, moves, .. }) = self.current.map(|entry| &self.entries[entry]) {
            self.steps.push(CodeStep { kind, line, cell, from: cell, moves });
        }
    }

    fn enter(
        &mut self,
        numbers: &'e [i32],
        cell: Place,
        parent: Option<usize>,
        roles: &Roles,
        slides: &Slides,
    ) {
        let next = if roles.is_stepwise { neighbours(cell) } else { slides.stops(cell) };
        for index in next.into_iter().filter_map(|place| slides.index(place)) {
            self.sources[index].get_or_insert(self.entries.len());
        }
        let (moves, added) = (parent.map_or(0, |it| self.entries[it].moves + 1), self.steps.len());
        self.entries.push(Entry {
            numbers,
            cell,
            parent,
            moves,
            added,
            taken: None,
            finished: None,
            is_used: false,
        });
    }

    fn begin(&mut self, entry: usize) {
        self.entries[entry].taken.get_or_insert(self.steps.len());
        self.current = Some(entry);
    }

    pub fn finish(&mut self) {
        if let Some(entry) = self.current {
            self.entries[entry].finished = Some(self.steps.len());
        }
    }

    fn add(&mut self, event: &'e Event, cell: Place, roles: &Roles, slides: &Slides) {
        // With no take to go by, a cell comes from the earliest entry that leads to it.
        let source = slides.index(cell).and_then(|index| self.sources[index]);
        let parent = match self.current.filter(|_| roles.holder != Holder::UnseenTakes) {
            None if cell == slides.start() => None,
            current => current.or(source),
        };
        self.enter(&event.numbers, cell, parent, roles, slides);
        let entry = self.entries.len() - 1;
        let moves = self.entries[entry].moves;
        let from = parent.map_or(cell, |parent| self.entries[parent].cell);
        self.steps.push(CodeStep { kind: CodeStepKind::Add, line: event.line, cell, from, moves });
        if roles.holder == Holder::Recursion {
            self.begin(entry);
        }
    }

    /// The oldest such entry that is waiting, or else the latest: an item may be read more than once.
    fn find(&self, is_it: &dyn Fn(&Entry) -> bool) -> Option<usize> {
        let waiting =
            self.entries[self.oldest..].iter().position(|it| it.taken.is_none() && is_it(it));
        waiting.map(|at| self.oldest + at).or_else(|| self.entries.iter().rposition(is_it))
    }

    fn take(&mut self, event: &Event, place: Option<Place>) {
        while self.entries.get(self.oldest).is_some_and(|entry| entry.taken.is_some()) {
            self.oldest += 1;
        }
        // An item's other numbers may have changed since it was added, as a C++ struct's padding does.
        let entry = self.find(&|entry| entry.numbers == event.numbers);
        let entry = entry.or_else(|| self.find(&|entry| Some(entry.cell) == place));
        if entry == self.current {
            return;
        }
        self.finish();
        self.current = None;
        if let Some(entry) = entry {
            self.begin(entry);
            self.note(CodeStepKind::Take, event.line);
        }
    }
}

/// The lines whose `break` only ends a slide, as is plain when the search goes on with the same cell after it.
fn slide_ends(events: &[Event], roles: &Roles) -> Vec<u32> {
    let mut lines = Vec::new();
    let mut last_break = None;
    for event in events {
        let goes_on =
            roles.is_add(event) || matches!(event.kind, EventKind::Mark | EventKind::Skip);
        lines.extend(last_break.filter(|line| goes_on && !lines.contains(line)));
        if goes_on || roles.is_take(event) || roles.is_leave(event) {
            last_break = (event.name == "break").then_some(event.line);
        }
    }
    lines
}
