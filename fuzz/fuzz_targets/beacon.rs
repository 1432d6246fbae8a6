#![no_main]

use lanting::fuzzing::BEACON;

libfuzzer_sys::fuzz_target!(init: BEACON.sow(), |input: &[u8]| BEACON.feed(input));
