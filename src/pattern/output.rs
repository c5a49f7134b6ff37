//! How the wrong outputs are wrong, if all are so in one way. This needs no format.

use std::sync::Arc;

use super::messages;
use crate::Text;
use crate::judge::{Trial, Verdict};
use crate::text::compare::tokens;
use crate::text::display::{clip, visible};
use crate::text::lang::Count;

/// Fewer agree by chance.
const MIN_FAILURES: usize = 5;

/// The right tokens, and those printed.
type Outputs<'a> = [Vec<&'a [u8]>; 2];

pub fn common_to(trials: &[Arc<Trial>]) -> Option<(&'static str, Text)> {
    let wrong = Vec::from_iter(trials.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer));
    // Where a checker decides, the answer is only one of many.
    if wrong.len() < MIN_FAILURES || wrong.iter().any(|trial| trial.check.is_by_checker) {
        return None;
    }
    let outputs = wrong.iter().map(|it| {
        [&it.test.expected, &it.run.output].map(|output| values(output, it.check.mode.is_json))
    });
    let (id, how) = relation(&Vec::from_iter(outputs))?;
    Some((id, messages::on_all_wrong(Count(wrong.len(), "input"), how)))
}

fn values(output: &[u8], is_json: bool) -> Vec<&[u8]> {
    let pieces = output.split(|byte| is_json && b"[],".contains(byte));
    pieces.flat_map(tokens).collect()
}

fn relation(all: &[Outputs]) -> Option<(&'static str, Text)> {
    if all.iter().any(|[right, given]| right == given) {
        return None;
    } else if all.iter().all(|outputs| sorted(&outputs[0]) == sorted(&outputs[1])) {
        return Some(("reordered", messages::reordered()));
    } else if let Some((right, given)) = only_slip(all) {
        return Some(("constant", messages::one_for_another(shown(given), shown(right))));
    } else if all.iter().all(|[_, given]| *given == all[0][1]) && !all[0][1].is_empty() {
        return Some(("constant", messages::constant(shown(&all[0][1].join(&b' ')))));
    } else if all.iter().all(|[right, given]| given.len() > right.len()) {
        return Some(("too-many", messages::too_many()));
    } else if all.iter().all(|[right, given]| given.len() < right.len()) {
        return Some(("too-few", messages::too_few()));
    } else if all.iter().any(|[right, given]| given.len() != right.len()) {
        return None;
    }
    let pairs =
        all.iter().flat_map(|[right, given]| right.iter().zip(given)).filter(|(a, b)| a != b);
    let text = |token: &'_ [u8]| String::from_utf8_lossy(token).into_owned();
    let pairs = Vec::from_iter(pairs.map(|(right, given)| (text(right), text(given))));
    let whole: Option<Vec<(i64, i64)>> =
        pairs.iter().map(|(a, b)| a.parse().ok().zip(b.parse().ok())).collect();
    if let Some(whole @ [(first_right, first_given), ..]) = whole.as_deref() {
        let always = |holds: &dyn Fn(i128, i128) -> bool| {
            whole.iter().all(|(a, b)| holds((*a).into(), (*b).into()))
        };
        let factor = first_given.checked_div(*first_right).map_or(1, i128::from);
        if always(&|right, given| given == right + 1) {
            return Some(("one-too-large", messages::one_too_large()));
        } else if always(&|right, given| given == right - 1) {
            return Some(("one-too-small", messages::one_too_small()));
        } else if !(0..=1).contains(&factor) && always(&|right, given| given == right * factor) {
            return Some(("multiple", messages::multiple(factor.to_string())));
        }
    }
    let order = |(right, given): &(String, String)| {
        given.parse::<f64>().ok()?.partial_cmp(&right.parse().ok()?)
    };
    match pairs.iter().map(order).reduce(|a, b| a.filter(|_| a == b))?? {
        std::cmp::Ordering::Greater => Some(("too-large", messages::too_large())),
        std::cmp::Ordering::Less => Some(("too-small", messages::too_small())),
        std::cmp::Ordering::Equal => None,
    }
}

/// The right value and the one printed for it, if they are the same two wherever the outputs differ.
fn only_slip<'a>(all: &[Outputs<'a>]) -> Option<(&'a [u8], &'a [u8])> {
    let pairs = all.iter().flat_map(|[right, given]| right.iter().zip(given));
    let mut slips = pairs.filter(|(right, given)| right != given);
    let (right, given) = slips.next()?;
    let are_as_long = all.iter().all(|[right, given]| right.len() == given.len());
    (are_as_long && slips.all(|it| it == (right, given))).then_some((right, given))
}

fn shown(value: &[u8]) -> String {
    clip(&visible(value), 24)
}

fn sorted<'a>(tokens: &[&'a [u8]]) -> Vec<&'a [u8]> {
    let mut sorted = tokens.to_vec();
    sorted.sort_unstable();
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relation_holds_for_every_output_or_is_not_named() {
        for (outputs, wanted) in [
            ("1 2/2 1, 3 4 5/5 3 4", Some("reordered")),
            ("1/0, 5/0", Some("constant")),
            ("no yes/yes yes, no/yes", Some("constant")),
            ("no yes/yes yes, yes/no", None),
            ("1/1 1, 2/2 3", Some("too-many")),
            ("1 2/1, 2 3/2", Some("too-few")),
            ("1 7/2 7, 5/6", Some("one-too-large")),
            ("1/0, 5/4", Some("one-too-small")),
            ("3/6, 5/10", Some("multiple")),
            ("3/6, 5/11", Some("too-large")),
            ("0.5/0.25, 5/1", Some("too-small")),
            ("3/6, 5/4", None),
            ("a/b, c/d", None),
            ("1/2, 1 2/3", None),
        ] {
            let split = |pair: &'static str| {
                let (right, given) = pair.split_once('/').unwrap();
                [right, given].map(|it| tokens(it.as_bytes()).collect())
            };
            let found = relation(&Vec::from_iter(outputs.split(", ").map(split)));
            assert_eq!(found.map(|it| it.0), wanted, "{outputs}");
        }
    }
}
