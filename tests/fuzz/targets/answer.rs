#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| lastone::fuzzing::answer(input));
