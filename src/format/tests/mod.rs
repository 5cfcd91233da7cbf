//! Properties of the readers. Examples are in `tests/text/`.

mod ways;

use proptest::prelude::*;

use super::read::read;
use super::*;
use crate::testing::{board, boards, boards_under_any_rules, cases, cell};
use crate::{Board, Direction};
use ways::{WAYS, Way};

const STYLES: [&str; 6] = ["rows", "python", "java", "cpp", "kotlin", "swift"];
/// Symbols of every notation, every mark that a reader looks for, and some that none does.
const TYPOS: &str = ".DRGdrg#0SFWX12 \t\n,;|:=/\\\"'()[]{}<>-+*&!?xo_ㅇ·";
/// Symbols of no notation. They have no two neighbours in the alphabet, which would be labels.
const GARBLE: &str = "xoWLT9?_=~ㅇ·";
#[rustfmt::skip]
const NOT_WRITTEN_OUT: [&str; 12] = [
    "row", "rows[2]", "*middle", "...rest", "blank(4)", "null", "\".\" * 4", "4 * \".\"", "\".\".repeat(4)",
    "FLOOR + tail", "FLOOR * 2", "reversed(FLOOR)",
];

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn everything_written_is_read_back_unchanged(board in boards_under_any_rules(1..=9, 0..=4)) {
        let link = format!("see https://example.com/#board={}.", encode(&board));
        for text in [saved_file::write(&board.clone().into(), false), saved_file::write(&board.clone().into(), true), link] {
            prop_assert_eq!(parse(&text), Ok(vec![board.clone()]), "{}", text);
        }
        let plain = Board::from_rows(&board.rows()).unwrap();
        for style in STYLES {
            let text = written_as(&plain, style).unwrap();
            prop_assert_eq!(parse(&text), Ok(vec![plain.clone()]), "{}", text);
            prop_assert_eq!(written_as(&board, style).is_some(), board == plain);
        }
    }

    #[test]
    fn every_way_of_writing_is_read(board in boards_under_any_rules(2..=12, 0..=3)) {
        for way in WAYS {
            let (text, expected) = (way.write(&board), way.keep(&board));
            prop_assert_eq!(parse(&text), Ok(vec![expected]), "{}:\n{}", way.name, text);
        }
    }

    #[test]
    fn two_boards_stay_apart(first in boards(2..=6, 0..=0), second in boards(2..=6, 0..=0)) {
        for way in WAYS {
            let text = format!("{}\n\n\n\n{}", way.write(&first), way.write(&second));
            let expected = vec![way.keep(&first), way.keep(&second)];
            prop_assert_eq!(parse(&text), Ok(expected), "{}:\n{}", way.name, text);
        }
    }
}

proptest! {
    #![proptest_config(cases(1000))]

    /// One character lost, added or changed, anywhere in the text, gives the same board or an
    /// error, unless the text is now just how another board is written.
    #[test]
    fn a_typo_never_gives_another_board(board in boards(2..=6, 0..=2), seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        for way in WAYS {
            let (text, expected) = (way.write(&board), way.keep(&board));
            for _ in 0..3 {
                let (mistyped, without_typo) = with_typo(&text, &mut random);
                let Ok(found) = parse(&mistyped) else { continue };
                let is_right = |found: &Board| {
                    *found == expected
                        || [&mistyped, &without_typo].iter().any(|text| is_written_as(found, text))
                        || is_run_together(found, &expected)
                        || has_one_wall_moved(found, &expected)
                };
                let is_one_right_board = matches!(&found[..], [found] if is_right(found));
                prop_assert!(is_one_right_board, "{}:\n{}\n{:?}", way.name, mistyped, found);
            }
        }
    }

    /// Whatever its first or last row has become, a board is never read without it.
    #[test]
    fn a_garbled_end_row_is_never_left_out(board in boards(2..=6, 0..=0), is_last: bool, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        for way in WAYS {
            let mut garbled = || random.choice(GARBLE.chars().collect::<Vec<_>>()).unwrap().to_string();
            let cells = (0..board.width()).map(|_| garbled()).collect();
            let Some(text) = way.write_with_end_row(&board, is_last, cells) else { continue };
            prop_assert!(parse(&text).is_err(), "{}:\n{}", way.name, text);
        }
    }

    #[test]
    fn a_list_with_a_name_or_an_expression_is_refused(board in boards(1..=5, 0..=0), seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        for list in ["[ROWS]", "solution([\n  ROWS,\n])  # 3", "f(new String[] {ROWS});", "arrayOf(ROWS)"] {
            let mut elements: Vec<_> = board.rows().iter().map(|row| format!("\"{row}\"")).collect();
            let floor = format!("\"{}\"", ".".repeat(board.width()));
            let element = random.choice(NOT_WRITTEN_OUT).unwrap().replace("FLOOR", &floor);
            elements.insert(random.usize(..=elements.len()), element);
            let text = list.replace("ROWS", &elements.join(random.choice([", ", ",\n  "]).unwrap()));
            prop_assert!(parse(&text).is_err(), "{}", text);
        }
    }
}

