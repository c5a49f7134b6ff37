//! Comparing a function's result with the right one, as JSON values.

use serde_json::{Number, Value};

use super::compare::CompareMode;

/// What LeetCode allows, which prints five places.
const TOLERANCE: f64 = 1e-5;

/// Whether it is written with a point or an exponent, or holds a number that is.
pub fn has_decimals(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_decimals),
        _ => value.is_f64(),
    }
}

pub fn is_same(right: &Value, given: &Value, mode: &CompareMode) -> bool {
    let (Value::Array(right), Value::Array(given), true) = (right, given, mode.any_order) else {
        return is_equal(right, given, mode);
    };
    let matches = |[right, given]: [Vec<Value>; 2]| {
        is_equal(&sorted(right, mode), &sorted(given, mode), mode)
    };
    // Groups and subsets may each be in any order too. Permutations could then not be told apart.
    let [right_sets, given_sets] = [right, given].map(|items| {
        let set =
            |item: &Value| item.as_array().map_or(item.clone(), |it| sorted(it.clone(), mode));
        Vec::from_iter(items.iter().map(set))
    });
    let are_sets =
        !mode.keeps_inner_order && count_of_different(&right_sets) == count_of_different(right);
    matches([right.clone(), given.clone()]) || are_sets && matches([right_sets, given_sets])
}

/// Whether it is the right number as a string. Some tables leave out the quotes.
pub fn is_quoted(right: &Value, given: &Value) -> bool {
    right.as_number().is_some_and(|number| given.as_str() == Some(number.as_str()))
}

fn sorted(mut items: Vec<Value>, mode: &CompareMode) -> Value {
    items.sort_by_cached_key(|item| match mode.ignore_case {
        true => item.to_string().to_lowercase(),
        false => item.to_string(),
    });
    items.into()
}

fn count_of_different(items: &[Value]) -> usize {
    std::collections::HashSet::<_>::from_iter(items.iter().map(Value::to_string)).len()
}

fn is_equal(right: &Value, given: &Value, mode: &CompareMode) -> bool {
    match (right, given) {
        (Value::Array(right), Value::Array(given)) => {
            right.len() == given.len() && right.iter().zip(given).all(|(a, b)| is_equal(a, b, mode))
        }
        (Value::Number(right), Value::Number(given)) => is_same_number(right, given, mode),
        (Value::Bool(flag), number @ Value::Number(_))
        | (number @ Value::Number(_), Value::Bool(flag)) => {
            number.as_f64() == Some(f64::from(*flag))
        }
        (Value::String(right), Value::String(given)) if mode.ignore_case => {
            right.eq_ignore_ascii_case(given)
        }
        _ => right == given,
    }
}

fn is_same_number(right: &Number, given: &Number, mode: &CompareMode) -> bool {
    let whole = whole_digits(right);
    if whole.is_some() && !mode.has_decimals && !mode.has_tolerance() {
        return whole == whole_digits(given);
    }
    let tolerance = mode.absolute_tolerance.unwrap_or(TOLERANCE);
    let pair = right.as_f64().zip(given.as_f64());
    right == given || pair.is_some_and(|(a, b)| (a - b).abs() <= tolerance * a.abs().max(1.0))
}

/// `3.0` is `3`.
fn whole_digits(number: &Number) -> Option<String> {
    match number.as_f64() {
        Some(0.0) => Some("0".into()),
        Some(value) if number.is_f64() => (value.fract() == 0.0).then(|| format!("{value:.0}")),
        _ => Some(number.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(mode: CompareMode, cases: &[(&str, &str, bool)]) {
        for (right, given, wanted) in cases {
            let [a, b] = [right, given].map(|it| serde_json::from_str(it).unwrap());
            assert_eq!(is_same(&a, &b, &mode), *wanted, "{right} {given}");
        }
    }

    #[test]
    fn whole_numbers_are_exact_and_only_decimals_have_a_tolerance() {
        holds(
            CompareMode::default(),
            &[
                ("[3, 0.66667, true, 0]", "[3.0, 0.6666666666, 1, -0.0]", true),
                ("12502500.0", "12502499", false),
                ("100000000000000000001", "100000000000000000000", false),
                ("100000000000000000000", "1e20", true),
                ("1152921504606846977", "1.152921504606846976e18", false),
                ("0.5", "0.501", false),
                ("\"a b\"", "\"a  b\"", false),
                ("1", "\"1\"", false),
                ("[1]", "[1, 1]", false),
                ("[1, 2]", "[2, 1]", false),
            ],
        );
        holds(
            CompareMode { has_decimals: true, ..Default::default() },
            &[("2.0", "1.9999999", true)],
        );
    }

    #[test]
    fn any_order_keeps_the_counts_and_the_order_within_permutations() {
        holds(
            CompareMode { any_order: true, ..Default::default() },
            &[
                ("[1, 2, 2]", "[2, 1, 2]", true),
                ("[1, 2, 2]", "[2, 1, 1]", false),
                ("[[1, 2], [3]]", "[[3], [2, 1]]", true),
                ("[[1, 2], [2, 1]]", "[[2, 1], [1, 2]]", true),
                ("[[1, 2], [2, 1]]", "[[1, 2], [1, 2]]", false),
            ],
        );
    }
}
