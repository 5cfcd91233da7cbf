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
    /// The queue or the function.
    name: &'a str,
    /// The list that new cells go to. A search that goes level by level has a second one for that.
    next_level: &'a str,
    layout: Layout,
    marks: Vec<(&'a str, Layout)>,
    /// Whether it begins with R's slides, and never adds R itself.
    pub skips_start: bool,
    /// Whether it follows each slide a cell at a time, and so rightly adds cells that are no stops.
    pub is_stepwise: bool,
}

impl<'a> Roles<'a> {
    /// None if no search from R can be made out.
    pub fn learn(mut probe: Vec<Event<'a>>) -> Option<Self> {
        let variables = Variable::all(&probe);
        let (search, holder, layout) = find_search(&variables)?;
        let mut roles = Self {
            holder,
            name: search.name,
            next_level: find_next_level(&variables, search).unwrap_or(search.name),
            layout,
            marks: Vec::new(),
            skips_start: false,
            is_stepwise: false,
        };
        roles.drop_setup(&mut probe);
        for variable in Variable::all(&probe) {
            roles
                .marks
                .extend(Layout::learn(&variable.marks).map(|fit| (variable.name, fit.layout)));
        }

        // A root is added before anything is taken, and outside any call.
        let (mut added, mut roots, mut depth) = (Vec::new(), Vec::new(), 0);
        for event in &probe {
            if let Some(place) = roles.place(event, PROBE_WIDTH).filter(|_| roles.is_add(event)) {
                added.push(place);
                if depth == 0 {
                    roots.push(place);
                }
            }
            if roles.is_take(event) || roles.is_add(event) && holder == Holder::Recursion {
                depth += 1;
            } else if roles.is_leave(event) {
                depth -= 1;
            }
        }
        let is_in_line = |place: &Place| (place[0] == START[0]) != (place[1] == START[1]);
        roles.skips_start = roots.len() > 1 && roots[..2].iter().all(is_in_line);
        // A stepwise search first adds a neighbour of R. So does code that walks instead of sliding,
        // but that also adds cells which no slide on the probe crosses.
        let first_move = added.iter().find(|&&place| place != START);
        roles.is_stepwise = first_move.is_some_and(|place| neighbours(START).contains(place))
            && added.iter().all(|&place| probe_lanes(place) > 0);
        // A search backwards from G obeys other rules.
        (added.first() != Some(&GOAL)).then_some(roles)
    }

    fn is_about_search(&self, event: &Event) -> bool {
        event.name == self.name || event.name == self.next_level
    }

    pub fn is_add(&self, event: &Event) -> bool {
        let kind = if self.holder == Holder::Recursion { EventKind::Call } else { EventKind::Add };
        event.kind == kind && self.is_about_search(event)
    }

    pub fn is_take(&self, event: &Event) -> bool {
        event.kind == EventKind::Take && self.holder == Holder::Queue && event.name == self.name
    }

    pub fn is_leave(&self, event: &Event) -> bool {
        event.kind == EventKind::Leave && event.name == self.name
    }

    pub fn is_mark(&self, event: &Event) -> bool {
        event.kind == EventKind::Mark && !self.is_about_search(event)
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
    /// made by then, this keeps only those of a line that made no other.
    pub fn drop_setup(&self, events: &mut Vec<Event>) {
        let begins = |event: &Event| match self.holder {
            Holder::Queue => self.is_take(event),
            _ => self.is_add(event),
        };
        let (mut marking, mut filling) = (Vec::new(), Vec::new());
        for event in events.iter().take_while(|event| !begins(event)).filter(|it| self.is_mark(it))
        {
            let lines = if marking.contains(&event.line) { &mut filling } else { &mut marking };
            if !lines.contains(&event.line) {
                lines.push(event.line);
            }
        }
        events.retain(|event| !(self.is_mark(event) && filling.contains(&event.line)));
    }
}

/// All that was done to one name.
#[derive(Default)]
struct Variable<'e, 'a> {
    name: &'a str,
    /// Or the calls, if it is a function.
    adds: Vec<&'e Event<'a>>,
    takes: Vec<&'e Event<'a>>,
    marks: Vec<&'e Event<'a>>,
}

impl<'e, 'a> Variable<'e, 'a> {
    /// In the order of their first use.
    fn all(events: &'e [Event<'a>]) -> Vec<Self> {
        let mut variables: Vec<Self> = Vec::new();
        for event in events {
            let known = variables.iter().position(|variable| variable.name == event.name);
            let place = known.unwrap_or_else(|| {
                variables.push(Self { name: event.name, ..Self::default() });
                variables.len() - 1
            });
            let variable = &mut variables[place];
            match event.kind {
                EventKind::Add | EventKind::Call => variable.adds.push(event),
                EventKind::Take => variable.takes.push(event),
                EventKind::Mark => variable.marks.push(event),
                _ => {}
            }
        }
        variables
    }

    fn was_given(&self, item: &Event) -> bool {
        self.adds.iter().any(|add| add.numbers == item.numbers)
    }

    /// None if it can be no search.
    fn holder(&self, variables: &[Self]) -> Option<Holder> {
        if self.takes.first().is_some_and(|take| variables.iter().any(|it| it.was_given(take))) {
            return Some(Holder::Queue);
        }
        let add = self.adds.first()?;
        match add.kind {
            EventKind::Call => Some(Holder::Recursion),
            // The hooks report one addition to a set of visited cells as both an add and a mark.
            _ if self.marks.iter().any(|mark| mark.line == add.line) => None,
            _ => Some(Holder::UnseenTakes),
        }
    }
}

/// Of the lists and functions that are given cells, the one most like a search, and then the earliest.
fn find_search<'v, 'e, 'a>(
    variables: &'v [Variable<'e, 'a>],
) -> Option<(&'v Variable<'e, 'a>, Holder, Layout)> {
    let (mut best, mut best_rank) = (None, None);
    for variable in variables {
        let Some(holder) = variable.holder(variables) else { continue };
        let is_level = holder == Holder::Queue && variable.takes.len() > variable.adds.len();
        let items = if is_level { &variable.takes } else { &variable.adds };
        let Some(Fit { layout, stops, begins_on_start, .. }) = Layout::learn(items) else {
            continue;
        };
        let is_taken_from = holder != Holder::UnseenTakes;
        let rank =
            Some([begins_on_start && is_taken_from, stops >= 2, begins_on_start, is_taken_from]);
        if rank > best_rank {
            (best, best_rank) = (Some((variable, holder, layout)), rank);
        }
    }
    best
}

/// The list that was given what `queue` later holds, if that is another list.
fn find_next_level<'a>(variables: &[Variable<'_, 'a>], queue: &Variable) -> Option<&'a str> {
    let start = queue.takes.first()?;
    let later = queue.takes.iter().find(|take| take.numbers != start.numbers)?;
    let lists = variables.iter().filter(|it| it.was_given(later) && !queue.was_given(later));
    // Other lists may hold the same cell. A set of visited cells is told apart by also holding
    // the start, and a list of the cells that a slide crosses by being longer.
    Some(lists.min_by_key(|list| (list.was_given(start), list.adds.len()))?.name)
}
