use proptest::prelude::*;

use super::*;
use crate::Board;
use crate::testing::{boards, cases};

const STYLES: [&str; 6] = ["rows", "python", "java", "cpp", "kotlin", "swift"];

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn everything_written_is_read_back_unchanged(board in boards(1..=9, 0..=4)) {
        let link = format!("see https://example.com/#board={}.", encode(&board));
        for text in [saved_file(&board), link] {
            prop_assert_eq!(parse(&text), Ok(vec![board.clone()]), "{}", text);
        }
        let plain = Board::from_rows(&board.rows()).unwrap();
        for style in STYLES {
            let text = written_as(&plain, style).unwrap();
            prop_assert_eq!(parse(&text), Ok(vec![plain.clone()]), "{}", text);
            prop_assert_eq!(written_as(&board, style).is_some(), board == plain);
        }
    }
}

proptest! {
    #![proptest_config(cases(20_000))]

    /// One slip of the finger in a row, in any style, is an error or changes nothing.
    #[test]
    fn a_typo_never_gives_another_board(
        board in boards(3..=7, 0..=0),
        style in proptest::sample::select(&STYLES[..]),
        place: proptest::sample::Index,
        typo in "[ -\\-/-CE-FH-QS-ce-fh-qs-~ㅇ·]?",
        replaces: bool,
    ) {
        let board = Board::from_rows(&board.rows()).unwrap();
        let mut text = written_as(&board, style).unwrap();
        let cells: Vec<_> = text.match_indices(['.', 'D', 'R', 'G']).map(|(at, _)| at).collect();
        let at = *place.get(&cells);
        text.replace_range(at..at + usize::from(replaces), &typo);
        if let Ok(found) = parse(&text) {
            prop_assert!(found == [board], "{}", text);
        }
    }
}
