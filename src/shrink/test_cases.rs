//! Deleting whole test cases from a file of many.

use std::ops::Range;

use super::guess::{Guess, Sites};
use super::model::{Count, Model, chunks};

/// Deletes test cases and lowers their count; or nothing else, where a sentinel or the end of
/// the file ends them.
pub fn delete<'a>(model: &'a Model<'a>, level: u32) -> Sites<'a> {
    let total = model.counts_in(0).next().filter(|count| model.width(0) == 1 && count.value > 1);
    let guess = move |kind: usize, lines: Range<usize>, count: Option<Count>, cases: usize| {
        Guess::new(model, [kind, usize::from(count.is_some()), 0], move |model| {
            count.into_iter().for_each(|count| model.lower(count, cases));
            model.lines.drain(lines.clone());
        })
    };
    let counted = total.and_then(|count| {
        Some((boundaries(model, 1, |cases, left| cases == count.value && left == 0)?, total))
    });
    let found = counted
        .or_else(|| Some((boundaries(model, 0, |cases, left| cases > 1 && left <= 1)?, None)));
    let is_counted = found.as_ref().is_some_and(|(_, count)| count.is_some());
    let known = found.into_iter().flat_map(move |(starts, count)| {
        chunks(0..starts.len() - 1, level).map(move |cases| {
            vec![guess(0, starts[cases.start]..starts[cases.end], count, cases.len())]
        })
    });
    // Where no rule fits, a case is guessed to begin at any line that is as wide as the first one's first.
    let (first, end) = (usize::from(total.is_some()), model.lines.len());
    let alike = move |line: &usize| {
        model.width(*line) == model.width(first) && model.width(line - 1) != model.width(first)
    };
    let guessed = (first + 2..end)
        .filter(alike)
        .take(if level == 0 && !is_counted { 12 } else { 0 })
        .map(move |line| match total {
            Some(count) => {
                vec![guess(1, line..end, total, count.value - 1), guess(2, first..line, total, 1)]
            }
            None => vec![guess(1, line..end - 1, None, 0), guess(2, 0..line, None, 0)],
        });
    Box::new(known.chain(guessed))
}

/// Where each case starts, and where the last one ends, by the first rule for a case's length that
/// leads to an end that `fits`. That is asked with the number of cases and of lines left over.
fn boundaries(
    model: &Model,
    first: usize,
    fits: impl Fn(usize, usize) -> bool,
) -> Option<Vec<usize>> {
    // A case has some fixed lines, and so many more for each of the first three numbers in its header.
    const WEIGHTS: [[usize; 3]; 9] = [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
        [1, 1, 0],
        [0, 1, 1],
        [1, 0, 1],
        [2, 0, 0],
        [1, 1, 1],
        [0, 0, 0],
    ];
    let walk = |weights: [usize; 3], fixed: usize| {
        let mut starts = vec![first];
        loop {
            let start = *starts.last()?;
            let left = model.lines.len().checked_sub(start)?;
            if fits(starts.len() - 1, left) {
                return Some(starts);
            } else if left == 0 || (weights != [0; 3] && model.width(start) != model.width(first)) {
                return None;
            }
            let counts = model.counts_in(start).filter(|count| count.token < 3);
            let length =
                counts.map(|count| count.value.min(left + 1) * weights[count.token]).sum::<usize>()
                    + fixed;
            starts.push(start + Some(length).filter(|length| *length > 0)?);
        }
    };
    let rules = WEIGHTS.into_iter().flat_map(|weights| (0..=5).map(move |fixed| (weights, fixed)));
    // Without a count, cases of one fixed length are only lines, which another move deletes.
    let is_telling = |(weights, _): &([usize; 3], usize)| {
        first == 1 || (0..3).any(|at| weights[at] > 0 && at < model.width(0))
    };
    let has_same_shape = |starts: &Vec<usize>| {
        starts[..starts.len() - 1].iter().all(|start| model.width(*start) == model.width(0))
    };
    let by_header = rules.filter(is_telling).find_map(|(weights, fixed)| walk(weights, fixed));
    by_header.or_else(|| {
        (2..=4).filter_map(|fixed| walk([0; 3], fixed)).find(has_same_shape).filter(|_| first == 0)
    })
}
