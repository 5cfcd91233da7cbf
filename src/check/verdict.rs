//! Checks a solution, and says where it goes wrong.

use super::examination::Examination;
use super::{Answer, Mistake};

/// What [`check`] makes of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer was right.
    Passed,
    /// Every answer was right, but time or memory ran out on a harsh board.
    Slow(Failure),
    /// An answer was wrong, or there was none on an ordinary board.
    Failed(Failure),
}

/// The smallest board that was found to fail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The board.
    pub rows: Vec<String>,
    /// The right answer.
    pub expected: i32,
    /// The solution's answer.
    pub got: Answer,
    /// A short name such as `"marks-crossed"`, if a search with that mistake gives all the same
    /// answers and a search with no other known mistake does.
    pub mistake: Option<&'static str>,
    /// Whether one board got two different answers, as when a global is not reset. The solution
    /// may then be right on `rows` alone.
    pub is_inconsistent: bool,
}

/// Runs `solution` on a few hundred boards within the judge's limits.
///
/// It takes rows and returns the fewest moves or -1. Panics and endless loops are not caught: a
/// caller that does catch them returns an [`Answer`] instead.
///
/// ```
/// use ricochet_playground::{Verdict, check, solution};
///
/// assert_eq!(check(|rows| solution(rows).unwrap()), Verdict::Passed);
///
/// let Verdict::Failed(failure) = check(|rows| solution(rows).unwrap().max(0)) else { panic!() };
/// assert_eq!((failure.expected, failure.mistake), (-1, Some("no-answer")));
/// ```
pub fn check<A: Into<Answer>>(mut solution: impl FnMut(&[String]) -> A) -> Verdict {
    let mut examination = Examination::new(true);
    while let Some(question) = examination.question() {
        examination.answer(solution(&question.board.rows()).into());
    }
    let Some(shown) = examination.shown().map(|at| &examination.trials[at]) else {
        return Verdict::Passed;
    };
    let failure = Failure {
        rows: shown.question.board.rows(),
        expected: shown.question.expected,
        got: shown.got,
        mistake: examination.mistake().map(Mistake::name),
        is_inconsistent: examination.is_inconsistent,
    };
    if shown.is_only_slow() { Verdict::Slow(failure) } else { Verdict::Failed(failure) }
}
