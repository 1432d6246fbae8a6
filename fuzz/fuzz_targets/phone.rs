#![no_main]

use lanting::fuzzing::PHONE;

libfuzzer_sys::fuzz_target!(init: PHONE.sow(), |input: &[u8]| PHONE.feed(input));
