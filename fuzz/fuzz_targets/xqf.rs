#![no_main]

use lanting::fuzzing::XQF;

libfuzzer_sys::fuzz_target!(init: XQF.sow(), |input: &[u8]| XQF.feed(input));
