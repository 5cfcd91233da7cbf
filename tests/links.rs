//! Links: whole, short, and never another board.

use base64ct::{Base64UrlUnpadded, Encoding};
use ricochet_playground::{Board, decode, encode, generate};

fn code_with_checksum(body: &[u8]) -> String {
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body);
    Base64UrlUnpadded::encode_string(&[body, &sum.to_le_bytes()].concat())
}

#[test]
fn any_board_of_the_judges_fits_in_a_chat_message() {
    let mut rng = fastrand::Rng::with_seed(1);
    for percent in (0..=100).step_by(5) {
        let mut row = || {
            (0..100).map(|_| if rng.u8(..100) < percent { 'D' } else { '.' }).collect::<String>()
        };
        let mut rows: Vec<_> = (0..100).map(|_| row()).collect();
        rows[99].replace_range(98.., "RG");
        let board = Board::from_rows(&rows).unwrap();
        assert!(encode(&board).len() < 1700);
        assert_eq!(decode(&encode(&board)), Ok(board));
    }
    assert!(encode(&generate(10, 10, 20, 1).unwrap()).len() < 40);
}

#[test]
fn every_cut_and_every_changed_character_is_an_error() {
    let code = encode(&generate(9, 9, 12, 1).unwrap());
    for at in 0..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let changed = (' '..='~').map(|other| format!("{before}{other}{after}"));
        for damaged in changed
            .chain([before.into(), format!("{before}{after}")])
            .filter(|other| *other != code)
        {
            assert_eq!(decode(&damaged).unwrap_err().code(), "damaged-link", "{damaged}");
        }
    }
}

#[test]
fn a_code_opens_without_the_underscores_that_markdown_cuts_from_its_end() {
    let board = |width| Board::from_rows(&[format!("R{}G", ".D".repeat(width))]).unwrap();
    let cut: Vec<_> = (0..499).map(board).filter(|board| encode(board).ends_with('_')).collect();
    assert!(!cut.is_empty());
    for board in cut {
        assert_eq!(decode(encode(&board).trim_end_matches('_')), Ok(board));
    }
}

#[test]
fn a_sound_checksum_does_not_excuse_the_contents() {
    let code_of = |body: &[u8]| decode(&code_with_checksum(body)).unwrap_err().code();
    assert_eq!(code_of(&[1, 0xFF, 0xFF, 0xFF, 0x7F, 0xFF, 0xFF, 0xFF, 0x7F]), "board-too-large");
    assert_eq!(code_of(&[3, 1, 2]), "newer-version");
    assert_eq!(code_of(&[1, 1, 2, 0, 9, 0, 1, 1, 1]), "damaged-link", "G is off the board");
    assert_eq!(code_of(&[1, 1, 2, 0, 1, 0, 2, 0, 1, 1]), "no-robot", "R is on an obstacle");
    assert_eq!(code_of(&[1, 1, 2, 0, 1, 0, 1, 2, 0, 1]), "invalid-wall", "a wall is on the edge");
    assert_eq!(code_of(&[1, 1, 2, 0, 1, 0, 1, 1, 1, 0]), "damaged-link", "a byte is left over");
}
