//! Moves that get from a million queries to one, and from a large `n` to the least that fails.

use super::bands::{around, edges, powers};
use super::input::Input;
use super::stream::STONES;
use crate::Result;
use crate::shrink::chunks::remove_chunks;
use crate::shrink::edits::{Subject, lower};
use crate::shrink::search::Search;

pub fn shrink(search: &mut dyn Search) -> Result<()> {
    let Some(value) = Input::parse(search.current()) else { return Ok(()) };
    Subject { search, value }.settle(|queries| {
        remove_queries(queries)?;
        (0..queries.value.0.len().min(8)).try_for_each(|index| lower_query(queries, index))
    })
}

fn remove_queries(queries: &mut Subject<Input>) -> Result<()> {
    // The first wrong line points straight at its query.
    let wrong = queries.search.right_tokens().min(queries.value.0.len() - 1);
    let alone = Input(vec![queries.value.0[wrong]]);
    if queries.attempt(|input| *input = alone)? {
        return Ok(());
    }
    let largest = Input(Vec::from_iter(queries.value.0.iter().copied().max()));
    if queries.attempt(|input| *input = largest)?
        || queries.attempt(|input| input.0.truncate(wrong + 1))?
    {
        return Ok(());
    }
    remove_chunks(queries.value.0.len(), |chunk| {
        queries.attempt(|input| drop(input.0.drain(chunk)))
    })
}

fn lower_query(queries: &mut Subject<Input>, index: usize) -> Result<()> {
    let n = queries.value.0[index];
    let likely = around((1..=1000).chain(edges()).chain(powers()), 1, n - 1);
    // Wrong answers come in bands, which bisection steps over. So ask about all of these at once.
    if let Some(right) = queries.search.probe(Input(likely.clone()).to_string().into())? {
        queries.attempt(|input| input.0[index] = likely[right.min(likely.len() - 1)])?;
    }
    let below = likely.partition_point(|other| *other < queries.value.0[index]) as u64;
    lower(0, below, |at| queries.attempt(|input| input.0[index] = likely[at as usize]))?;
    let n = queries.value.0[index];
    let floor = likely.iter().copied().rfind(|other| *other < n).unwrap_or(STONES.min);
    lower(floor, n, |n| queries.attempt(|input| input.0[index] = n))
}
