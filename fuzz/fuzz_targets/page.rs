#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| retenue::fuzz::page(input));
