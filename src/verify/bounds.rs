//! The bounds that none of the folder's own tests reaches.

use std::collections::BTreeMap;

use super::{Finding, Tests, messages};
use crate::format::Format;
use crate::inputs::Test;
use crate::judge::Judge;
use crate::{Cancel, Result};

/// For each name: its bounds, and its least and greatest value with the test that has each.
type Reached<'a> = BTreeMap<(usize, String), ((i128, i128), [(i128, &'a str); 2])>;

/// Only a stated format or a validator knows the bounds. A guess has those of the tests, and so finds nothing.
pub fn unreached(judge: &Judge, tests: &Tests, cancel: &Cancel) -> Result<Vec<Finding>> {
    let format = tests.own.first().map(|like| judge.format(like, cancel)).transpose()?.flatten();
    let Some(format) = format.map(Format::without_rules) else { return Ok(Vec::new()) };
    let (Some(own), added) =
        (reached(&format, &tests.own), reached(&format, &tests.added).unwrap_or_default())
    else {
        return Ok(Vec::new());
    };
    let mut findings = Vec::new();
    for (key @ (_, name), ((low, high), extremes)) in &own {
        for (side, bound) in
            [low, high].into_iter().enumerate().filter(|(side, it)| extremes[*side].0 != **it)
        {
            // A bound that other rules keep out of reach is no fault of the tests.
            let nearer = added
                .get(key)
                .map(|it| it.1[side])
                .filter(|it| it.0.abs_diff(*bound) < extremes[side].0.abs_diff(*bound));
            let Some((value, test)) = nearer else { continue };
            let [bound, seen, value] = [*bound, extremes[side].0, value].map(|it| it.to_string());
            let message = match side {
                0 => messages::least_not_reached(name, bound, seen, test, value),
                _ => messages::most_not_reached(name, bound, seen, test, value),
            };
            findings.push(Finding::advice("bound-not-reached", None, message));
        }
    }
    Ok(findings)
}

/// `None` if the format cannot read one of the tests, which may be the one at the bound.
fn reached<'a>(format: &Format, tests: &'a [Test]) -> Option<Reached<'a>> {
    let mut reached = Reached::new();
    for test in tests {
        let lines = format.lines(&test.input)?;
        for (at, named) in format.values(&lines)?.into_iter().enumerate() {
            let numbers = named.groups.iter().flat_map(|it| &it.values).map(|it| it.number);
            let Some((bounds, (least, most))) =
                named.bounds.zip(numbers.clone().min().zip(numbers.max()))
            else {
                continue;
            };
            let [least, most] = [least, most].map(|it| (it, &*test.name));
            let (_, known) =
                reached.entry((at, named.name.into())).or_insert((bounds, [least, most]));
            *known = [
                std::cmp::min_by_key(known[0], least, |it| it.0),
                std::cmp::max_by_key(most, known[1], |it| it.0),
            ];
        }
    }
    Some(reached)
}
