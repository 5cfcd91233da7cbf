use std::ops::Range;

use super::answer::Question;
use super::examination::Examination;
use super::faults::{Fault, Key, Sides};
use super::report::{self, ReportProblem};
use super::search::{Search, Stopped, Style};
use super::*;
use crate::board::{Board, Direction};
use crate::testing::{Reference, cell};

fn examine(shrinks: bool, mut solution: impl FnMut(&Question) -> Answer) -> Examination {
    let mut examination = Examination::new(shrinks);
    while let Some(question) = examination.question() {
        examination.answer(solution(question));
    }
    examination
}

fn answer_of(search: Search, board: &Board) -> Answer {
    match search.run(board).0 {
        Stopped::With(answer) => answer,
        Stopped::OffBoard => Answer::Crashed,
        Stopped::GivenUp => Answer::TimedOut,
    }
}

fn examine_fault(fault: Fault) -> Examination {
    examine(true, |question| answer_of(Search { fault, style: Style::TEXTBOOK }, &question.board))
}

#[test]
fn the_questions_have_the_answers_of_a_plain_search() {
    for Question { board, expected, .. } in questions::questions() {
        assert!((3..=100).contains(&board.height()) && (3..=100).contains(&board.width()));
        // The reference keeps a route for every stop, which the longest answers make too costly.
        if expected < 1000 {
            let route = Reference::new(&board).route();
            assert_eq!(route.map_or(-1, |route| route.len() as i32), expected);
        }
    }
}

/// If this fails, reports that are already printed would be misread: raise the version.
#[test]
fn the_questions_are_those_of_the_reports_version() {
    let rows: Vec<_> = questions::questions().iter().map(|it| it.board.rows().join("/")).collect();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(rows.join(" ").as_bytes());
    assert_eq!((report::VERSION, rows.len(), checksum), (2, 289, 2_706_866_360));
}

#[test]
fn without_a_fault_every_style_is_right() {
    let questions = questions::questions();
    for style in Style::all_for(Fault::Overruns(Sides::VERTICAL)) {
        for question in questions.iter().filter(|question| question.is_small()) {
            let answer = answer_of(Search { fault: Fault::Absent, style }, &question.board);
            assert_eq!(answer, question.expected.into(), "{style:?}");
        }
    }
}

