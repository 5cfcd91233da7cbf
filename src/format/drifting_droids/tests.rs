use base64ct::{Base64, Encoding};
use fastrand::Rng;
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::*;
use crate::board::{Cell, Direction, Rules, Size};
use crate::format::link::{self, CHECKSUM};
use crate::game::{Colour, Layout, Target};
use crate::testing::cell;

const RECORD: &str = "7650+42+E2302B12+C9";

fn games_in(text: &str) -> Vec<Result<Game, &'static str>> {
    find(text).map(|(_, game)| game.map_err(|error| error.code())).collect()
}

fn record() -> Game {
    games_in(RECORD).remove(0).unwrap()
}

fn dump_of(claimed: usize, fields: &[u8]) -> String {
    let length = (claimed as u32).to_be_bytes();
    let data = Base64::encode_string(&[&length[..], &compress_to_vec_zlib(fields, 6)].concat());
    format!("!DriftingDroids_game!{:08X}!{data}!", CHECKSUM.checksum(data.as_bytes()))
}

fn dump(fields: &[u8]) -> String {
    dump_of(fields.len(), fields)
}

/// A game's fields, written by the layout in `docs/board-game.md`.
fn fields_of(game: &Game) -> Vec<u8> {
    let (size, board) = (game.board.size(), &game.board);
    let integer = |number: usize| (number as u32).to_be_bytes();
    let target = |target: &Target| {
        let robot = target.colour.map_or(255, |colour| colour as u8);
        [&integer(size.index(target.cell))[..], &[robot, target.shape as u8]].concat()
    };
    let mut fields = [&[0][..], &integer(size.width), &integer(size.height)].concat();
    fields.push(game.colours.len() as u8);
    for &colour in &Colour::ALL[..game.colours.len()] {
        fields.extend(integer(size.index(game.robot(colour).unwrap())));
    }
    fields.extend(game.tiles.unwrap_or_default());
    for side in [Direction::Up, Direction::Right, Direction::Down, Direction::Left] {
        fields.extend(size.cells().map(|cell| u8::from(!board.is_open(cell, side))));
    }
    fields.extend(integer(game.targets.len()));
    fields.extend(game.targets.iter().flat_map(target));
    fields.extend(target(&game.target().unwrap()));
    fields.push(game.tiles.is_none().into());
    fields
}

#[test]
fn the_record_is_blue_to_the_blue_triangle() {
    let Game { board, colours, .. } = record();
    assert_eq!((board.robot(), board.goal()), (cell(2, 11), cell(12, 9)));
    assert_eq!(board.helpers(), [cell(14, 2), cell(3, 0), cell(1, 2)]);
    assert_eq!(colours[0], Colour::Blue);
    assert_eq!((board.rules().must_turn, board.rules().any_robot), (true, false));
    assert_eq!(id_of(&record()).as_deref(), Ok(RECORD));
}

#[test]
fn ids_and_dumps_give_back_every_round() {
    for seed in 0..20 {
        let game = Game::shuffled(4 + seed as usize % 2, &mut Rng::with_seed(seed));
        for target in &game.targets {
            let round = game.with_target(target.cell).unwrap();
            let id = id_of(&round).unwrap();
            assert_eq!(games_in(&id), [Ok(round.clone())]);
            let dumped = games_in(&dump(&fields_of(&round))).remove(0).unwrap();
            assert_eq!(id_of(&dumped), Ok(id));
            assert_eq!(dumped.targets.len(), 17);
            assert_eq!(dumped.board, round.board);
        }
    }
}

#[test]
fn a_freehand_dump_keeps_its_size_and_targets_and_has_no_id() {
    let mut layout = Layout::empty(Size { height: 3, width: 5 });
    layout.obstacles.insert(cell(1, 1));
    layout.walls.push((cell(0, 3), Direction::Down));
    layout.targets.push(Target { cell: cell(2, 4), ..record().targets[0] });
    let game = Game::start(layout, &[cell(0, 0), cell(2, 0)], cell(2, 4)).unwrap();
    assert_eq!(id_of(&game), Err(WhyNoId::Walls));
    assert_eq!(games_in(&dump(&fields_of(&game))), [Ok(game)]);
}

#[test]
fn a_round_that_an_id_would_change_has_none() {
    let why_not = |board| id_of(&record().with_board(&board).unwrap()).unwrap_err();
    let board = record().board;
    assert_eq!(
        why_not(board.clone().with_walls(board.walls()[1..].to_vec()).unwrap()),
        WhyNoId::Walls
    );
    assert_eq!(
        why_not(board.clone().with_helpers(board.helpers()[1..].to_vec()).unwrap()),
        WhyNoId::Pieces
    );
    let printed = board.rules();
    for rules in [
        Rules { must_turn: false, ..printed },
        Rules { any_robot: true, ..printed },
        Rules { goal_stops: true, ..printed },
    ] {
        assert_eq!(why_not(board.clone().with_rules(rules)), WhyNoId::Rules);
    }
    let mut off_target = board;
    off_target.goal = Cell::new(0, 0);
    assert_eq!(why_not(off_target), WhyNoId::Pieces);
}

