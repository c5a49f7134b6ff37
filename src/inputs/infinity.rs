//! A reference that prints its own "infinity" has been given an input that the statement rules out,
//! such as a graph with no path.

use crate::text::compare::tokens;

/// What contest programs write for "no way yet". The sum of two counts too.
const INFINITIES: [u128; 10] = [
    10_000_000,
    100_000_000,
    987_654_321,
    1_000_000_000,
    0x3f3f_3f3f,
    i32::MAX as u128,
    1 << 30,
    1_000_000_000_000_000_000,
    0x3f3f_3f3f_3f3f_3f3f,
    i64::MAX as u128,
];
/// What the input's own numbers may have added to it.
const SLACK: u128 = 10_000;
/// The numbers of a longer input may well add up to one of them.
const MAX_INPUT_BYTES: usize = 2 << 10;

fn sizes(text: &[u8]) -> impl Iterator<Item = u128> {
    tokens(text).filter_map(|it| str::from_utf8(it).ok()?.parse().ok().map(i128::unsigned_abs))
}

/// With large numbers in the input, a large answer is no surprise.
pub fn is_printed(input: &[u8], answer: &[u8]) -> bool {
    let is_near = |size: u128| {
        INFINITIES.iter().any(|it| size.abs_diff(*it).min(size.abs_diff(2 * it)) <= SLACK)
    };
    let is_small = input.len() <= MAX_INPUT_BYTES && sizes(input).all(|size| size <= SLACK);
    is_small && sizes(answer).any(is_near)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_usual_infinity_that_the_input_does_not_explain_counts() {
        for (input, answer, wanted) in [
            ("4 1 1", "1000000008", true),
            ("4 1 1", "0 -2147483648", true),
            ("4 1 1", "2122219134", true),
            ("30", "832040", false),
            ("50", "586268941", false),
            ("1000000000 8", "1000000008", false),
        ] {
            assert_eq!(is_printed(input.as_bytes(), answer.as_bytes()), wanted, "{answer}");
        }
    }
}
