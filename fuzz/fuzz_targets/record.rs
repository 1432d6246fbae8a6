#![no_main]

use lanting::fuzzing::RECORD;

libfuzzer_sys::fuzz_target!(init: RECORD.sow(), |input: &[u8]| RECORD.feed(input));
