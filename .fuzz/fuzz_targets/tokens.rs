//! Any bytes, through both readers of every problem and on into the error message.

#![no_main]

use upsolve::unstable::{ALL, Detail, Lang, Reader, Strict, Text, decode, describe_stream};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for problem in ALL {
        let reader = || Reader::new(decode::stream(input).unwrap());
        let solved = (problem.solve)(&mut reader(), &mut Vec::new());
        let explained =
            problem.explain.map(|explain| explain(&mut reader(), Detail::Usual).map(drop));
        let validated = (problem.validate)(&mut Strict::new(input), None);
        assert!(explained.as_ref().is_none_or(|explained| explained.is_ok() == solved.is_ok()));
        assert!(solved.is_ok() || validated.is_err());
        for error in [solved, validated].into_iter().chain(explained).filter_map(Result::err) {
            let (message, hint) = describe_stream(&Text::verbatim("input"), &error);
            let texts = hint.iter().chain([&message]);
            for text in texts.flat_map(|text| [Lang::En, Lang::Ko].map(|lang| text.get(lang))) {
                assert!(text.len() < 4000 && !text.contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
});
