//! The known ways to go wrong, each a small change to the textbook search in [`super::search`].

use super::{Answer, Mistake};
use crate::board::{Direction, Size};

/// Some of the four directions, or the edges that they lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sides(u8);

impl Sides {
    const ALL: Self = Self(0b1111);
    pub const VERTICAL: Self = Self(0b0011);
    pub const HORIZONTAL: Self = Self(0b1100);

    pub fn has(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    fn has_opposites(self) -> bool {
        [Self::VERTICAL, Self::HORIZONTAL].iter().any(|both| self.0 & both.0 == both.0)
    }
}

/// How the cell in row `r` and column `c` is turned into one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// The digits of `r`, then those of `c`.
    Joined,
    /// The digits of `c`, then those of `r`.
    JoinedBackwards,
    /// `r * c`.
    Product,
    /// `r * factor + c`. With 0, every row of visited is one array, as in `[[False] * m] * n`.
    Factor(i32),
    /// `r`: the same, where visited is indexed by the column first.
    Row,
    /// `r * height + c`.
    Height,
    /// `c * width + r`.
    WidthBackwards,
    /// `r * (width - 1) + c`.
    LastColumn,
}

/// A side of the board, whose length is taken for a bound or for the longest slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Height,
    Width,
    Shorter,
    Longer,
}

/// What stops a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Backstop {
    Edge,
    Obstacle,
    Either,
}

/// Which stop leaves the queue when several are equally near G.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ties {
    Oldest,
    FewestMoves,
    TopLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// The right search, which shows that a style alone is no fault.
    #[cfg(test)]
    Absent,

    CountsFromOne,
    CountsOneLess,
    CountsCells,
    /// One counter goes up for each cell taken from the queue, starting here.
    CountsTaken(i32),
    /// The count goes up inside the loop over directions, for every try or every new stop.
    CountsInLoop {
        every_try: bool,
    },
    /// The loop over one round's stops runs to the queue's length as it is now, not as it was.
    CountsLiveRounds,
    /// The start's count of 0 also means "not visited", so a slide that is blocked there raises it.
    RecountsStart,

    Walks,
    TurnsMidSlide,
    CountsPassing,
    StartIsSolid,
    IgnoresObstacles,
    /// Each slide starts where the one before it ended.
    KeepsPosition,

    Omits(Sides),
    /// `0 < row`: these edges' cells count as outside, even for a slide along them.
    Excludes(Sides),
    /// Slides towards these edges stop one cell early.
    StopsShortOf(Sides),
    /// `row <= height`, or the cell is read before the bounds are tested: it crashes at these edges.
    Overruns(Sides),
    /// `column <= width`, where the cell past a row's end reads as free, as in JavaScript and C++.
    SlidesOffRight,
    /// There is no lower bound, and index -1 is the last, as in Python.
    WrapsRound {
        in_visited_too: bool,
        in_goal_too: bool,
    },
    /// Slides that reach these edges are dropped.
    FallsOff(Sides),
    GoalNeedsObstacle,
    /// `break` for `continue`, at a slide that cannot start.
    BlockedEndsLoop(Backstop),
    /// `break` for `continue`, at a stop that is visited.
    VisitedEndsLoop {
        blocked_too: bool,
    },
    SkipsAdjacentObstacle,

    /// The sides that bound the rows and the columns, in slides and perhaps in the scan for R and G.
    Bounds {
        rows: Side,
        columns: Side,
        in_scan: bool,
    },
    /// The row and column of R, G or both are swapped when they are found.
    SwapsPlaces {
        start: bool,
        goal: bool,
    },
    /// The visited array is `[width][height]`.
    SwapsArray,

    EmptyQueueFirst,
    /// This stands for "no route".
    NoAnswer(Answer),
    /// With no route it gives the count that it had got to, plus this.
    GivesLastCount(i32),

    MarksCrossed {
        after_all_slides: bool,
    },
    VisitedAsWalls {
        crossed_too: bool,
        start_too: bool,
    },
    SharesKeys(Key),
    NoVisited {
        queues_blocked: bool,
    },
    MarksLate,

    /// The first route found is the answer.
    Stack,
    /// Recursion that visits each cell once, and keeps the shortest route that it happens on.
    RecursesOnce,
    EveryPath,
    /// The queue is ordered by distance from G, alone or added to the moves made.
    NearestFirst {
        adds_moves: bool,
        ties: Ties,
    },
    OnlyTowardsGoal,

    SlidesAtMost(Sides, i32),
    /// A slide's loop runs to this side's length, less a number.
    SlidesAtMostSide(Side, i32),
    /// As `SlidesAtMostSide(side, 1)`, but a slide that uses up the loop is not queued at all.
    DropsSlidesOf(Side),
    /// An array has this many rows and columns.
    ArrayHolds(i32, i32),
    /// A route of `moves` or more gives `instead`.
    Ceiling {
        moves: i32,
        instead: Answer,
    },
    /// The count is kept in a byte.
    CountsInByte {
        signed: bool,
    },
}

