#![no_main]

use lanting::fuzzing::JGS;

libfuzzer_sys::fuzz_target!(init: JGS.sow(), |input: &[u8]| JGS.feed(input));
