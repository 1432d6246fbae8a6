#![no_main]

use lanting::fuzzing::PGN;

libfuzzer_sys::fuzz_target!(init: PGN.sow(), |input: &[u8]| PGN.feed(input));
