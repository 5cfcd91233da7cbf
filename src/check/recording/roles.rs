//! Which of a learner's variables is the queue, and which hold its marks, as its run on the probe shows.

use super::events::{Event, EventKind};
use super::layout::{Fit, GOAL, Layout, PROBE_WIDTH, Place, START, probe_lanes};
use super::slides::neighbours;

/// Where a search keeps the cells that it has yet to finish with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    /// A list of any kind, from which it takes them.
    Queue,
    /// A list that it reads in some way that the hooks do not see.
    UnseenTakes,
    /// A function that calls itself.
    Recursion,
}

pub(super) struct Roles<'a> {
    pub holder: Holder,
    /// The queue or the function, and then the list of the next level if there is one.
    names: Vec<&'a str>,
    layout: Layout,
    marks: Vec<(&'a str, Layout)>,
    /// Whether it begins with R's slides, and never adds R itself.
    pub skips_start: bool,
    /// Whether it follows each slide a cell at a time, and so rightly adds cells that are no stops.
    pub is_stepwise: bool,
}

impl<'a> Roles<'a> {
    /// None if no search from R can be made out.
    pub fn learn(probe: &[Event<'a>]) -> Option<Self> {
        let (name, holder, Fit { layout, .. }) = find_search(probe)?;
        let mut roles = Self {
            holder,
            names: [Some(name), find_next_level(probe, name)].into_iter().flatten().collect(),
            layout,
            marks: Vec::new(),
            skips_start: false,
            is_stepwise: false,
        };
        let marks: Vec<_> = roles.without_setup(probe).filter(|it| roles.is_mark(it)).collect();
        for name in names_in(marks.iter().copied()) {
            let keys = keys_of(marks.iter().copied(), name);
            roles.marks.extend(Layout::learn(&keys).map(|fit| (name, fit.layout)));
        }

        let added = roles.places(probe.iter().filter(|event| roles.is_add(event)));
        let is_in_line = |place: &Place| (place[0] == START[0]) != (place[1] == START[1]);
        roles.skips_start = matches!(&roles.places(roles.roots(probe))[..], [a, b, ..] if is_in_line(a) && is_in_line(b));
        // Code that wrongly walks goes beside R too, but then it turns where no slide could.
        let first_move = added.iter().find(|&&place| place != START);
        roles.is_stepwise = first_move.is_some_and(|place| neighbours(START).contains(place))
            && added.iter().all(|&place| probe_lanes(place) > 0);
        // A search backwards from G obeys other rules.
        (added.first() != Some(&GOAL)).then_some(roles)
    }

    fn places<'e>(&self, on_probe: impl Iterator<Item = &'e Event<'e>>) -> Vec<Place> {
        on_probe.filter_map(|event| self.place(event, PROBE_WIDTH)).collect()
    }

    /// The adds that come before any take, and outside any call.
    fn roots<'e>(&self, events: &'e [Event<'e>]) -> impl Iterator<Item = &'e Event<'e>> {
        let mut depth = 0;
        events.iter().take_while(|event| !self.is_take(event)).filter(move |event| {
            let is_root = self.is_add(event) && depth == 0;
            depth += i32::from(self.is_add(event) && self.holder == Holder::Recursion);
            depth -= i32::from(self.is_leave(event));
            is_root
        })
    }

    pub fn is_add(&self, event: &Event) -> bool {
        let kind = if self.holder == Holder::Recursion { EventKind::Call } else { EventKind::Add };
        event.kind == kind && self.names.contains(&event.name)
    }

    pub fn is_take(&self, event: &Event) -> bool {
        event.kind == EventKind::Take && self.holder == Holder::Queue && event.name == self.names[0]
    }

    pub fn is_leave(&self, event: &Event) -> bool {
        event.kind == EventKind::Leave && event.name == self.names[0]
    }

    pub fn is_mark(&self, event: &Event) -> bool {
        event.kind == EventKind::Mark && !self.names.contains(&event.name)
    }

    /// The cell that an add, a take or a mark is about.
    pub fn place(&self, event: &Event, width: i32) -> Option<Place> {
        let layout = match self.is_mark(event) {
            true => self.marks.iter().find(|(name, _)| *name == event.name)?.1,
            false => self.layout,
        };
        layout.place(event.key(), width)
    }

