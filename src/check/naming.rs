//! Names a mistake by finding a faulty search that gives every one of a solution's answers.

use super::answer::Trial;
use super::faults::Fault;
use super::search::{Search, Stopped, Style};
use super::{Answer, Mistake};

/// With fewer answers than this, too many causes look alike.
const LEAST_EVIDENCE: usize = 100;
/// This many answers must differ from the rest. Code that nearly always gives -1 has many possible causes.
const LEAST_VARIETY: usize = 4;
/// A slow language may run out of time once a search takes this many more stops than a board has.
const MUCH_WORK: usize = 1000;

/// The mistake of a search that behaves as the solution did, unless searches with different mistakes do.
pub(super) fn name(trials: &[Trial]) -> Option<Mistake> {
    let shortest_wrong =
        trials.iter().filter(|trial| trial.is_wrong()).min_by_key(|trial| trial.question.expected);
    let (moves, got) =
        shortest_wrong.map_or((0, Answer::TimedOut), |trial| (trial.question.expected, trial.got));
    let variety = trials.iter().filter(|trial| trial.got != got).count();
    if trials.len() < LEAST_EVIDENCE || variety < LEAST_VARIETY {
        return None;
    }
    let fails_small = trials.iter().any(|trial| trial.is_wrong() && trial.question.is_small());
    let mut evidence: Vec<_> = trials.iter().collect();

    let (mut exact, mut loose): (Vec<Search>, _) = (Vec::new(), Vec::new());
    for fault in Fault::all(moves, got) {
        let is_found = exact.iter().any(|search| search.mistake() == fault.mistake());
        let is_spared = |trial: &Trial| {
            trial.is_wrong()
                && trial.got != Answer::TooDeep
                && fault.spares(trial.question.board.size())
        };
        if is_found || trials.iter().any(is_spared) || fault.is_slow() != shortest_wrong.is_none() {
            continue;
        }
        if !fails_small && !fault.may_need_large_board() {
            continue;
        }
        for search in Style::all_for(fault).into_iter().map(|style| Search { fault, style }) {
            match fit(search, &mut evidence) {
                Some(Fit::Exact) => exact.push(search),
                Some(Fit::Loose) => loose.push(search),
                None => continue,
            }
            break;
        }
    }
    let found = if exact.is_empty() { loose } else { exact };
    let first = found.first()?.mistake();
    first.filter(|_| found.iter().all(|search| search.mistake() == first))
}

enum Fit {
    Exact,
    /// Exact, except where the search reads outside an array and so has no one answer.
    Loose,
}

/// A trial that rules the search out moves to the front, since it will likely rule out the next.
fn fit(search: Search, trials: &mut [&Trial]) -> Option<Fit> {
    let (is_slow, mistake) = (search.fault.is_slow(), search.mistake());
    let (mut is_shown, mut off_board, mut failed_off_board) = (false, 0, 0);
    for place in 0..trials.len() {
        let trial = trials[place];
        let Trial { question, got } = trial;
        // A wrong solution may be slow as well, or recursive. That says nothing about its answers.
        let ran_out = got.is_unfinished() || *got == Answer::TooDeep;
        let is_excused = ran_out && !is_slow && !question.is_small();
        if is_excused && !matches!(search.fault, Fault::Ceiling { .. }) {
            continue;
        }
        let is_hopeless = question.defeats == mistake
            || mistake == Some(Mistake::NoVisited) && question.expected < 0;
        let (stopped, taken) = search.run(&question.board);
        match stopped {
            Stopped::With(answer) if answer == *got => is_shown |= !trial.is_right(),
            _ if is_excused => {}
            Stopped::OffBoard => {
                off_board += 1;
                failed_off_board += usize::from(!trial.is_right());
            }
            Stopped::With(_) if ran_out && is_slow && taken > question.area() + MUCH_WORK => {}
            Stopped::GivenUp if ran_out => is_shown |= question.defeats == mistake,
            // A fast machine gets through much work, but not through a board built to defeat it.
            Stopped::GivenUp if !is_hopeless => {}
            _ => {
                trials[..=place].rotate_right(1);
                return None;
            }
        }
    }
    if off_board == 0 {
        return is_shown.then_some(Fit::Exact);
    }
    // Reading outside an array must be what mostly goes wrong, and must leave much to compare.
    (3 * failed_off_board >= off_board && 4 * off_board <= 3 * trials.len()).then_some(Fit::Loose)
}
