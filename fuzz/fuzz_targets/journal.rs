#![no_main]

use lanting::fuzzing::JOURNAL;

libfuzzer_sys::fuzz_target!(init: JOURNAL.sow(), |input: &[u8]| JOURNAL.feed(input));
