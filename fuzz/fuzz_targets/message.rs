#![no_main]

use lanting::fuzzing::MESSAGE;

libfuzzer_sys::fuzz_target!(init: MESSAGE.sow(), |input: &[u8]| MESSAGE.feed(input));
