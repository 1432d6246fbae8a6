#![no_main]

use lanting::fuzzing::TOURNAMENT;

libfuzzer_sys::fuzz_target!(init: TOURNAMENT.sow(), |input: &[u8]| TOURNAMENT.feed(input));