/// The text with a typo, and the same without the stray character, which a reader may pass over.
fn with_typo(text: &str, random: &mut fastrand::Rng) -> (String, String) {
    let typo = random.choice(TYPOS.chars().collect::<Vec<_>>()).unwrap().to_string();
    let place = random.usize(..text.len());
    let (lost, typo) = match random.u8(..5) {
        0 => (place..place + 1, ""),
        1 => (place..place, &*typo),
        2 => (place + 1..place + 1, &*typo),
        _ => (place..place + 1, &*typo),
    };
    let (before, after) = (&text[..lost.start], &text[lost.end..]);
    ([before, typo, after].concat(), [before, after].concat())
}

/// Whether the typo has made the text of another board, however it is spaced, and whichever of the
/// two symbols it has for an obstacle.
fn is_written_as(board: &Board, text: &str) -> bool {
    let bare = |text: &str| {
        text.to_ascii_uppercase().replace([' ', '"', '\r', '\n'], "").replace('#', "D")
    };
    let is_it = |way: &Way| way.keep(board) == *board && bare(&way.write(board)) == bare(text);
    WAYS.iter().any(is_it)
}

/// Two rows that lose the break between them are a sound board of one row.
fn is_run_together(found: &Board, expected: &Board) -> bool {
    (found.height(), expected.height()) == (1, 2) && found.width() > expected.width()
}

/// Another digit in a wall makes a sound file, but its walls are no longer in the order written.
fn has_one_wall_moved(found: &Board, expected: &Board) -> bool {
    let lost = expected.walls().iter().filter(|wall| !found.walls().contains(wall)).count();
    let mended = found.clone().with_walls(expected.walls().to_vec());
    lost == 1 && !found.walls().is_empty() && mended.as_ref() == Ok(expected)
}

#[test]
fn a_board_says_how_it_was_written() {
    let puzzle = board("R.D ..G");
    for (text, notation, is_puzzle, move_limit) in [
        ("R.D\n..G", Notation::Own, false, None),
        ("R,,D\n,,G", Notation::Own, false, None),
        ("R.#\n..G", Notation::Hashes, false, None),
        ("S.0\n..F", Notation::Ice, false, None),
        ("[[0,0,1],[0,0,0]]\n[0,0]\n[1,2]", Notation::LeetcodeMaze, false, None),
        ("[[0,0,1],[0,0,0]], ball = [0,0], hole = [1,2]", Notation::LeetcodeHole, false, None),
        ("1 3 2 7\n1.W\n..X", Notation::Kattis, false, Some(7)),
        ("7650+42+E2302B12+C9", Notation::DriftingDroids, false, None),
        (&format!("#board={}", encode(&puzzle)), Notation::Own, false, None),
        (&format!("#play={}", encode(&puzzle)), Notation::Own, true, None),
        (
            &format!("<iframe src='#embed={}&amp;tab=play'>", encode(&puzzle)),
            Notation::Own,
            true,
            None,
        ),
        (&saved_file::write(&puzzle.clone().into(), false), Notation::Own, false, None),
        (&saved_file::write(&puzzle.clone().into(), true), Notation::Own, true, None),
    ] {
        let found = &read(text).unwrap().boards[0];
        let said = (found.notation, found.is_puzzle, found.move_limit);
        assert_eq!(said, (notation, is_puzzle, move_limit), "{text}");
    }
}