/// No one writes a smaller number for infinity. A lower ceiling has some other cause.
const LEAST_INFINITY: i32 = 30;
/// From here on a ceiling is not a careless number, but a counter, queue or stack that is full.
const LONG_ANSWER: i32 = 500;
/// The sizes that people give to arrays, or multiply rows by, that are under the judge's 100.
const ROUND_SIZES: [i32; 9] = [10, 16, 20, 25, 30, 31, 50, 64, 99];

impl Fault {
    /// Every fault worth trying. Some hold a number, which is read off the solution's wrong answer
    /// `got` to the board with the fewest `moves`.
    pub fn all(moves: i32, got: Answer) -> Vec<Self> {
        use Fault::*;
        let mut faults = vec![
            CountsFromOne,
            CountsOneLess,
            CountsCells,
            CountsTaken(0),
            CountsTaken(1),
            CountsLiveRounds,
            RecountsStart,
            Walks,
            TurnsMidSlide,
            CountsPassing,
            StartIsSolid,
            IgnoresObstacles,
            KeepsPosition,
            GoalNeedsObstacle,
            SlidesOffRight,
            BlockedEndsLoop(Backstop::Either),
            BlockedEndsLoop(Backstop::Edge),
            BlockedEndsLoop(Backstop::Obstacle),
            SkipsAdjacentObstacle,
            SwapsPlaces { start: true, goal: false },
            SwapsPlaces { start: false, goal: true },
            SwapsPlaces { start: true, goal: true },
            SwapsArray,
            EmptyQueueFirst,
            SharesKeys(Key::Joined),
            SharesKeys(Key::JoinedBackwards),
            SharesKeys(Key::WidthBackwards),
            SharesKeys(Key::Product),
            SharesKeys(Key::Factor(0)),
            SharesKeys(Key::Factor(1)),
            SharesKeys(Key::Row),
            SharesKeys(Key::Height),
            SharesKeys(Key::LastColumn),
            DropsSlidesOf(Side::Height),
            DropsSlidesOf(Side::Width),
            DropsSlidesOf(Side::Longer),
            MarksLate,
            Stack,
            RecursesOnce,
            EveryPath,
            OnlyTowardsGoal,
        ];
        for either in [false, true] {
            faults.extend_from_slice(&[
                CountsInLoop { every_try: either },
                WrapsRound { in_visited_too: either, in_goal_too: false },
                WrapsRound { in_visited_too: either, in_goal_too: true },
                VisitedEndsLoop { blocked_too: either },
                MarksCrossed { after_all_slides: either },
                VisitedAsWalls { crossed_too: either, start_too: true },
                VisitedAsWalls { crossed_too: either, start_too: false },
                NoVisited { queues_blocked: either },
                GivesLastCount(either.into()),
                Bounds { rows: Side::Height, columns: Side::Height, in_scan: either },
                Bounds { rows: Side::Width, columns: Side::Width, in_scan: either },
                Bounds { rows: Side::Width, columns: Side::Height, in_scan: either },
                NearestFirst { adds_moves: either, ties: Ties::Oldest },
                NearestFirst { adds_moves: either, ties: Ties::FewestMoves },
                NearestFirst { adds_moves: either, ties: Ties::TopLeft },
                SlidesAtMostSide(Side::Height, either.into()),
                SlidesAtMostSide(Side::Width, either.into()),
                SlidesAtMostSide(Side::Shorter, either.into()),
                CountsInByte { signed: either },
            ]);
        }
        for sides in (1..=Sides::ALL.0).map(Sides) {
            faults.extend_from_slice(&[Excludes(sides), StopsShortOf(sides), FallsOff(sides)]);
            // At two opposite edges, nearly every search would crash at once.
            if got == Answer::Crashed && !sides.has_opposites() {
                faults.push(Overruns(sides));
            }
            if sides.0.count_ones() <= 2 {
                faults.extend_from_slice(&[Omits(sides), SlidesAtMost(sides, 98)]);
            }
        }
        for cells in 2..99 {
            faults.push(SlidesAtMost(Sides::ALL, cells));
        }
        for size in ROUND_SIZES {
            faults.push(SharesKeys(Key::Factor(size)));
            if got == Answer::Crashed {
                let arrays = [ArrayHolds(size, size), ArrayHolds(size, 100), ArrayHolds(100, size)];
                faults.extend_from_slice(&arrays);
            }
        }
        faults.extend(Self::read_off(moves, got));
        faults
    }

    fn read_off(moves: i32, got: Answer) -> Option<Self> {
        match (moves, got) {
            (-1, Answer::Moves(_) | Answer::WrongType) => Some(Self::NoAnswer(got)),
            (LEAST_INFINITY.., Answer::Moves(-1))
            | (LONG_ANSWER.., Answer::Crashed | Answer::TooDeep) => {
                Some(Self::Ceiling { moves, instead: got })
            }
            (_, Answer::Moves(moves @ LEAST_INFINITY..)) => {
                Some(Self::Ceiling { moves, instead: got })
            }
            _ => None,
        }
    }

