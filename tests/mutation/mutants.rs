//! Faulty solutions, each a small change to one textbook search.

use std::collections::{HashSet, VecDeque};

use ricochet_playground::Answer;

type Place = (i32, i32);
pub type Order = [Place; 4];

/// Steps after which a solution counts as hanging. The right one needs under 100,000.
const FUEL: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    CountsFromOne,
    CountsCells,
    CountsPops,
    Walks,
    TurnsMidSlide,
    CountsPassing,
    GoalIsSolid,
    StartIsSolid,
    MarksCrossed,
    MarksCrossedAfterAllSlides,
    VisitedAsWalls,
    Stack,
    NearestFirst,
    RecursesOnce,
    EveryPath,
    SquareByHeight,
    SquareByWidth,
    SwapsBounds,
    SwapsGoal,
    EmptyQueueFirst,
    FallsOff(Place),
    GoalNeedsObstacle,
    StopsShortOf(Place),
    NegativeIndex,
    Omits(Place),
    BlockedEndsLoop,
    VisitedEndsLoop,
    SkipsAdjacentObstacle,
    NoVisited,
    MarksOnPop,
    NoAnswer(i32),
    Infinity(i32),
    WrapsAt(i32),
    SignedByte,
    QueueHolds(usize),
    SlidesAtMost(Place, i32),
    SlidesAtMostShorterSide,
    KeyConcatenates,
    KeyMultiplies(i32),
    KeyByHeight,
    ArrayHolds(Place),
}

pub struct Solver<'a> {
    rows: &'a [String],
    fault: Fault,
    order: Order,
    fuel: usize,
}

pub fn run(rows: &[String], fault: Fault, order: Order) -> Answer {
    let mut solver = Solver { rows, fault, order, fuel: FUEL };
    match answer(&mut solver) {
        Some(moves) => Answer::Moves(moves),
        None if solver.fuel == 0 => Answer::TimedOut,
        None if matches!(fault, Fault::RecursesOnce | Fault::EveryPath) => Answer::TooDeep,
        None => Answer::Crashed,
    }
}

/// None for a crash or a hang.
fn answer(solver: &mut Solver) -> Option<i32> {
    let fault = solver.fault;
    let moves = match fault {
        Fault::RecursesOnce | Fault::EveryPath => {
            let start = solver.find(b'R');
            solver.recurse(start, &mut HashSet::from([solver.key(start)]), 0)?
        }
        _ => solver.search()?,
    };
    Some(match (moves, fault) {
        (None, Fault::NoAnswer(wrong)) => wrong,
        (Some(moves), Fault::Infinity(infinity)) if moves >= infinity => -1,
        (Some(moves), Fault::WrapsAt(limit)) => moves % limit,
        (Some(moves), Fault::SignedByte) => (moves as i8).into(),
        (Some(moves), Fault::CountsFromOne) => moves + 1,
        _ => moves.unwrap_or(-1),
    })
}

