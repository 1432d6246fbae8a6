#![no_main]

use lanting::fuzzing::DHTMLXQ;

libfuzzer_sys::fuzz_target!(init: DHTMLXQ.sow(), |input: &[u8]| DHTMLXQ.feed(input));
