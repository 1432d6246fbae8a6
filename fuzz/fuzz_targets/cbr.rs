#![no_main]

use lanting::fuzzing::CBR;

libfuzzer_sys::fuzz_target!(init: CBR.sow(), |input: &[u8]| CBR.feed(input));