    /// Before the search proper, code fills its grids, and then marks its start. So of the marks
    /// made by then, this keeps only a variable's single one.
    pub fn without_setup<'e>(
        &self,
        events: &'e [Event<'a>],
    ) -> impl Iterator<Item = &'e Event<'a>> {
        let begins = |event: &Event| match self.holder {
            Holder::Queue => self.is_take(event),
            _ => self.is_add(event),
        };
        let (setup, search) =
            events.split_at(events.iter().position(begins).unwrap_or(events.len()));
        let is_filling = |event: &Event| {
            let mut alike =
                setup.iter().filter(|it| (it.kind, it.line) == (event.kind, event.line));
            self.is_mark(event) && alike.nth(1).is_some()
        };
        let kept = setup.iter().filter(|it| self.is_add(it) || self.is_mark(it) && !is_filling(it));
        kept.collect::<Vec<_>>().into_iter().chain(search)
    }
}

fn names_in<'e, 'a: 'e>(events: impl Iterator<Item = &'e Event<'a>>) -> Vec<&'a str> {
    let mut names = Vec::new();
    for event in events {
        if !names.contains(&event.name) {
            names.push(event.name);
        }
    }
    names
}

fn keys_of<'e, 'a: 'e>(events: impl Iterator<Item = &'e Event<'a>>, name: &str) -> Vec<&'e [i32]> {
    events.filter(|event| event.name == name).map(Event::key).collect()
}

/// Of the lists and functions that are given cells, the one most like a search, and then the earliest.
fn find_search<'a>(probe: &[Event<'a>]) -> Option<(&'a str, Holder, Fit)> {
    use EventKind::{Add, Call, Mark, Take};
    let items = || probe.iter().filter(|event| matches!(event.kind, Add | Take | Call));
    let is_mark_too = |add: &Event| {
        probe.iter().any(|it| (it.kind, it.line, it.name) == (Mark, add.line, add.name))
    };
    let candidates = names_in(items()).into_iter().filter_map(|name| {
        let first = |kind| items().find(|event| event.name == name && event.kind == kind);
        let was_added =
            |take: &Event| items().any(|it| it.kind == Add && it.numbers == take.numbers);
        let holder = match (first(Call), first(Take)) {
            (Some(_), _) => Holder::Recursion,
            (_, Some(take)) if was_added(take) => Holder::Queue,
            // What is only added to and searched is a set of marks.
            _ if first(Add).is_some_and(is_mark_too) => return None,
            _ => Holder::UnseenTakes,
        };
        let given = items().filter(|event| event.kind != Take || holder == Holder::Queue);
        Some((name, holder, Layout::learn(&keys_of(given, name))?))
    });
    candidates.rev().max_by_key(|(_, holder, fit)| {
        let (spreads, is_taken_from) = (fit.stops >= 2, *holder != Holder::UnseenTakes);
        (fit.begins_on_start && is_taken_from, spreads, fit.begins_on_start, is_taken_from)
    })
}

/// A search that goes level by level takes from one list what it added to another.
fn find_next_level<'a>(probe: &[Event<'a>], queue: &str) -> Option<&'a str> {
    let adds_of = |take: &Event| -> Vec<&'a str> {
        let adds =
            probe.iter().filter(|it| it.kind == EventKind::Add && it.numbers == take.numbers);
        adds.map(|add| add.name).collect()
    };
    let mut takes = probe.iter().filter(|it| it.kind == EventKind::Take && it.name == queue);
    let first = takes.next()?;
    let had_start = adds_of(first);
    let lists = adds_of(takes.find(|take| take.numbers != first.numbers)?);
    // A set of visited cells gets R as well, and the list of a slide's cells gets more.
    let size =
        |name: &str| probe.iter().filter(|it| it.kind == EventKind::Add && it.name == name).count();
    let next_level = lists.iter().min_by_key(|name| (had_start.contains(name), size(name)));
    next_level.copied().filter(|_| !lists.contains(&queue))
}
