//! The stone game from input to output, in constant memory.

use std::io::{Read, Write};

use super::solver::{Player, answer};
use crate::text::digits::Batch;
use crate::text::input::{Field, StreamError, Tokens};
use crate::text::output::Output;
use crate::text::scan::Scanner;

pub const QUERIES: Field =
    Field { en: "the number of queries T", ko: "쿼리의 수 T", min: 1, max: 1_000_000 };
pub const STONES: Field = Field {
    en: "the number of stones n",
    ko: "돌의 개수 n",
    min: 1,
    max: 1_000_000_000_000_000_000,
};

pub fn solve(input: &mut Scanner<impl Read>, sink: impl Write) -> Result<(), StreamError> {
    let count = input.count(QUERIES)?;
    let mut output = Output::new(sink, [Player::Dongwoo.handle(), Player::Jaewoo.handle()]);
    let mut batch = Batch::new(true);
    let mut done = 0;
    while done < count {
        let rows = input.numbers(STONES, count - done, &mut batch);
        let rows = rows.map_err(|error| error.after_items(done, count))?;
        output.lines(rows, |stones| answer(*stones) == Player::Jaewoo)?;
        done += rows.len() as u64;
    }
    input.finish()?;
    output.finish()
}
