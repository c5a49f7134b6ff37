//! Moves that shorten a game. Deleting a question shifts the clock, so most moves make up for that.

use std::ops::Range;

use super::input::Input;
use super::solver::{PLAYERS, Player, Reply};
use super::stream::SECONDS;
use crate::Result;
use crate::shrink::chunks::remove_chunks;
use crate::shrink::edits::{Subject, lower};
use crate::shrink::search::Search;

pub fn shrink(search: &mut dyn Search) -> Result<()> {
    let Some(value) = Input::parse(search.current()) else { return Ok(()) };
    let mut game = Subject { search, value };
    game.settle(remove_questions)?;
    game.settle(|game| {
        simplify(game)?;
        remove_questions(game)
    })
}

fn remove_questions(game: &mut Subject<Input>) -> Result<()> {
    remove_chunks(game.value.questions.len(), |chunk| {
        for (keeps_clock, keeps_holder) in [(false, false), (true, false), (true, true)] {
            if game.attempt(|input| remove(input, chunk.clone(), keeps_clock, keeps_holder))? {
                return Ok(true);
            }
        }
        Ok(false)
    })
}

fn remove(input: &mut Input, chunk: Range<usize>, keeps_clock: bool, keeps_holder: bool) {
    let removed: Vec<_> = input.questions.drain(chunk.clone()).collect();
    if keeps_holder {
        let passes = removed.iter().filter(|question| question.reply == Reply::Right).count();
        input.first = Player::after(u64::from(input.first.number()) - 1 + passes as u64);
    }
    if keeps_clock {
        // The neighbours take the time over, the nearest earlier ones first.
        let mut spare: u32 = removed.iter().map(|question| question.seconds).sum();
        let (before, after) = input.questions.split_at_mut(chunk.start);
        for question in before.iter_mut().rev().chain(after) {
            let taken = spare.min(SECONDS.max as u32 - question.seconds);
            question.seconds += taken;
            spare -= taken;
        }
    }
}

fn simplify(game: &mut Subject<Input>) -> Result<()> {
    for seat in 0..u64::from(PLAYERS) {
        game.attempt(|input| input.first = Player::after(seat))?;
    }
    for index in 0..game.value.questions.len() {
        game.attempt(|input| input.questions[index].reply = Reply::Wrong)?;
        // Time moved to the later questions leaves the early ones at a plain 1 second.
        game.attempt(|input| {
            for later in (index + 1..input.questions.len()).rev() {
                let moved = (input.questions[index].seconds - 1)
                    .min(SECONDS.max as u32 - input.questions[later].seconds);
                input.questions[index].seconds -= moved;
                input.questions[later].seconds += moved;
            }
        })?;
    }
    for index in 0..game.value.questions.len() {
        let seconds = game.value.questions[index].seconds.into();
        lower(SECONDS.min, seconds, |seconds| {
            game.attempt(|input| input.questions[index].seconds = seconds as u32)
        })?;
    }
    Ok(())
}
