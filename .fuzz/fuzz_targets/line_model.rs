//! The shrinker's line model gives back any bytes, and every move copes with them.

#![no_main]

use upsolve::unstable::{DELETIONS, Model, SIMPLIFICATIONS};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let model = Model::parse(input);
    assert_eq!(model.text(), input);
    let lines = |text: &[u8]| text.iter().filter(|byte| **byte == b'\n').count();
    for each in DELETIONS.into_iter().chain(SIMPLIFICATIONS) {
        for guess in (0..6).flat_map(|level| each(&model, level).take(6)).flatten() {
            assert!(lines(&guess.text()) <= lines(input));
        }
    }
});
