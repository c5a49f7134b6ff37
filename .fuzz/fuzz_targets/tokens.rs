//! Any bytes, through both readers of every problem and on into the error message.

#![no_main]

use upsolve::internal::problems::{ALL, Detail, Reader};
use upsolve::internal::text::decode;
use upsolve::internal::text::describe::describe_stream;
use upsolve::internal::text::lang::{Lang, Text};
use upsolve::internal::text::strict::Strict;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for problem in ALL {
        let reader = || Reader::new(decode::stream(input).unwrap());
        let solved = (problem.solve)(&mut reader(), &mut Vec::new());
        let explained = (problem.explain)(&mut reader(), Detail::Usual).map(drop);
        let validated = (problem.validate)(&mut Strict::new(input), None);
        assert_eq!(solved.is_ok(), explained.is_ok());
        assert!(solved.is_ok() || validated.is_err());
        for error in [solved, explained, validated].into_iter().filter_map(Result::err) {
            let message = describe_stream(&Text::verbatim("input"), &error);
            for text in [Lang::En, Lang::Ko].map(|lang| message.get(lang)) {
                assert!(text.len() < 4000 && !text.contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
});
