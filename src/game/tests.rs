use fastrand::Rng;

use super::*;
use crate::board::{Direction, Position, Rules, Size};
use crate::format::link;
use crate::testing::{Reference, cell};
use crate::{Outcome, decode, solve};

fn shuffled(robots: usize, seed: u64) -> Game {
    Game::shuffled(robots, &mut Rng::with_seed(seed))
}

/// Where each colour stands.
fn places(game: &Game) -> [Option<Cell>; 5] {
    Colour::ALL.map(|colour| game.robot(colour))
}

fn code_of(game: &Game) -> String {
    link::write(&game.clone().into())
}

fn survives_a_link(game: &Game) -> bool {
    link::read(&code_of(game)).unwrap().game() == Some(game)
}

fn route(board: &Board) -> Vec<crate::Slide> {
    match solve(board).unwrap() {
        Outcome::Solved(slides) => slides,
        other => panic!("{other:?}"),
    }
}

/// Red stands on the red circle of the first face.
fn on_its_target() -> Game {
    let robots = [cell(1, 4), cell(15, 0), cell(0, 15), cell(15, 15)];
    Game::start(Layout::of_tiles([0, 1, 2, 3]), &robots, cell(1, 4)).unwrap()
}

#[test]
fn every_face_has_its_targets_in_corners_in_every_quarter() {
    for face in 0..FACE_COUNT as u8 {
        let layout = Layout::of_tiles([face; 4]);
        let floor = Board::new(layout.obstacles, cell(0, 0), cell(0, 1));
        let floor = floor.with_walls(layout.walls).unwrap();
        assert_eq!(floor.obstacles.cells(), [cell(7, 7), cell(7, 8), cell(8, 7), cell(8, 8)]);
        for target in layout.targets {
            let [up, down, left, right] =
                Direction::ALL.map(|side| floor.is_open(target.cell, side));
            assert!(up != down && left != right, "face {face}: {target:?}");
        }
    }
}

#[test]
fn a_shuffle_has_17_different_targets_and_robots_on_none() {
    for seed in 0..200 {
        let game = shuffled(4 + seed as usize % 2, seed);
        let looks = game.targets.iter().map(|it| (it.colour.map(|it| it as u8), it.shape as u8));
        assert_eq!(looks.collect::<std::collections::HashSet<_>>().len(), 17);
        assert_eq!(game.board.robots().count(), 4 + seed as usize % 2);
        assert!(game.board.robots().all(|robot| game.target_at(robot).is_none()));
        assert!(survives_a_link(&game));
    }
}

#[test]
fn rounds_leave_the_robots_where_they_ended_and_draw_every_target_once() {
    let (mut game, mut rng, mut drawn) = (shuffled(4, 1), Rng::with_seed(1), Vec::new());
    for round in 1..=17 {
        let (target, rules) = (game.target().unwrap(), game.board.rules());
        assert_eq!(game.round, round);
        assert!(target.colour.is_none_or(|colour| colour == game.colours[0]));
        assert_eq!((rules.any_robot, rules.must_turn), (target.colour.is_none(), true));
        assert!(!drawn.contains(&target.cell));
        drawn.push(target.cell);

        let mut position = Position::start(&game.board);
        route(&game.board).into_iter().for_each(|slide| position.apply(slide));
        let mut ends = position.robots.iter().map(|robot| robot.cell);
        game.board.robot = ends.next().unwrap();
        game.board = game.board.with_helpers(ends).unwrap();
        let ended = places(&game);
        game = game.next_round(&mut rng).unwrap();
        assert_eq!(places(&game), ended);
        assert!(survives_a_link(&game));
    }
    assert!(game.targets.iter().all(|target| !target.is_played), "the pile is whole again");
    assert_ne!(Some(&game.board.goal()), drawn.last());
}

#[test]
fn a_robot_on_its_target_leaves_and_comes_back() {
    let game = on_its_target();
    let (slides, reference) = (route(&game.board), Reference::new(&game.board));
    assert!(reference.replays(&slides));
    assert!(slides.len() >= 4, "it needs a way out and a way back, each with a turn");
    assert_eq!(reference.route().unwrap().len(), slides.len());
    assert_eq!(route(&game.board.clone().with_rules(Rules::default())), []);

    assert_eq!(decode(&code_of(&game)).unwrap_err().code(), "robot-on-goal");
    assert!(survives_a_link(&game));
}