#[test]
fn games_are_found_as_people_post_them() {
    let dump = dump(&fields_of(&record()));
    let lines: Vec<_> = dump.as_bytes().chunks(17).map(|it| str::from_utf8(it).unwrap()).collect();
    for text in [
        format!("Try this one ({RECORD}). It took me 1+1 hours!"),
        format!("{RECORD}입니다"),
        format!("I solved it in C++ {RECORD} + coffee"),
        format!("+ {RECORD}"),
        RECORD.to_lowercase(),
        RECORD.replace('+', " + "),
        RECORD.replace('+', "\\+"),
        format!("Droids! [code]{dump}[/code] Done"),
        format!("> {}\n어렵다", lines.join("\r\n> ")),
        dump.replace('_', "\\_"),
        dump.trim_matches('!').into(),
    ] {
        let ids: Vec<_> = games_in(&text).into_iter().map(|it| it.map(|it| id_of(&it))).collect();
        assert_eq!(ids, [Ok(Ok(RECORD.into()))], "{text}");
        assert_eq!(crate::parse(&text), Ok(vec![record().board]), "{text}");
    }
    assert_eq!(games_in(&format!("{RECORD}\n{dump}{RECORD}")).len(), 3);
}

#[test]
fn sums_are_not_ids() {
    for text in
        ["1000+10+20+30", "2024+40+5", "a+b+c+d", "1e9+7", "face+40+x", "100000000+100000+1"]
    {
        assert_eq!(games_in(text), [], "{text}");
    }
}

#[test]
fn a_damaged_id_is_an_error() {
    let cut = (10..RECORD.len()).map(|length| RECORD[..length].to_owned());
    let lost = (0..RECORD.len()).map(|at| [&RECORD[..at], &RECORD[at + 1..]].concat());
    let mistyped = (0..RECORD.len()).map(|at| [&RECORD[..at], "O", &RECORD[at + 1..]].concat());
    let unsound = [
        "7650+41+E2302B12+C9",     // The target is not green.
        "7650+42+E2302B12+C8",     // No target is there.
        "7650+42+E2E22B12+C9",     // Two robots share a cell.
        "7650+42+77302B12+C9",     // One is in the centre.
        "7650+62+E2302B120001+C9", // Six robots.
    ];
    for text in cut.chain(lost).chain(mistyped).chain(unsound.map(String::from)) {
        assert_eq!(games_in(&text), [Err("damaged-game")], "{text}");
    }
}

#[test]
fn a_damaged_dump_is_an_error() {
    let fields = fields_of(&record());
    let sound = dump(&fields);
    for at in "!DriftingDroids_game!".len()..sound.len() - 1 {
        for text in [sound[..at].into(), [&sound[..at], "é", &sound[at + 1..]].concat()] {
            assert_eq!(games_in(&text), [Err("damaged-game")], "{text}");
        }
    }
    for length in 0..fields.len() {
        assert_eq!(games_in(&dump(&fields[..length])), [Err("damaged-game")], "{length}");
    }
}

#[test]
fn a_dump_unpacks_to_no_more_than_it_claims_and_claims_little() {
    let fields = fields_of(&record());
    let bomb = vec![0; 10_000_000];
    for text in [dump_of(u32::MAX as usize, &fields), dump_of(1000, &bomb), dump(&bomb)] {
        assert_eq!(games_in(&text), [Err("damaged-game")]);
    }
    let huge_floor = [&[0, 0x7F, 0, 0, 0, 0x7F, 0, 0, 0], &fields[9..]].concat();
    assert_eq!(games_in(&dump(&huge_floor)), [Err("damaged-game")]);
}

/// A fuzzer cannot get past the checksum, so this changes the fields under a sound one.
#[test]
fn any_fields_give_a_sound_board_or_an_error() {
    let (mut rng, sound) = (Rng::with_seed(1), fields_of(&record()));
    for _ in 0..3000 {
        let mut fields = sound.clone();
        for _ in 0..rng.usize(1..4) {
            // The walls, in the middle, may be anything.
            let at = (rng.usize(..150) + sound.len() - 115) % sound.len();
            fields[at] = [0, 1, 4, 5, 255, rng.u8(..)][rng.usize(..6)];
        }
        if let [Ok(game)] = &games_in(&dump(&fields))[..] {
            assert_eq!(link::read(&link::write(&game.clone().into())), Ok(game.clone().into()));
        }
    }
}