#[test]
fn a_reading_shows_what_was_taken_unless_the_text_was_clean() {
    let link = format!("https://example.com/?a=1#board={}&tab=search", encode(&board("RG")));
    for text in ["R.D\r\n..G\r\n", "['R.D', '..G']", "R,.,D\n.,.,G", "{\"rows\": [\"RG\"]}", &link]
    {
        assert!(read(text).unwrap().is_clean(), "{text}");
    }
    for (text, parts) in [
        ("R,,D,\n,,G,", &["", "R,,D,", "\n", ",,G,", ""][..]),
        ("f(['R.D', '..G'])", &["f([", "\"R.D\"", ", ", "\"..G\"", "])"]),
        (
            "{rows: ['RG']} 한\n\nR.\n.G\n\n--",
            &["", "{rows: ['RG']}", " 한\n\n", "R.", "\n", ".G", "\n\n--"],
        ),
    ] {
        let reading = read(text).unwrap();
        assert_eq!((reading.is_clean(), &reading.parts()[..]), (false, parts));
    }
}

#[test]
fn a_saved_game_opens_as_the_same_game() {
    // In the second, the robot starts on its target.
    for id in ["7650+42+E2302B12+C9", "0123+40+14F00FFF+14"] {
        let game = read(id).unwrap().boards.remove(0).board.unwrap();
        let file = saved_file::write(&game, false);
        assert!(game.game().is_some() && file.contains(r#""version": 2"#), "{file}");
        assert_eq!(read(&file).unwrap().boards[0].board, Ok(game));
    }
}

#[test]
fn the_largest_saved_file_opens_again() {
    let mut rows = vec![".".repeat(1000); 1000];
    rows[0].replace_range(..2, "RG");
    let below = (0..999).flat_map(|a| (0..1000).map(move |b| (a, b)));
    let walls =
        below.flat_map(|(a, b)| [(cell(a, b), Direction::Down), (cell(b, a), Direction::Right)]);
    let board = Board::from_rows(&rows).unwrap().with_walls(walls).unwrap();
    assert!(parse(&saved_file::write(&board.clone().into(), false)) == Ok(vec![board]));
}

#[test]
fn saved_files_are_written_as_their_fixtures_are() {
    for (file, is_puzzle) in [
        (include_str!("../../../tests/fixtures/v1/saved-file.json"), false),
        (include_str!("../../../tests/fixtures/v2/saved-file.json"), true),
    ] {
        assert_eq!(saved_file::write(&parse(file).unwrap()[0].clone().into(), is_puzzle), file);
    }
}

#[test]
fn a_rectangle_of_other_symbols_is_offered_but_not_read() {
    for (text, rows) in [
        ("My maze\n#####\n#A  #\n# #B#\n#####", &["#####", "#A  #", "# #B#", "#####"][..]),
        ("maze = [\"@--x\", \"-x-*\"]", &["@--x", "-x-*"]),
        ("    A--x\n    -x-B", &["A--x", "-x-B"]),
        ("// A--x\n// -x-B", &["A--x", "-x-B"]),
        ("Start : 2,2\nEnd   : 2,3\n\nA--x\n-x-B", &["A--x", "-x-B"]),
        ("  #####\n  #A #\n  # #B#", &["#####", "#A # ", "# #B#"]),
        ("####\n S #\n# E", &["####", " S #", "# E "]),
        ("[\" S #\", \"# E \"]", &[" S #", "# E "]),
        ("| A | - |\n|---|---|\n| - | - |\n| x | B |", &["A-", "--", "xB"]),
        ("P.**.\n.*..E", &["P.**.", ".*..E"]),
        ("2 0 0 1\n0 1 0 3", &["2001", "0103"]),
        ("[[2, 0, 0], [1, 0, 3]]", &["200", "103"]),
        ("[['P', ' ', ' '], ['x', 'E', ' ']]", &["P  ", "xE "]),
        ("P\t\tx\n\tx\tE", &["P.x", ".xE"]),
        ("🤖⬜️⬛\n⬜⬜⭐", &["🤖⬜⬛", "⬜⬜⭐"]),
    ] {
        assert_eq!(symbol_grid(text).unwrap_or_default(), rows, "{text}");
        assert!(parse(text).is_err(), "{text}");
    }
    for text in [
        "",
        "One line",
        "A--x\n-x-B\n--x",
        "Start : 2,2\nEnd   : 2,3",
        "0101\n1010",
        "the quick brown\nfox jumps over!",
    ] {
        assert_eq!(symbol_grid(text), None, "{text}");
    }
}