/// No two mistakes are confused, and the questions catch every way of making each.
#[test]
fn every_fault_is_named_as_its_own_mistake() {
    let mut rng = fastrand::Rng::with_seed(12);
    let mut missed = Vec::new();
    for fault in Fault::all(1000, Answer::Crashed) {
        // Long slides that are cut at nearly the same length are all alike.
        if matches!(fault, Fault::SlidesAtMost(_, 10..98) | Fault::ArrayHolds(100, _)) {
            continue;
        }
        if ALIKE.contains(&fault) {
            continue;
        }
        let search = Search { fault, style: rng.choice(Style::all_for(fault)).unwrap() };
        let examination = examine(false, |question| answer_of(search, &question.board));
        let named = examination.mistake();
        // Looking for G as a slide ends, before asking whether it is visited, makes these right.
        let is_harmless = examination.shown().is_none()
            && matches!(fault, Fault::EmptyQueueFirst | Fault::MarksCrossed { .. });
        // A blocked slide ends on a visited cell, so in some orders of directions these two are one.
        let is_ambiguous = named.is_none()
            && matches!(fault, Fault::BlockedEndsLoop(_) | Fault::VisitedEndsLoop { .. });
        if named != fault.mistake() && !is_harmless && !is_ambiguous {
            missed.push(format!("{search:?}: {named:?}"));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

/// Naming does not try these faults on a solution that is right on every small board.
#[test]
fn a_fault_that_small_boards_should_show_never_fails_only_on_a_large_one() {
    let (small, large): (Vec<_>, _) =
        questions::questions().into_iter().partition(Question::is_small);
    for fault in Fault::all(1, Answer::Crashed).into_iter().filter(|it| !it.may_need_large_board())
    {
        for search in Style::all_for(fault).into_iter().map(|style| Search { fault, style }) {
            let is_wrong = |it: &Question| {
                ![it.expected.into(), Answer::TimedOut].contains(&answer_of(search, &it.board))
            };
            assert!(small.iter().any(is_wrong) || !large.iter().any(is_wrong), "{search:?}");
        }
    }
}

#[test]
fn a_slow_search_is_named_on_a_slow_machine_too() {
    let search = Search { fault: Fault::EveryPath, style: Style::TEXTBOOK };
    let examination = examine(true, |Question { board, expected, .. }| {
        let (_, taken) = search.run(board);
        if taken > 5000 { Answer::TimedOut } else { (*expected).into() }
    });
    assert_eq!(examination.mistake(), Some(Mistake::EveryPath));
}

/// Two that never leave the starting row, and two that never leave its column.
const ALIKE: [Fault; 4] = [
    Fault::Omits(Sides::VERTICAL),
    Fault::SharesKeys(Key::Factor(0)),
    Fault::Omits(Sides::HORIZONTAL),
    Fault::SharesKeys(Key::Row),
];

#[test]
fn mistakes_that_give_the_same_answers_get_no_name() {
    for fault in ALIKE {
        assert_eq!(examine_fault(fault).mistake(), None);
    }
}

#[test]
fn faults_of_other_kinds_get_no_name() {
    type Wrong = fn(&Question) -> Option<Answer>;
    let others: [Wrong; 15] = [
        |_| Some(Answer::Moves(-1)),
        |_| Some(Answer::Moves(0)),
        |_| Some(Answer::Crashed),
        |_| Some(Answer::WrongType),
        |_| Some(Answer::TimedOut),
        |it| (it.expected > 0).then_some(Answer::Moves(2 * it.expected)),
        |it| (it.expected == 3).then_some(Answer::Moves(4)),
        |it| (it.expected > 5).then_some(Answer::Moves(-1)),
        |it| (it.expected < 0).then_some(Answer::Crashed),
        |it| (it.expected < 0).then_some(Answer::TimedOut),
        |it| (it.area() > 400).then_some(Answer::Moves(-1)),
        |it| (it.area() > 5000).then_some(Answer::Moves(-1)),
        |it| (it.area() > 2000).then_some(Answer::TimedOut),
        |it| (it.board.robot.row == 0).then_some(Answer::Moves(-1)),
        |it| (it.board.height() != it.board.width() && it.area() > 50).then_some(Answer::Crashed),
    ];
    for (place, other) in others.into_iter().enumerate() {
        let examination = examine(true, |it| other(it).unwrap_or(it.expected.into()));
        assert!(examination.shown().is_some(), "{place}");
        assert_eq!(examination.mistake(), None, "{place}");
    }
}

#[test]
fn state_that_outlives_a_call_is_seen_and_not_named() {
    let mut best = i32::MAX;
    let examination = examine(true, |question| {
        best = if question.expected < 0 { best } else { best.min(question.expected) };
        best.into()
    });
    assert!(examination.is_inconsistent && examination.map().is_empty());
    assert_eq!(examination.mistake(), None);
}

#[test]
fn a_failing_board_shrinks_until_no_cut_keeps_it_failing() {
    let is_wrong = |it: &Question| it.board.width() > 8 && it.expected > 0;
    let examination = examine(true, |it| (it.expected + i32::from(is_wrong(it))).into());
    let board = &examination.trials[examination.shown().unwrap()].question.board;
    assert_eq!((board.height(), board.width()), (3, 9));
    let mut cuts = (0..shrink::cut_count(board)).filter_map(|number| shrink::cut(board, number));
    assert!(cuts.all(|smaller| !is_wrong(&Question::new(smaller))));
}

#[test]
fn the_map_points_at_the_slide_that_is_mishandled() {
    let examination = examine_fault(Fault::CountsPassing);
    let shown = &examination.trials[examination.shown().unwrap()].question.board;
    assert_eq!(examination.map().len(), shown.rows().concat().matches(['.', 'G']).count());
    assert!(
        map::right_route(shown).is_empty()
            || Reference::new(shown).replays(&map::right_route(shown))
    );
    let wrong = map::first_wrong(examination.map()).unwrap();
    let ((slide, number), goal) = (map::telling_slide(wrong).unwrap(), wrong.question.board.goal);
    assert!(slide.from.passes(slide.to, goal) && slide.to != goal);
    assert_eq!((wrong.got, number), (Answer::Moves(1), 1));

    let never_up = |rows: &[&str]| {
        let question = Question::new(Board::from_rows(rows).unwrap());
        map::telling_slide(&answer::Trial { question, got: Answer::Moves(-1) })
    };
    let (slide, number) = never_up(&["..G", "D..", "R.."]).unwrap();
    assert_eq!((slide.from, slide.direction, number), (cell(2, 2), Direction::Up, 2));
}

fn written(examination: &Examination, trials: Range<usize>) -> String {
    let write = |trial: &answer::Trial| match trial.got {
        Answer::Moves(moves) => format!("({moves})"),
        _ => "X".into(),
    };
    examination.trials[trials].iter().map(write).collect()
}

#[test]
fn a_report_is_read_inside_other_text_and_never_in_part() {
    let sent = examine(false, |question| question.expected.max(0).into());
    let (count, all) = (sent.fixed_trials, sent.trials.len());
    let (answers, map) = (written(&sent, 0..count), written(&sent, count..all));
    let line = format!("RICOCHET1.{count}.{answers}.{map}.END");
    let (head, tail) = line.split_at(80);

    let text = format!("print(\"RICOCHET1.\" + count)\n출력 〉\t{head}\r\n> {tail}. Thanks!");
    let read = report::read(&text).unwrap().ok().unwrap().examination;
    assert_eq!((read.shown(), read.trials.len()), (sent.shown(), all));
    assert_eq!(read.mistake(), Some(Mistake::NoAnswer));

    let problem = |text: &str| report::read(text).and_then(Result::err);
    assert_eq!(problem(head), Some(ReportProblem::Damaged));
    assert_eq!(problem(&line.replacen("(0)", "", 1)), Some(ReportProblem::Damaged));
    assert_eq!(problem("RICOCHET1.5.99999999999..END"), Some(ReportProblem::Damaged));
    assert_eq!(problem("RICOCHET3.1.1..END"), Some(ReportProblem::OtherVersion));
    assert!(report::read("RICOCHET ROBOT 1.5").is_none());
}

#[test]
fn a_report_carries_the_runs_on_the_board_that_it_shows() {
    let read =
        |recording: &str| report::read(&format!("RICOCHET2.2.1X..{recording}.77.END")).unwrap();
    let recording = "2:10:a5,0,9,13;?17:s8,break;r9,1,-1;(40)";
    let report = read(recording).ok().unwrap();
    let run = |events: &str, answer| report::HookedRun { events: events.into(), answer };
    assert_eq!(report.checksum, Some(77));
    assert_eq!(
        report.runs,
        [run("add 5 0 9 13\n", None), run("skip 8 break\nreturn 9 1 -1\n", Some(40.into()))]
    );

    assert!(read("").ok().unwrap().runs.is_empty());
    assert!(read(&recording.replacen('2', "1", 1)).ok().unwrap().runs.is_empty());
    for lost in 0..recording.len() {
        let damaged = [&recording[..lost], &recording[lost + 1..]].concat();
        // Only a digit of the answer can go unnoticed. The runs then disagree, and are not shown.
        let is_in_answer = (recording.len() - 3..recording.len() - 1).contains(&lost);
        assert_eq!(read(&damaged).is_ok(), is_in_answer, "{damaged}");
    }
}
