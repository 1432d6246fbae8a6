#![no_main]

use lanting::fuzzing::FRAME;

libfuzzer_sys::fuzz_target!(init: FRAME.sow(), |input: &[u8]| FRAME.feed(input));
