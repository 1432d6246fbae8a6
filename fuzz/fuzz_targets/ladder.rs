#![no_main]

use lanting::fuzzing::LADDER;

libfuzzer_sys::fuzz_target!(init: LADDER.sow(), |input: &[u8]| LADDER.feed(input));
