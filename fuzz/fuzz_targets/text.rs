//! No text makes the reader panic, and every board that it finds reads the same from its rows.

#![no_main]

use ricochet_playground::parse;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in parse(text).unwrap_or_default() {
        let rows = board.rows();
        assert_eq!(parse(&rows.join("\n")).unwrap()[0].rows(), rows);
    }
});