#[test]
fn the_vortex_is_a_plain_puzzle_whoever_stands_on_it() {
    let vortex = on_its_target().targets.iter().find(|it| it.colour.is_none()).unwrap().cell;
    let robots = [vortex, cell(15, 0), cell(0, 15), cell(15, 15)];
    let game = Game::start(Layout::of_tiles([0, 1, 2, 3]), &robots, vortex).unwrap();
    assert_eq!(decode(&code_of(&game)).unwrap().helpers()[0], vortex);
    assert!(route(&game.board).len() >= 2);
    assert!(game.board.rules().any_robot && !game.house_rules().any_robot);
}

#[test]
fn edits_keep_each_robot_its_colour() {
    let game = shuffled(5, 2);
    let with_helpers =
        |helpers: &[Cell]| game.board.clone().with_helpers(helpers.to_vec()).unwrap();
    let mut helpers = game.board.helpers().to_vec();
    let removed = helpers.remove(1);
    let fewer = game.after_edit(&with_helpers(&helpers)).unwrap();
    assert_eq!(places(&fewer), places(&game).map(|place| place.filter(|&cell| cell != removed)));

    helpers.push(removed);
    assert_eq!(places(&fewer.after_edit(&with_helpers(&helpers)).unwrap()), places(&game));

    let board = game.board.clone().with_walls([(cell(0, 0), Direction::Down)]).unwrap();
    assert_eq!(game.after_edit(&board), Some(Game { board, ..game }));
}

#[test]
fn moving_the_goal_onto_a_target_takes_it() {
    let game = shuffled(4, 3);
    for target in &game.targets {
        let mut board = game.board.clone();
        board.goal = target.cell;
        let edited = game.after_edit(&board).unwrap();
        assert_eq!(places(&edited), places(&game));
        assert_eq!(edited.board.rules().any_robot, target.colour.is_none());
        assert!(target.colour.is_none_or(|it| edited.robot(it) == Some(edited.board.robot())));
    }
}

#[test]
fn another_size_or_a_single_robot_ends_the_game() {
    let game = on_its_target();
    let taller = Board::new(BitGrid::new(Size { height: 17, width: 16 }), cell(1, 4), cell(1, 4));
    let taller = taller.with_helpers(game.board.helpers().to_vec()).unwrap();
    assert_eq!(game.after_edit(&taller), None);
    assert_eq!(game.after_edit(&game.board.clone().with_helpers([]).unwrap()), None);
}

#[test]
fn a_correction_keeps_the_round_the_rules_and_the_played_symbols() {
    let mut game = on_its_target().next_round(&mut Rng::with_seed(1)).unwrap();
    let drawn_wall = [(cell(0, 0), Direction::Down)];
    game.board = game.board.with_rules(Rules::default()).with_walls(drawn_wall).unwrap();
    let robots: Vec<_> = places(&game).into_iter().flatten().collect();
    let goal = Layout::of_tiles([0, 1, 2, 3]).targets[5].cell;

    // Face 4 has the symbols of face 0, on other cells.
    let corrected = game.corrected([4, 1, 2, 3], &robots, goal).unwrap();
    let played: Vec<_> = corrected.targets.iter().filter(|target| target.is_played).collect();
    assert!(matches!(played[..], [Target { colour: Some(Colour::Red), shape: Shape::Circle, .. }]));
    assert_ne!(played[0].cell, cell(1, 4));
    assert_eq!((corrected.round, corrected.board.rules()), (2, Rules::default()));
    assert_eq!(places(&corrected), places(&game));

    assert_eq!(game.corrected([0, 1, 2, 3], &robots, goal).unwrap().board.walls(), drawn_wall);
}

#[test]
fn practice_keeps_the_floor_and_the_rules() {
    for (seed, moves) in (0..6).zip([2, 3, 5, 7, 8, 10]) {
        let rules = Rules { must_turn: seed % 2 == 0, ..Rules::default() };
        let game = shuffled(4 + seed as usize % 2, seed);
        let mut practice = Practice::new(game.clone(), rules, moves, Rng::with_seed(seed)).unwrap();
        let puzzle = std::iter::repeat_with(|| practice.step().unwrap()).flatten().next().unwrap();
        assert!(practice.longest() < moves);
        assert_eq!(route(&puzzle.board).len(), moves);
        assert_eq!((puzzle.board.walls(), puzzle.board.rules()), (game.board.walls(), rules));
        assert_eq!(puzzle.colours.len(), game.colours.len());
        assert_eq!(puzzle.target().unwrap().colour, Some(puzzle.colours[0]));
    }
}