    pub fn mistake(self) -> Option<Mistake> {
        use Fault::*;
        Some(match self {
            #[cfg(test)]
            Absent => return None,
            CountsFromOne | CountsOneLess | CountsCells | CountsTaken(_) => Mistake::Miscounts,
            CountsInLoop { .. } | CountsLiveRounds | RecountsStart => Mistake::Miscounts,
            Walks => Mistake::Walks,
            TurnsMidSlide => Mistake::TurnsMidSlide,
            CountsPassing => Mistake::CountsPassing,
            StartIsSolid => Mistake::StartBlocks,
            IgnoresObstacles => Mistake::IgnoresObstacles,
            KeepsPosition => Mistake::KeepsPosition,
            Omits(_) | Excludes(_) | StopsShortOf(_) | WrapsRound { .. } => Mistake::Direction,
            Overruns(_) | SlidesOffRight => Mistake::Direction,
            FallsOff(_) | GoalNeedsObstacle => Mistake::EdgeBackstop,
            BlockedEndsLoop(_) | SkipsAdjacentObstacle => Mistake::BlockedFirst,
            VisitedEndsLoop { .. } => Mistake::VisitedEndsLoop,
            Bounds { .. } | SwapsPlaces { .. } | SwapsArray => Mistake::SwapsAxes,
            EmptyQueueFirst => Mistake::EmptyQueueFirst,
            NoAnswer(_) | GivesLastCount(_) => Mistake::NoAnswer,
            MarksCrossed { .. } => Mistake::MarksCrossed,
            VisitedAsWalls { .. } => Mistake::VisitedAsWalls,
            SharesKeys(Key::Factor(11..)) | ArrayHolds(..) => Mistake::Lopsided,
            SharesKeys(_) => Mistake::KeyCollision,
            NoVisited { .. } => Mistake::NoVisited,
            MarksLate => Mistake::MarksLate,
            Stack | RecursesOnce => Mistake::Stack,
            EveryPath => Mistake::EveryPath,
            NearestFirst { .. } | OnlyTowardsGoal => Mistake::NearestFirst,
            SlidesAtMost(..) | SlidesAtMostSide(..) | DropsSlidesOf(_) => Mistake::ShortSlide,
            Ceiling { moves: LONG_ANSWER.., .. } | CountsInByte { .. } => Mistake::LongAnswer,
            Ceiling { .. } => Mistake::SmallInfinity,
        })
    }

    /// Whether it can be right on every small board, and still fail on a larger one.
    pub fn may_need_large_board(self) -> bool {
        use Fault::*;
        let is_cheap_to_try = !self.depends_on_style();
        is_cheap_to_try
            || matches!(
                self,
                SharesKeys(Key::Joined | Key::JoinedBackwards | Key::Factor(10..)) | ArrayHolds(..)
            )
    }

    /// Whether it is plain, without searching in each style, that no board of this size shows it.
    pub fn spares(self, size: Size) -> bool {
        let (height, width) = (size.height as i32, size.width as i32);
        match self {
            Self::SharesKeys(Key::Factor(factor)) => width <= factor,
            Self::SharesKeys(Key::Height) => width <= height,
            Self::SharesKeys(Key::WidthBackwards) => height <= width,
            Self::SharesKeys(Key::Joined | Key::JoinedBackwards) => height.min(width) <= 10,
            Self::ArrayHolds(rows, columns) => height <= rows && width <= columns,
            _ => false,
        }
    }

    /// Whether it never gives a wrong answer, but may give none.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::NoVisited { .. } | Self::MarksLate | Self::EveryPath)
    }

    /// Whether it may read outside an array, so that it matters whether it searches on past G.
    pub fn may_read_outside(self) -> bool {
        use Fault::*;
        matches!(
            self,
            Overruns(_) | WrapsRound { .. } | Bounds { .. } | SwapsPlaces { .. } | SwapsArray
        )
    }

    /// Whether its answers depend on choices that are free in a right search: see
    /// [`super::search::Style`].
    pub fn depends_on_style(self) -> bool {
        use Fault::*;
        matches!(
            self,
            CountsCells
                | CountsTaken(_)
                | CountsInLoop { .. }
                | CountsLiveRounds
                | RecountsStart
                | GivesLastCount(_)
                | KeepsPosition
                | Overruns(_)
                | WrapsRound { .. }
                | BlockedEndsLoop(_)
                | VisitedEndsLoop { .. }
                | EmptyQueueFirst
                | MarksCrossed { .. }
                | VisitedAsWalls { .. }
                | SharesKeys(_)
                | Stack
                | RecursesOnce
                | NearestFirst { .. }
                | ArrayHolds(..)
        )
    }
}
