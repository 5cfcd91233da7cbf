use proptest::prelude::*;

use super::*;
use crate::board::{Board, Cell, Slide};
use crate::solve::solve;
use crate::testing::{Reference, State, board, boards_under_any_rules as boards, cases, cell};

/// Every winning route of exactly `moves` slides, in tie-break order.
fn all_routes(reference: &Reference, state: &State, moves: usize) -> Vec<Vec<Cell>> {
    if moves == 0 {
        return if reference.is_won(state) { vec![vec![state[0].0]] } else { Vec::new() };
    }
    let rests = reference
        .moves(state)
        .into_iter()
        .flat_map(|(_, after)| all_routes(reference, &after, moves - 1));
    rests.map(|rest| [vec![state[0].0], rest].concat()).collect()
}

fn moves(board: &Board) -> Option<usize> {
    solve(board).unwrap().moves()
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn routes_are_counted_and_stepped_through_in_order(board in boards(1..=7, 0..=0)) {
        let reference = Reference::new(&board);
        let listed = moves(&board).map_or(Vec::new(), |moves| all_routes(&reference, &reference.start(), moves));
        let routes = Routes::new(&board).unwrap();
        prop_assert_eq!(routes.count(), listed.len().to_string());
        for (route, next) in listed.iter().zip(listed.iter().cycle().skip(1)) {
            prop_assert_eq!(&routes.neighbour(route, true), next);
            prop_assert_eq!(&routes.neighbour(next, false), route);
        }
    }

    #[test]
    fn the_survey_matches_a_plain_search(board in boards(1..=7, 0..=0)) {
        let (reference, size) = (Reference::new(&board), board.size());
        let survey = survey(&board).unwrap();
        let found: Vec<_> = reference.search(reference.start()).collect();
        let states_on = |cell| found.iter().filter(move |(state, _)| state[0].0 == cell);
        let firsts: Vec<_> = found.iter().filter(|&each| states_on(each.0[0].0).next() == Some(each)).collect();
        let stops: Vec<_> = firsts.iter().map(|(state, route)| Stop { cell: state[0].0, moves: route.len() }).collect();
        let explored = explore(&board).unwrap();
        prop_assert_eq!((&explored.stops, explored.routes), (&stops, survey.routes.clone()));

        for (state, route) in firsts {
            let index = size.index(state[0].0);
            let can_win = |state: &State| reference.search(state.clone()).any(|(state, _)| reference.is_won(&state));
            let is_dead = !states_on(state[0].0).any(|(state, _)| can_win(state));
            prop_assert_eq!(survey.moves[index], route.len() as i32);
            prop_assert_eq!(survey.dead_ends.contains(&(index as u32)), is_dead);
            prop_assert!(route.last().is_none_or(|last| size.index(last.from) == survey.previous[index] as usize));
        }
        let slides: Vec<Slide> = found.iter().flat_map(|(state, _)| reference.moves(state)).map(|(slide, _)| slide).collect();
        for cell in size.cells() {
            let is_touched = slides.iter().any(|slide| slide.from.through(slide.to).any(|other| other == cell));
            let is_stop = stops.iter().any(|stop| stop.cell == cell);
            prop_assert_eq!(survey.crossed.contains(&(size.index(cell) as u32)), is_touched && !is_stop);
        }
        if survey.crossed.contains(&(size.index(board.goal()) as u32)) {
            let [from, to] = survey.overshoot.unwrap();
            prop_assert!(slides.contains(&Slide::new(0, from, to)) && from.through(to).any(|cell| cell == board.goal()));
        }
    }

    #[test]
    fn fixes_are_all_the_edits_that_work(board in boards(1..=8, 0..=0).prop_filter("solvable", |b| moves(b).is_none())) {
        let edited = |cell: Cell| {
            let mut edited = board.clone();
            edited.obstacles.set(cell, !board.is_obstacle(cell));
            Some((Reference::new(&edited).route()?.len(), cell))
        };
        let editable = board.size().cells().filter(|&cell| cell != board.robot() && cell != board.goal());
        let mut expected: Vec<_> = editable.filter_map(edited).collect();
        expected.sort();
        let mut search = FixSearch::new(&board).unwrap();
        let Fixes { found, complete } = std::iter::repeat_with(|| search.step()).flatten().next().unwrap();
        prop_assert!(complete);
        prop_assert_eq!(found.iter().map(|fix| (fix.moves, board.size().cell(fix.cell))).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_count_outgrows_64_bits() {
    let board = crate::check::test_boards::diamonds(1000);
    assert_eq!(explore(&board).unwrap().routes, format!("{:.0}", 2_f64.powi(249)));
}

#[test]
fn helpers_are_refused_rather_than_dropped() {
    let board = board("R.G.").with_helpers([cell(0, 3)]).unwrap();
    assert_eq!(explore(&board).unwrap_err().code(), "needs-one-robot");
    assert!(FixSearch::new(&board).is_err());
}
