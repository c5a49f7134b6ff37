//! An answer that is the right one cut to 32 bits, in the languages that have no checked build to say so.

use super::{context::Context, finding::Finding, messages};
use crate::judge::Verdict;
use crate::program::Language;
use crate::text::compare::tokens;
use crate::{Cancel, Result};

pub fn analyse(context: &Context, _: &Cancel) -> Result<Vec<Finding>> {
    let failure = context.unexplained().filter(|(submission, trial)| {
        submission.runtime.wraps_unchecked && trial.verdict == Verdict::WrongAnswer
    });
    let wrapped = failure.and_then(|(_, trial)| {
        first_difference_if_wrapped(&trial.test.expected, &trial.run.output)
    });
    Ok(Vec::from_iter(wrapped.map(|(right, given)| {
        let message = messages::wraps(given.to_string(), right.to_string());
        Finding::cause(
            "integer-overflow",
            message,
            messages::wrap_hint(if context.is_in(Language::Kotlin) { "Long" } else { "long" }),
        )
    })))
}

fn first_difference_if_wrapped(expected: &[u8], output: &[u8]) -> Option<(i128, i128)> {
    let number = |token| str::from_utf8(token).ok()?.parse::<i128>().ok();
    let (right, given) =
        tokens(expected).zip(tokens(output)).find(|(right, given)| right != given)?;
    let (right, given) = (number(right)?, number(given)?);
    // A high power of two wraps to 0, which a program prints for many other reasons.
    (right != given && given != 0 && i128::from(right as i32) == given).then_some((right, given))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_right_answers_low_bits_count() {
        assert_eq!(
            first_difference_if_wrapped(b"1 3000000000", b"1 -1294967296"),
            Some((3_000_000_000, -1_294_967_296))
        );
        for (right, given) in
            [("3000000000", "-1294967295"), ("4294967296", "0"), ("7", "07"), ("a", "b")]
        {
            assert_eq!(first_difference_if_wrapped(right.as_bytes(), given.as_bytes()), None);
        }
    }
}