impl Solver<'_> {
    fn size(&self) -> Place {
        (self.rows.len() as i32, self.rows[0].len() as i32)
    }

    fn find(&self, symbol: u8) -> Place {
        let index = self.rows.concat().bytes().position(|byte| byte == symbol).unwrap() as i32;
        (index / self.size().1, index % self.size().1)
    }

    fn symbol(&self, (row, column): Place) -> Option<u8> {
        let (height, width) = self.size();
        let wrap = |index: i32, side| if index < 0 { index + side } else { index };
        let row = self.rows.get(usize::try_from(wrap(row, height)).ok()?)?;
        row.as_bytes().get(usize::try_from(wrap(column, width)).ok()?).copied()
    }

    fn is_inside(&self, (row, column): Place) -> bool {
        let (height, width) = self.size();
        let (height, width) = match self.fault {
            Fault::SquareByHeight => (height, height),
            Fault::SquareByWidth => (width, width),
            Fault::SwapsBounds => (width, height),
            _ => (height, width),
        };
        row < height
            && column < width
            && (self.fault == Fault::NegativeIndex || row.min(column) >= 0)
    }

    fn key(&self, (row, column): Place) -> i32 {
        match self.fault {
            Fault::KeyConcatenates => {
                row * if column < 10 { 10 } else { 100 } + column + i32::from(row == 0) * 100_000
            }
            Fault::KeyMultiplies(factor) => row * factor + column,
            Fault::KeyByHeight => row * self.size().0 + column,
            _ => row * 1000 + column,
        }
    }

    /// The cells that a slide enters.
    fn slide(&mut self, from: Place, way: Place, visited: &HashSet<i32>) -> Option<Vec<Place>> {
        let most = match self.fault {
            Fault::Walks => 1,
            Fault::Omits(omitted) if omitted == way => 0,
            Fault::SlidesAtMost(limited, most) if limited == way => most,
            Fault::SlidesAtMostShorterSide => self.size().0.min(self.size().1),
            _ => i32::MAX,
        };
        let mut path = Vec::new();
        for steps in 1..=most {
            self.fuel = self.fuel.checked_sub(1)?;
            let next = (from.0 + way.0 * steps, from.1 + way.1 * steps);
            if !self.is_inside(next) {
                match self.fault {
                    Fault::FallsOff(edge) if edge == way => path.clear(),
                    Fault::StopsShortOf(edge) if edge == way => drop(path.pop()),
                    _ => {}
                }
                break;
            }
            if matches!(self.fault, Fault::ArrayHolds((rows, columns)) if next.0 >= rows || next.1 >= columns)
            {
                return None;
            }
            let symbol = self.symbol(next)?;
            let is_solid = match self.fault {
                Fault::GoalIsSolid => symbol == b'G',
                Fault::StartIsSolid => symbol == b'R',
                Fault::VisitedAsWalls => visited.contains(&self.key(next)),
                _ => false,
            };
            if is_solid
                || (symbol == b'D' && (self.fault, steps) != (Fault::SkipsAdjacentObstacle, 1))
            {
                break;
            }
            path.push(next);
            if symbol == b'G' && self.fault == Fault::CountsPassing {
                break;
            }
        }
        Some(path)
    }

    fn search(&mut self) -> Option<Option<i32>> {
        let (fault, start, mut goal) = (self.fault, self.find(b'R'), self.find(b'G'));
        let beside = |(row, column): Place| self.order.map(|way| (row + way.0, column + way.1));
        let is_obstacle = |place| self.is_inside(place) && self.symbol(place) == Some(b'D');
        match fault {
            Fault::SwapsGoal => goal = (goal.1, goal.0),
            Fault::GoalNeedsObstacle if !beside(goal).into_iter().any(is_obstacle) => {
                return Some(None);
            }
            _ => {}
        }

        let mut visited = HashSet::from([self.key(start)]);
        let mut queue = VecDeque::from([(start, 0)]);
        for pops in 0.. {
            let next = match fault {
                Fault::Stack => queue.len().saturating_sub(1),
                Fault::NearestFirst => {
                    let distance =
                        |&i: &usize| queue[i].0.0.abs_diff(goal.0) + queue[i].0.1.abs_diff(goal.1);
                    (0..queue.len()).min_by_key(distance).unwrap_or(0)
                }
                _ => 0,
            };
            let Some((from, moves)) = queue.remove(next) else { break };
            match fault {
                Fault::EmptyQueueFirst if pops > 0 && queue.is_empty() && from == goal => break,
                Fault::QueueHolds(most) if pops > most => return None,
                Fault::CountsPops if from == goal => return Some(Some(pops as i32)),
                _ if from == goal => return Some(Some(moves)),
                _ => visited.insert(self.key(from)),
            };

            let mut crossed = Vec::new();
            for way in self.order {
                let path = self.slide(from, way, &visited)?;
                if fault == Fault::BlockedEndsLoop && path.is_empty() {
                    break;
                }
                let end = self.key(path.last().copied().unwrap_or(from));
                if fault == Fault::VisitedEndsLoop && visited.contains(&end) {
                    break;
                }
                let first_stop =
                    if fault == Fault::TurnsMidSlide { 0 } else { path.len().saturating_sub(1) };
                for &stop in &path[first_stop..] {
                    let is_new = match fault {
                        Fault::NoVisited => true,
                        Fault::MarksOnPop => !visited.contains(&self.key(stop)),
                        _ => visited.insert(self.key(stop)),
                    };
                    let cost = if fault == Fault::CountsCells { path.len() as i32 } else { 1 };
                    queue.extend(is_new.then_some((stop, moves + cost)));
                }
                crossed.extend(path.iter().map(|&place| self.key(place)));
                if fault == Fault::MarksCrossed {
                    visited.extend(&crossed);
                }
            }
            if fault == Fault::MarksCrossedAfterAllSlides {
                visited.extend(&crossed);
            }
        }
        Some(None)
    }

    fn recurse(
        &mut self,
        from: Place,
        visited: &mut HashSet<i32>,
        moves: i32,
    ) -> Option<Option<i32>> {
        const PYTHON_RECURSION_LIMIT: i32 = 1000;
        if self.symbol(from)? == b'G' || moves == PYTHON_RECURSION_LIMIT {
            return (moves < PYTHON_RECURSION_LIMIT).then_some(Some(moves));
        }
        let mut best = None;
        for way in self.order {
            let Some(&stop) = self.slide(from, way, visited)?.last() else { continue };
            if visited.insert(self.key(stop)) {
                best = best.into_iter().chain(self.recurse(stop, visited, moves + 1)?).min();
                if self.fault == Fault::EveryPath || self.symbol(stop)? == b'G' {
                    visited.remove(&self.key(stop));
                }
            }
        }
        Some(best)
    }
}

