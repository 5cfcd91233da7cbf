//! No code makes the decoder panic, and every board that it accepts survives another link.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ricochet_playground::{decode, encode};

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    // With a sound checksum, so that the fuzzer gets past it.
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body).to_le_bytes();
    for code in
        [URL_SAFE_NO_PAD.encode([body, &sum].concat()), String::from_utf8_lossy(body).into()]
    {
        if let Ok(board) = decode(&code) {
            assert_eq!(decode(&encode(&board)), Ok(board));
        }
    }
});
