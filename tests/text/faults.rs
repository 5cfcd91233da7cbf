//! A faulty text is refused with its cause and its place.

use ricochet_playground::{Cell, parse};

use crate::error_in;

#[test]
fn a_faulty_row_is_named_and_never_left_out() {
    for (text, code, row, column) in [
        ("R.D.\n...G\nXXXX", "unknown-symbol", 2, Some(0)),
        ("####\nR.D.\n...G", "unknown-symbol", 0, Some(0)),
        ("R.D.\n...G\nㅇㅇ..", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nD,..", "unknown-symbol", 2, Some(1)),
        ("R.D.\n...G\nD. .", "unknown-symbol", 2, Some(2)),
        ("R.D.\n\n...G\n\nxx..", "unknown-symbol", 2, Some(0)),
        ("R . D .\n. . . G\nX . . .", "unknown-symbol", 2, Some(0)),
        ("R,.,D,.\n.,.,.,G\nD,,.,.", "unknown-symbol", 2, Some(1)),
        ("[\"R.D.\", \"...G\", \"oops\"]", "unknown-symbol", 2, Some(0)),
        ("[\"R.D.\", \"    \", \"...G\"]", "unknown-symbol", 1, Some(0)),
        ("[['R','G'],['.','0']]", "unknown-symbol", 1, Some(1)),
        ("R.D.\n...G\n.", "ragged-row", 2, None),
        ("R.D.\n\n...G\n\nD.", "ragged-row", 2, None),
        ("[\"R.D.\", \"...G\", \"\"]", "ragged-row", 2, None),
        ("add(\"R.D.\");\nadd(\"...G\");\nadd(\"D..\");", "ragged-row", 2, None),
        ("a | b\n\nR.D.\n----\n...G", "unknown-symbol", 1, Some(0)),
        ("R.D.\n...G\n\nD...\n....", "interrupted-board", 2, None),
        ("D...\n....\n\nR.D.\n...G", "interrupted-board", 2, None),
        ("R.D.\n,,,,\n...G", "unknown-symbol", 1, Some(0)),
        ("철수: .D.\nR.D.\n...G", "ragged-row", 0, None),
        ("R.D.\n...G\n.,.. 왜 안 되나요", "unknown-symbol", 2, Some(1)),
        ("[\"R.D.\",\n/* \"....\", */\n\"...G\"]", "stray-row", 0, None),
        ("R.D.\n...G\nDoox", "unknown-symbol", 2, Some(1)),
        ("R.D.\n...G\nWXYD", "unknown-symbol", 2, Some(0)),
        ("R,,D\n,,G\nwall,,", "crowded-cell", 2, Some(0)),
        ("R\n\tD\n\t\tG", "ragged-row", 1, None),
        ("|R||\n||G|\n|-||", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nxo D", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nOooo", "unknown-symbol", 2, Some(0)),
        ("R.D..\n...G.\nxo-ow", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nx  D", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\nabab", "unknown-symbol", 2, Some(0)),
        ("R.D.\n...G\n.***", "unknown-symbol", 2, Some(1)),
        ("R.D.\n...G\no.oo", "unknown-symbol", 2, Some(0)),
        ("add(\"R.D.\"); add(\"...G\"); add(\"o oo\");", "stray-row", 2, None),
        ("add(\"R.G\");\nadd(\"...\");\nad(\"D.,\");", "stray-row", 0, None),
        ("1. R.D.\n2. ...G\n4. D...", "interrupted-board", 2, None),
        ("R.G\n...\n...oThanks in advance", "stray-row", 2, None),
        ("add(\"R.D.\")\nadd(\"...G\")\nadd(D...)", "stray-row", 2, None),
        ("wall,wall,\nR,D,G", "crowded-cell", 0, Some(0)),
        ("My board,,\n,,\nR,,G", "crowded-cell", 0, Some(0)),
        ("R\t\t\n\n\t\tG", "blank-floor", 1, None),
        ("\r\nR\r\nG\r\n", "blank-floor", 1, None),
        ("R\n\nG", "blank-floor", 1, None),
        ("R  \n D \n  G", "blank-floor", 1, None),
        ("[\"R.G\", \"...\", D..\"]", "stray-row", 2, None),
        ("b[0] = \"R.\"\nb[2] = \".G\"\nb[1] = \"D.\"", "interrupted-board", 1, None),
        ("R.D.\n...G\n\nD...", "interrupted-board", 2, None),
        ("[top, \"R.D.\", \"...G\"]", "stray-row", 0, None),
        ("[\"R.D.\", \"...G\"] + [\".\" * 4] * 98", "stray-row", 2, None),
        ("[\"R.\" * 2, \".G\" * 2]", "stray-row", 0, None),
        ("[\"R.\".repeat(n), \".G\".repeat(n)]", "stray-row", 0, None),
        ("[\"R.D.\", \"...G\",", "stray-row", 2, None),
        ("b.add(\"R.D.\");\nb.add(\"...G\");\nb.add(floor);", "stray-row", 2, None),
        ("R.D.\n....\n\n...G\nD...", "interrupted-board", 2, None),
        ("R,.,D,easy\n.,.,G,hard", "crowded-cell", 0, Some(3)),
        ("['R....', '.....' * 2, '....G']", "stray-row", 1, None),
        ("f(['R.', '.G'])\nf(['R..G', '.' * 4])", "stray-row", 1, None),
        ("['R...',\n '..D.'\n '...G',\n '....']", "stray-row", 1, None),
        ("b[2] = 'R..D';\nb[1] = '..G.';\nb[0] = 'D...';", "interrupted-board", 1, None),
        ("R,,D\n.,,G", "blank-floor", 0, None),
        ("R.D.\n...G\npage two\nD...", "interrupted-board", 2, None),
        ("[\n\"R.D.\",\n// \"D...\",\n\"...G\"\n]", "commented-row", 1, None),
    ] {
        assert_eq!(error_in(text), (code, Some(row), column), "{text}");
    }
    assert_eq!(error_in("R.D.\n...G\n\nan ad\nread more\n\nD...\n....").0, "no-robot");
    assert_eq!(
        parse("[\"RG\", \"..\"], [\"R.\", \"D.\"]").unwrap_err().to_string(),
        "board 2: the board has no G"
    );
}

#[test]
fn the_largest_board_is_read_in_its_longest_form_and_more_is_refused() {
    let row = |first: &str| format!("['{first}'{}],\n", ", '.'".repeat(999));
    let text = format!("[{}{}{}]", row("R"), row("D").repeat(998), row("G"));
    assert_eq!(parse(&text).unwrap()[0].goal(), Cell::new(999, 0));
    assert_eq!(error_in(&text.repeat(2)).0, "text-too-large");
    assert_eq!(error_in(&format!("R{}G", ".".repeat(999))).0, "board-too-large");
}

#[test]
fn the_number_of_boards_has_a_limit() {
    assert_eq!(parse(&"R.G\n\n".repeat(10_000)).unwrap().len(), 10_000);
    for unit in ["R.G\n\n", "[\"RG\"], ", "{\"rows\":[\"RG\"]}"] {
        assert_eq!(error_in(&unit.repeat(10_001)).0, "too-many-boards", "{unit}");
    }
    assert_eq!(error_in(&"[..]".repeat(500_001)).0, "too-many-boards");
}

#[test]
fn what_cannot_be_seen_is_named() {
    for (text, message) in [
        ("R.D.\n. .G", "unknown symbol: a space (U+0020) in row 2, column 2"),
        ("R.D.\n.\u{3164}.G", "unknown symbol: an invisible character (U+3164) in row 2, column 2"),
        ("R\u{FFFD}\n...G", "the text is not valid UTF-8: save the file as UTF-8"),
        ("R.....\n.....G\n\u{FFFD}\u{FFFD}", "the text is not valid UTF-8: save the file as UTF-8"),
        ("R\0.\0G\0", "the text is not valid UTF-8: save the file as UTF-8"),
    ] {
        assert_eq!(parse(text).unwrap_err().to_string(), message);
    }
}