const WAYS: Order = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The 24 orders in which a solution may try the directions. Many faults show in only some.
pub fn orders() -> Vec<Order> {
    let digits = (0..256_usize).map(|n| [n % 4, n / 4 % 4, n / 16 % 4, n / 64]);
    digits
        .filter(|order| (0..4).all(|i| order.contains(&i)))
        .map(|order| order.map(|i| WAYS[i]))
        .collect()
}

/// Each mistake's name in the set, and the ways of making it.
pub fn mistakes() -> Vec<(&'static str, Vec<Fault>)> {
    use Fault::*;
    let each_way = |fault: fn(Place) -> Fault| WAYS.map(fault).to_vec();
    vec![
        ("miscounts", vec![CountsFromOne, CountsCells, CountsPops]),
        ("walks", vec![Walks]),
        ("goal-blocks", vec![GoalIsSolid]),
        ("direction", [each_way(Omits), each_way(StopsShortOf), vec![NegativeIndex]].concat()),
        ("edge-backstop", [each_way(FallsOff), vec![GoalNeedsObstacle]].concat()),
        ("blocked-first", vec![BlockedEndsLoop, SkipsAdjacentObstacle]),
        ("swaps-axes", vec![SquareByHeight, SquareByWidth, SwapsBounds, SwapsGoal]),
        ("empty-queue-first", vec![EmptyQueueFirst]),
        ("no-answer", vec![NoAnswer(0), NoAnswer(i32::MAX)]),
        ("no-visited", vec![NoVisited]),
        ("turns-mid-slide", vec![TurnsMidSlide]),
        ("stack", vec![Stack, RecursesOnce]),
        ("start-blocks", vec![StartIsSolid]),
        ("visited-as-walls", vec![VisitedAsWalls]),
        ("counts-passing", vec![CountsPassing]),
        ("marks-crossed", vec![MarksCrossed, MarksCrossedAfterAllSlides]),
        ("nearest-first", vec![NearestFirst]),
        ("key-collision", vec![KeyConcatenates, KeyByHeight, KeyMultiplies(1), KeyMultiplies(10)]),
        (
            "short-slide",
            [each_way(|way| SlidesAtMost(way, 98)), vec![SlidesAtMostShorterSide]].concat(),
        ),
        ("small-infinity", vec![Infinity(100), Infinity(101)]),
        ("every-path", vec![EveryPath]),
        (
            "lopsided",
            vec![
                KeyMultiplies(31),
                KeyMultiplies(64),
                KeyMultiplies(99),
                ArrayHolds((64, 100)),
                ArrayHolds((100, 64)),
            ],
        ),
        (
            "long-answer",
            vec![SignedByte, WrapsAt(256), Infinity(999), Infinity(5000), QueueHolds(5000)],
        ),
        ("marks-late", vec![MarksOnPop]),
    ]
}
